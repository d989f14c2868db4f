/** A Lua string: a JS string with one character for each byte. Text is held in it as UTF-8. */
export type Bytes = string;

const NOT_ASCII = /[\x80-\uffff]/;

export function encodeText(text: string): Bytes {
  return NOT_ASCII.test(text) ? Buffer.from(text).toString('latin1') : text;
}

export function decodeText(bytes: Bytes): string {
  return NOT_ASCII.test(bytes) ? toBuffer(bytes).toString() : bytes;
}

export function toBuffer(bytes: Bytes): Buffer {
  return Buffer.from(bytes, 'latin1');
}

export function fromBuffer(buffer: Uint8Array): Bytes {
  return Buffer.from(buffer.buffer, buffer.byteOffset, buffer.length).toString('latin1');
}

/** V8 keeps a whole string alive for the sake of a slice of it, which the memory quota could not see. */
export function detach(part: Bytes, parent: Bytes): Bytes {
  const pinsParent = part.length > 12 && parent.length > 256 + 2 * part.length;
  return pinsParent ? toBuffer(part).toString('latin1') : part;
}

export function substring(bytes: Bytes, start: number, end: number): Bytes {
  return detach(bytes.slice(start, end), bytes);
}

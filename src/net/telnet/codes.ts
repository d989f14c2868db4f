export const IAC = 255;
const VERB = { will: 251, wont: 252, do: 253, dont: 254 } as const;
export type Verb = keyof typeof VERB;

/**
 * Bytes, held one to a character. Most output is ASCII and so already has this form, and joining strings costs
 * less than joining Buffers.
 */
export type Bytes = string;

export const GO_AHEAD: Bytes = '\xff\xf9';
export const END_OF_RECORD: Bytes = '\xff\xef';

export type Encoding = 'utf8' | 'latin1' | 'ascii';

export function encode(text: string, encoding: Encoding = 'utf8'): Bytes {
  if (!/[\x80-\uffff]/.test(text)) return text;
  if (encoding === 'utf8') return Buffer.from(text).toString('latin1');
  if (encoding === 'latin1')
    return text.replace(/[\u{100}-\u{10ffff}]/gu, '?').replaceAll('\xff', '\xff\xff');
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, '?');
}

export function negotiation(verb: Verb, option: number): Bytes {
  return String.fromCharCode(IAC, VERB[verb], option);
}

/** The payload is sent as UTF-8, which never holds an IAC to escape. */
export function subnegotiation(option: number, payload: string): Bytes {
  return `\xff\xfa${String.fromCharCode(option)}${encode(payload)}\xff\xf0`;
}

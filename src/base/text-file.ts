import { readFileSync, statSync } from 'node:fs';
import { messageOf, UserError } from './problem.ts';

/** A fault at a known line of the file that is being read. */
export class LineError extends UserError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Decoding {
  encoding: string;
  /** What to tell someone whose file is in another encoding. */
  advice: string;
}

/** A world of 50,000 rooms fits in one such file. */
const LARGEST_FILE_MIB = 32;

const UTF8: Decoding = { encoding: 'utf-8', advice: 'Save the file as UTF-8.' };

/** The text of a file, with LF line ends and no byte order mark. Throws a LineError. */
export function readTextFile(path: string, { encoding, advice } = UTF8): string {
  const bytes = readBytes(path);
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Without `stream`, some releases of Node take windows-1252 for ISO 8859-1.
    return (decoder.decode(bytes, { stream: true }) + decoder.decode()).replaceAll('\r\n', '\n');
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    throw new LineError(
      lineFinder(text)(text.indexOf('\ufffd')),
      `this line is not ${encoding} text. ${advice}`,
    );
  }
}

/** Refuses a larger file without reading it. */
export function readAtMost(path: string, mebibytes: number): Buffer {
  if (statSync(path).size > mebibytes * 2 ** 20) throw new Error(`it is larger than ${mebibytes} MiB`);
  return readFileSync(path);
}

function readBytes(path: string): Buffer {
  try {
    return readAtMost(path, LARGEST_FILE_MIB);
  } catch (error) {
    throw new LineError(1, `cannot be read (${messageOf(error)})`);
  }
}

/** Makes a function that tells which line of `text`, from 1, holds an offset. */
export function lineFinder(text: string): (offset: number) => number {
  const ends: number[] = [];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) ends.push(end);
  return (offset) => {
    let low = 0;
    let high = ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

import { StringDecoder } from 'node:string_decoder';
import { MAX_LINE_LENGTH } from '../transport.ts';
import type { Encoding } from './codes.ts';

/* eslint-disable no-control-regex -- these are the keys that edit a line */
const EDITING_KEY = /\r[\n\0]?|[\n\x08\x7f\x15]/g;
const ERASE_LINE = '\x15';
/* eslint-enable no-control-regex */
const LINE_FEED = 0x0a;

/** Gathers bytes into lines, whether they come a line or a key at a time. */
export class LineReader {
  /** No part of a line, or of a character, is waiting for the rest. */
  isBetweenLines = true;
  private encoding: 'latin1' | 'utf8' = 'utf8';
  private decoder: StringDecoder | undefined;
  private line = '';
  private afterCarriageReturn = false;
  /** Made when it is needed, since the first one loads a megabyte of tables. */
  private graphemes: Intl.Segmenter | undefined;

  constructor(private readonly onLine: (line: string) => void) {}

  setEncoding(encoding: Encoding): void {
    this.encoding = encoding === 'latin1' ? 'latin1' : 'utf8';
    this.decoder = undefined;
  }

  feed(bytes: Buffer): void {
    let text = (this.decoder ??= new StringDecoder(this.encoding)).write(bytes);
    this.isBetweenLines = bytes.at(-1) === LINE_FEED;
    if (this.afterCarriageReturn && (text[0] === '\n' || text[0] === '\0')) text = text.slice(1);
    this.afterCarriageReturn = text.endsWith('\r');
    let start = 0;
    for (const { 0: key, index } of text.matchAll(EDITING_KEY)) {
      this.append(text.slice(start, index));
      this.press(key);
      start = index + key.length;
    }
    this.append(text.slice(start));
  }

  /** A line that has passed the limit stays just past it, so that it is refused and never run in part. */
  private append(text: string): void {
    this.line += text.slice(0, MAX_LINE_LENGTH + 1 - this.line.length);
  }

  private press(key: string): void {
    const { line } = this;
    if (key === '\b' || key === '\x7f') {
      if (line.length <= MAX_LINE_LENGTH) this.line = this.withoutLastCharacter(line);
      return;
    }
    this.line = '';
    if (key !== ERASE_LINE) this.onLine(line);
  }

  private withoutLastCharacter(line: string): string {
    if (line === '' || line.charCodeAt(line.length - 1) < 0x100) return line.slice(0, -1);
    const tail = line.slice(-32);
    this.graphemes ??= new Intl.Segmenter();
    return line.slice(0, -(this.graphemes.segment(tail).containing(tail.length - 1)?.segment.length ?? 1));
  }
}

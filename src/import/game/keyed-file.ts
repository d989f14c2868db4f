/** The form in which SMAUG and ROM save all but areas: blocks of lines, each a key with numbers or texts after it. */
import { LineError } from '../../base/text-file.ts';
import { excerpt } from '../are/are-file.ts';
import { Row } from '../are/row.ts';
import { names } from '../are/tables.ts';

export interface Field {
  line: number;
  /** The rest of the line, for a key that has no texts. */
  rest: string;
  texts: string[];
}

/** How many texts, each ending in `~`, follow a key. */
export type TextKeys = ReadonlyMap<string, number>;

export function textKeys(single: string, double = ''): TextKeys {
  return new Map([
    ...names(single).map((key) => [key, 1] as const),
    ...names(double).map((key) => [key, 2] as const),
  ]);
}

const NO_FIELDS: readonly Field[] = [];
const INTEGER = /^[+-]?\d{1,15}$/;
/** These mark part of an object, and not a block of their own. */
const INNER_MARKERS = ['#exdesc', '#endexdesc'];

/** Its methods take a key's spellings, in lower case, and throw a LineError for a value of the wrong form. */
export class Block {
  /** Its `End` was there. */
  ended = false;
  readonly fields = new Map<string, Field[]>();

  /** `kind` is its marker in lower case, such as `#player`, or empty. */
  constructor(
    readonly kind: string,
    readonly line: number,
  ) {}

  all(...keys: string[]): Field[] {
    const found: Field[] = [];
    for (const key of keys) for (const field of this.fields.get(key) ?? NO_FIELDS) found.push(field);
    return found;
  }

  /** Of two lines with one key, the servers keep the later. */
  field(...keys: string[]): Field | undefined {
    return this.all(...keys).at(-1);
  }

  text(...keys: string[]): string | undefined {
    return this.field(...keys)?.texts[0];
  }

  /** A text of one line. */
  phrase(...keys: string[]): string | undefined {
    const field = this.field(...keys);
    if (field?.texts[0]?.trimEnd().includes('\n'))
      throw new LineError(field.line, 'a ~ is missing: this text runs on into the next line');
    return field?.texts[0];
  }

  rows(...keys: string[]): Row[] {
    return this.all(...keys).map(({ line, rest }) => {
      if (/\d{16}/.test(rest)) throw new LineError(line, 'a number here is too large');
      return Row.parse(line, rest);
    });
  }

  row(...keys: string[]): Row | undefined {
    return this.rows(...keys).at(-1);
  }

  /** The first `count` numbers of a line. */
  numbers(count: number, ...keys: string[]): number[] | undefined {
    const field = this.field(...keys);
    if (!field) return undefined;
    const words = field.rest.split(/\s+/, count);
    if (words.length === count && words.every((word) => INTEGER.test(word))) return words.map(Number);
    const wanted = count === 1 ? 'a number' : `${count} numbers`;
    throw new LineError(field.line, `${wanted} should stand here, not ${excerpt(field.rest)}`);
  }

  number(...keys: string[]): number | undefined {
    return this.numbers(1, ...keys)?.[0];
  }

  bits(...keys: string[]): bigint {
    return this.row(...keys)?.bits(0) ?? 0n;
  }
}

const keyOf = (line: string) => /^[ \t]*(\S*)/.exec(line)?.[1]?.toLowerCase() ?? '';

class Lines {
  /** The number of the line that was last taken. */
  number = 0;
  private readonly lines: string[];
  /** Lines before this are known to start no text of an unknown key. */
  private searched = 0;

  constructor(source: string) {
    this.lines = source.split('\n');
  }

  take(): string | undefined {
    return this.lines[this.number++];
  }

  takeTexts(start: string, count: number): string[] {
    const line = this.number;
    let rest = start;
    return Array.from({ length: count }, () => {
      const pieces: string[] = [];
      while (!rest.includes('~')) {
        pieces.push(rest);
        const next = this.take();
        if (next === undefined) throw new LineError(line, 'the file ends inside this text');
        rest = next;
      }
      const end = rest.indexOf('~');
      pieces.push(rest.slice(0, end));
      rest = rest.slice(end + 1);
      return pieces.join('\n').replace(/^[ \t\n]+/, '');
    });
  }

  /** A fork's own key may have a text that a player wrote, whose lines must not be taken for keys. */
  skipUnknownText(texts: TextKeys): void {
    if (this.number < this.searched) return;
    for (this.searched = this.number; this.searched < this.lines.length; this.searched++) {
      const line = this.lines[this.searched] ?? '';
      if (line.trim() === '~') this.number = this.searched + 1;
      if (line.includes('~') || texts.has(keyOf(line))) return;
    }
  }
}

/** `lastKey` ends a block, in files that have no `End`. Throws a LineError. */
export function readBlocks(source: string, texts: TextKeys, lastKey?: string): Block[] {
  const lines = new Lines(source);
  const blocks: Block[] = [];
  for (let line = lines.take(); line !== undefined; line = lines.take()) {
    const key = keyOf(line);
    if (key === '' || key.startsWith('*') || INNER_MARKERS.includes(key)) continue;
    let block = blocks.at(-1);
    const isMarker = key.startsWith('#') || key === 'endmobile';
    if (!block || block.ended || isMarker)
      blocks.push((block = new Block(isMarker ? key : '', lines.number)));
    block.ended = key === 'end' || key === lastKey;
    if (isMarker || key === 'end') continue;

    const rest = line.trimStart().slice(key.length);
    const count = texts.get(key);
    const field = { line: lines.number, rest: rest.trim(), texts: count ? lines.takeTexts(rest, count) : [] };
    if (!count && !/^[\s\d&|-]+$|~/.test(rest)) lines.skipUnknownText(texts);
    const fields = block.fields.get(key);
    if (fields) fields.push(field);
    else block.fields.set(key, [field]);
  }
  return blocks;
}

/** A file that the server was still writing, or that a full disk cut short, has no `#END`. */
export function requireWhole(blocks: Block[]): void {
  if (!blocks.some(({ kind }) => kind === '#end'))
    throw new LineError(blocks.at(-1)?.line ?? 1, 'it has been cut short: there is no #END');
}

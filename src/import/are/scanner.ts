import { LineError, lineFinder } from '../../base/text-file.ts';
import type { Warnings } from '../../content/areas/loaded-area.ts';
import { Row } from './row.ts';

/** Inside a text, these show that it has run past the end of its record. */
const OVERRUN = /\n(?:#\d+[ \t]*\n[^\n]*$|#END(?:ROOM|MOBILE|OBJECT|EXIT|EXDESC|PROG|AREADATA)[ \t]*\n)/;

const ESCAPE = 27;

/** The tokenizer that all dialects share. A .are file is words, and texts that end in `~`. */
export class Scanner {
  private offset = 0;
  /** The last line whose end was looked for, since a file may have all its words on one. */
  private knownLine = { from: 0, end: -1 };
  private readonly lineAt: (offset: number) => number;

  constructor(
    private readonly source: string,
    private readonly warnings: Warnings,
  ) {
    this.lineAt = lineFinder(source);
  }

  /** The number of the line that is read next. */
  get line(): number {
    this.skipSpace();
    return this.lineAt(Math.min(this.offset, this.source.length - 1));
  }

  /** Something to `rewind` to. */
  get position(): number {
    return this.offset;
  }

  rewind(position: number): void {
    this.offset = position;
  }

  /** Whether the next word is the first of its line. */
  get startsLine(): boolean {
    this.skipSpace();
    let before = this.offset - 1;
    while (this.source[before] === ' ' || this.source[before] === '\t') before--;
    return before < 0 || this.source[before] === '\n';
  }

  /** Reads what a sticky pattern matches at the next word, if it does. */
  match(pattern: RegExp): string | undefined {
    this.skipSpace();
    pattern.lastIndex = this.offset;
    const text = pattern.exec(this.source)?.[0];
    this.offset += text?.length ?? 0;
    return text;
  }

  get atEnd(): boolean {
    this.skipSpace();
    return this.offset >= this.source.length;
  }

  /** The rest of the next line that is not blank, without reading it. Empty at the end of the file. */
  peek(): string {
    this.skipSpace();
    return this.source.slice(this.offset, this.endOfLine(this.offset)).trimEnd();
  }

  /** The lines from here on, trimmed, without reading them. */
  *linesAhead(most: number): Generator<string> {
    this.skipSpace();
    for (let start = this.offset, count = 0; start < this.source.length && count < most; count++) {
      const end = this.endOfLine(start);
      yield this.source.slice(start, end).trim();
      start = end + 1;
    }
  }

  /** Passes over the first characters of what `peek` gave. */
  skip(length: number): void {
    this.skipSpace();
    this.offset += length;
  }

  readLine(): string {
    const text = this.peek();
    this.offset += text.length;
    return text;
  }

  readRow(): Row {
    return Row.parse(this.line, this.readLine());
  }

  /** A text of a record. If its `~` is missing, throws and leaves the records after it to be read. */
  readText(): string {
    const { line, offset } = this;
    const text = this.readProse();
    const overrun = text.includes('\n#') ? text.search(OVERRUN) : -1;
    if (overrun < 0) return text;
    this.offset = offset + overrun;
    throw new LineError(line, 'a ~ is missing: this text runs on into the next record');
  }

  /** A text of one line, such as keywords. Lines of numbers before it are some game's own. */
  readName(): string {
    while (/^-?\d+(?:\s+-?\d+)*$/.test(this.peek()) && !this.endsAfterThisLine()) {
      this.warnings.add(this.line, 'passed over unknown numbers before a name');
      this.readLine();
    }
    const { line } = this;
    const text = this.readText().trim();
    if (!text.includes('\n')) return text;
    this.warnings.add(line, 'this name runs over several lines, so a ~ may be missing');
    return text.replace(/\s+/g, ' ');
  }

  private endsAfterThisLine(): boolean {
    return this.source[this.endOfLine(this.offset) + 1] === '~';
  }

  /** The last text before a line of numbers. If the numbers come at once, they are not taken for the text. */
  readLastText(): string {
    if (!/^[\d|&-]+(?:\s+[\d|&-]+){2,}(?:\s+[A-Z])?$/.test(this.peek()) || this.endsAfterThisLine())
      return this.readText();
    this.warnings.add(this.line, 'a text, or the ~ of one, is missing before these numbers');
    return '';
  }

  /** A short text that some games leave out. Empty if there is no `~` on the next two lines. */
  readOptionalText(): string {
    this.skipSpace();
    const twoLines = this.source.slice(this.offset, this.endOfLine(this.endOfLine(this.offset) + 1));
    return twoLines.includes('~') ? this.readText() : '';
  }

  /** A text that may hold anything, as a help page may. */
  readProse(): string {
    const { line, offset } = this;
    let end = this.source.indexOf('~', offset);
    while (end >= 0 && this.isInsideText(end, offset)) {
      this.warnings.add(this.lineAt(end), 'a ~ in the middle of a line is kept as part of the text');
      end = this.source.indexOf('~', end + 1);
    }
    this.offset = end < 0 ? this.source.length : end + 1;
    if (end < 0) throw new LineError(line, 'the file ends inside this text, which has no closing ~');
    return this.source.slice(offset, end);
  }

  private isInsideText(tilde: number, start: number): boolean {
    return tilde > start && this.source[tilde - 1] !== '\n' && /[^\s~]/.test(this.source[tilde + 1] ?? '');
  }

  private endOfLine(from: number): number {
    if (from < this.knownLine.from || from > this.knownLine.end) {
      const end = this.source.indexOf('\n', from);
      this.knownLine = { from, end: end < 0 ? this.source.length : end };
    }
    return this.knownLine.end;
  }

  private skipSpace(): void {
    while (isSpace(this.source.charCodeAt(this.offset))) this.offset++;
  }
}

/** Agrees with `trimEnd`, so that every line that is read moves the scanner on. */
function isSpace(code: number): boolean {
  return (code <= 32 && code !== ESCAPE) || (code > 127 && /\s/.test(String.fromCharCode(code)));
}

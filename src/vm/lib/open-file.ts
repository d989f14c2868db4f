/** What `io.open` returns. Files are read whole and written whole; nothing here touches a disk. */
import { type Bytes, substring, toBuffer } from '../bytes.ts';
import type { Machine } from '../machine.ts';
import type { StateFile } from '../options.ts';

export class ScriptReader {
  handle: unknown;
  open = true;
  offset = 0;

  constructor(public content: Bytes) {}

  get atEnd(): boolean {
    return this.offset >= this.content.length;
  }

  take(length: number): Bytes {
    const start = this.offset;
    this.offset = Math.max(start, Math.min(this.content.length, start + length));
    return substring(this.content, start, this.offset);
  }

  line(keepNewline: boolean): Bytes {
    const newline = this.content.indexOf('\n', this.offset);
    if (newline < 0) return this.take(Infinity);
    const line = this.take(newline - this.offset + (keepNewline ? 1 : 0));
    this.offset = newline + 1;
    return line;
  }

  number(): number | undefined {
    const numeral = /^\s*[+-]?(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)/i.exec(
      this.content.slice(this.offset, this.offset + 200),
    );
    return numeral ? Number(this.take(numeral[0].length)) : undefined;
  }

  close(): void {
    this.open = false;
    this.content = '';
  }
}

export class ScriptWriter {
  handle: unknown;
  open = true;

  constructor(
    private readonly machine: Machine,
    private readonly file: StateFile,
    public content: Bytes,
  ) {
    machine.writer?.close();
    machine.writer = this;
  }

  close(): void {
    const content = toBuffer(this.content);
    this.abandon();
    this.file.write(content);
  }

  /** Closes it, leaving the file as it was. */
  abandon(): void {
    this.open = false;
    this.content = '';
    this.machine.writer = undefined;
  }
}

export class LogStream {
  handle: unknown;
  readonly open = true;

  constructor(readonly name: 'stdout' | 'stderr') {}
}

export type OpenFile = ScriptReader | ScriptWriter | LogStream;

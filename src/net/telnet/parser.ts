import { TelnetInput } from 'telnet-stream';
import { IAC, type Verb } from './codes.ts';

const MAX_SUBNEGOTIATION_BYTES = 8192;

export interface ParserEvents {
  text(bytes: Buffer): void;
  negotiation(verb: Verb, option: number): void;
  subnegotiation(option: number, payload: Buffer): void;
  /** Asked at each IAC, which costs far more to parse than text does. False abandons the chunk. */
  allowCommand(): boolean;
}

/**
 * Splits a stream into text and telnet commands. TelnetInput reports a chunk's commands before its text, so it is
 * fed one IAC at a time. It is kept only while a command is unfinished, because it is large and plain text needs none.
 */
export class TelnetParser {
  private input: TelnetInput | undefined;
  private overflowed = false;
  private interrupted = false;

  constructor(private readonly events: ParserEvents) {}

  get isBetweenCommands(): boolean {
    return this.input === undefined;
  }

  feed(chunk: Buffer): void {
    for (let start = 0; start < chunk.length;) {
      const nextIac = chunk.indexOf(IAC, start + 1);
      const end = nextIac < 0 ? chunk.length : nextIac;
      const slice = end - start === chunk.length ? chunk : chunk.subarray(start, end);
      if (slice[0] === IAC && !this.events.allowCommand()) return;
      if (slice[0] === IAC || this.input) this.parse(slice);
      else this.events.text(slice);
      start = end;
    }
  }

  private parse(slice: Buffer): void {
    const input = (this.input ??= this.createInput());
    input.write(slice);
    if (this.interrupted) {
      // As in libtelnet, a command inside a subnegotiation ends it and is then obeyed.
      this.interrupted = false;
      this.input = undefined;
      return this.parse(slice[0] === IAC ? slice : Buffer.concat([Buffer.of(IAC), slice]));
    }
    const text: Buffer | null = input.read();
    if (!text) return;
    this.input = undefined;
    this.events.text(text);
  }

  private createInput(): TelnetInput {
    const input = new TelnetInput({ bufferSize: MAX_SUBNEGOTIATION_BYTES });
    const finish = () => (this.input = undefined);
    this.overflowed = false;
    for (const verb of ['will', 'wont', 'do', 'dont'] as const) {
      input.on(verb, (option: number) => {
        finish();
        this.events.negotiation(verb, option);
      });
    }
    input.on('sub', (option: number, payload: Buffer) => {
      finish();
      if (!this.overflowed) this.events.subnegotiation(option, payload);
    });
    input.on('command', finish);
    input.on('error', (error) => {
      if (error.message.includes('overflow')) this.overflowed = true;
      else this.interrupted = true;
    });
    return input;
  }
}

import { GO_AHEAD } from '../../src/net/telnet/codes.ts';
import type { Line, LineListener } from './lines.ts';

const PASSWORD = 'moonbeam';
/** Only the last byte, since the two may arrive apart. UTF-8 text never holds it. */
const END_OF_PROMPT = GO_AHEAD.slice(-1);
const ANYTHING = /^/;

/** No name begins another, so each one picks out a single character. */
export function botName(index: number): string {
  const digits = [...index.toString(26).padStart(4, '0')];
  return `Bot${digits.map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('')}`;
}

/** A player who types a line and waits for the prompt. Losing the connection ends the benchmark. */
export class Bot {
  /** Hears all text, asked for or not. */
  onText: ((text: string) => void) | undefined;
  private readonly line: Line;
  private awaited:
    { pattern: RegExp; heard: string; overdue: boolean; resolve(heard: string): void } | undefined;
  private onHangUp = (): void => {
    throw new Error(`${this.name} was disconnected after: ${this.awaited?.heard}`);
  };
  readonly greeted = this.hear();

  constructor(
    readonly name: string,
    open: (listener: LineListener) => Line,
  ) {
    this.line = open({
      onText: (text) => this.receive(text),
      onClose: () => this.onHangUp(),
    });
  }

  /** Resolves at the first prompt after text that matches. */
  hear(pattern = ANYTHING): Promise<string> {
    return new Promise((resolve) => (this.awaited = { pattern, heard: '', overdue: false, resolve }));
  }

  /** Where others are active, `answer` tells the answer from what they cause. */
  type(line: string, answer?: RegExp): Promise<string> {
    this.line.send(line);
    return this.hear(answer);
  }

  create(): Promise<void> {
    return this.answerQuestions([this.name, 'y', PASSWORD, PASSWORD, 'm', 'warrior', 'human']);
  }

  logInAs(name: string): Promise<void> {
    return this.answerQuestions([name, PASSWORD]);
  }

  /** Resolves once the server has hung up. */
  expectHangUp(): Promise<void> {
    return new Promise((resolve) => (this.onHangUp = resolve));
  }

  /** Throws if the bot still waits for what it did at the last call. */
  checkProgress(): void {
    const awaited = this.awaited;
    if (awaited?.overdue)
      throw new Error(`${this.name} waits in vain for ${awaited.pattern} after: ${awaited.heard}`);
    if (awaited) awaited.overdue = true;
  }

  quit(): Promise<void> {
    this.line.send('quit');
    return this.expectHangUp();
  }

  private async answerQuestions(answers: string[]): Promise<void> {
    let heard = '';
    for (const answer of answers) heard = await this.type(answer);
    if (!heard.includes('mv> ')) throw new Error(`${this.name} could not log in: ${heard}`);
  }

  private receive(text: string): void {
    this.onText?.(text);
    const awaited = this.awaited;
    if (!awaited) return;
    awaited.heard += text;
    if (!text.endsWith(END_OF_PROMPT) || !awaited.pattern.test(awaited.heard)) return;
    this.awaited = undefined;
    awaited.resolve(awaited.heard);
  }
}

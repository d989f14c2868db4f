import { DIRECTIONS } from '../../content/vocabulary.ts';
import type { LineMarks, Verdict } from '../../net/messages.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { withoutIds } from '../../text/marks.ts';
import { nearMatches } from '../../text/suggest.ts';

const MAX_HISTORY = 200;
/** Known to take no secrets before the game has said so. */
const COMMON_COMMANDS = [
  ...DIRECTIONS,
  ...'look inventory equipment score help commands say tell get drop give wear wield remove open close unlock'.split(
    ' ',
  ),
  ...'kill flee cast rest sleep stand eat drink list buy sell task who recall save'.split(' '),
  ...`chat emote reply gtell whisper follow group put take examine quit '`.split(' '),
];

/** The lines typed in this visit. They are never stored, since a line can hold a secret. */
class History {
  readonly lines: string[] = [];
  private stepsBack = 0;
  private draft = '';

  add(line: string): void {
    this.stepsBack = 0;
    if (line.trim() === '' || line === this.lines.at(-1)) return;
    this.lines.push(line);
    if (this.lines.length > MAX_HISTORY) this.lines.shift();
  }

  remove(line: string): void {
    if (this.lines.includes(line)) this.lines.splice(this.lines.lastIndexOf(line), 1);
  }

  /** The line one step further back, or forward for -1. What was being typed comes back at the end. */
  step(direction: 1 | -1, typed: string): string {
    if (this.stepsBack === 0) this.draft = typed;
    this.stepsBack = Math.max(0, Math.min(this.lines.length, this.stepsBack + direction));
    return this.lines[this.lines.length - this.stepsBack] ?? this.draft;
  }
}

/** Always as long, whatever it stands for. */
const DOTS = '••••••';
const ASKING_FOR_PASSWORDS = ['password', 'delete'];

export interface SentLine extends LineMarks {
  /** As it is shown. */
  text: string;
  /** It cannot be a secret, so it may be shown before the game has said so. */
  isPlain: boolean;
  asksForPassword: boolean;
}

/** What the game wanted when a line was typed. */
export type Expected = 'login' | 'command' | 'answer' | 'secret';

const firstWord = (text: string) => /^\s*(['";:]|\S*)/.exec(text)?.[1]?.toLowerCase() ?? '';

function mayAskForPassword(text: string): boolean {
  const word = firstWord(text);
  return (
    ASKING_FOR_PASSWORDS.some((name) => word.length >= 3 && name.startsWith(word)) ||
    nearMatches(word, ['password']).length > 0
  );
}

/** As markup, for a line on which the game has given no verdict, or none that allows it to be shown. */
export const previewOf = ({ text, isPlain }: SentLine) => (isPlain ? escapeMarkup(text) : DOTS);

/** As markup, for a line that the game has taken. */
export function echoOf({ text }: SentLine, { outcome, command }: Verdict): string {
  if (outcome !== 'secret') return escapeMarkup(text);
  if (command) return /\S\s+\S/.test(text) ? `${command} ${DOTS}` : command;
  return text === '' ? '' : DOTS;
}

/** The lines that wait for the game's verdict, which alone puts a line that might be a secret in the history. */
export class SentLines {
  waiting: SentLine[] = [];
  readonly history = new History();
  /** The words that the game has taken as commands without secrets. */
  private readonly commands = new Set<string>();

  /** A waiting line is likely to bring a question about a password. */
  get foreseesSecret(): boolean {
    return this.waiting.some(({ asksForPassword }) => asksForPassword);
  }

  add(text: string, marks: LineMarks, expected: Expected): SentLine {
    const asksForPassword = !marks.clicked && mayAskForPassword(text);
    const isPlain = marks.clicked || (!asksForPassword && this.isPlain(text, expected));
    const line = { text: marks.clicked ? withoutIds(text) : text, ...marks, isPlain, asksForPassword };
    this.waiting.push(line);
    if (line.isPlain && !line.clicked) this.history.add(text);
    return line;
  }

  settle(line: SentLine, { outcome }: Verdict, isPlaying: boolean): void {
    this.waiting = this.waiting.filter((other) => other !== line);
    if (outcome === 'command') this.commands.add(firstWord(line.text));
    if (outcome === 'secret') this.history.remove(line.text);
    else if (!line.isPlain && isPlaying && (outcome === 'command' || outcome === 'answer'))
      this.history.add(line.text);
  }

  /** A secret comes only after a line that asks for one, or within it. Any word that is not known may do that. */
  private isPlain(text: string, expected: Expected): boolean {
    if (expected === 'login' || expected === 'secret') return false;
    if (!this.waiting.every(({ isPlain }) => isPlain)) return false;
    const word = firstWord(text);
    return (
      expected === 'answer' ||
      this.commands.has(word) ||
      COMMON_COMMANDS.some((name) => name.startsWith(word))
    );
  }
}

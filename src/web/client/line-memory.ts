import { stripMarkup } from '../../text/markup.ts';
import { DIRECTIONS } from '../../content/vocabulary.ts';
import type { Entry } from './scrollback.ts';

const MAX_HISTORY = 200;
const ENTRIES_SEARCHED = 60;
/** Offered before the player has typed or read them. */
export const COMMON_COMMANDS = [
  ...DIRECTIONS,
  ...'look inventory equipment score help commands say tell get drop give wear wield remove open close unlock'.split(
    ' ',
  ),
  ...'kill flee cast rest sleep stand eat drink list buy sell task who recall save'.split(' '),
  ...`chat emote reply gtell whisper follow group put take examine quit '`.split(' '),
];

/** The lines typed in this visit. They are never stored, since a line can hold a secret. */
export class History {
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

/** The lines that `typed` becomes with its last word finished: a command first, and later a word from the screen. */
export function completions(typed: string, history: History, screen: Entry[]): string[] {
  const start = typed.lastIndexOf(' ') + 1;
  const stem = typed.slice(start).toLowerCase();
  if (stem === '') return [];
  const words =
    start === 0
      ? [...history.lines.toReversed().map((line) => line.split(' ')[0] ?? ''), ...COMMON_COMMANDS]
      : screen
          .slice(-ENTRIES_SEARCHED)
          .reverse()
          .filter(({ kind }) => kind === 'output')
          .flatMap(
            ({ markup }) =>
              stripMarkup(markup)
                .toLowerCase()
                .match(/[\p{L}\d_-]+/gu) ?? [],
          );
  const matches = new Set(words.filter((word) => word.startsWith(stem) && word !== stem));
  return [...matches].map((word) => typed.slice(0, start) + word);
}

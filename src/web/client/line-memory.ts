import { DIRECTIONS } from '../../content/vocabulary.ts';

const MAX_HISTORY = 200;
/** Known to take no secrets before the game has said so. */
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

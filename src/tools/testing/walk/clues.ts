/** What a game's scripts seem to care about. It only chooses what is tried, so a false clue costs no more than time. */
import { resolve } from 'node:path';
import { packageFile } from '../../../base/package-files.ts';
import { GAME_FOLDER, scriptsIn } from '../../../lua-files/files.ts';
import { GameScripts } from '../../../lua-files/game-scripts.ts';
import type { TestedGame } from '../scratch-game.ts';

const WORDS = {
  class: /class\b/,
  race: /(?<![a-z])(is)?race\b/,
  sex: /sex\b/,
  level: /level\b/,
  party: /group|party|leader|followers|people|players/,
  alignment: /align|is_?(good|evil)|\.(good|evil)\b/,
  gold: /[.:]gold\b/,
};
export type Trait = keyof typeof WORDS;

export class Clues {
  private readonly text: string;
  private readonly words: ReadonlySet<string>;
  private readonly traits: ReadonlySet<string>;

  constructor(
    private readonly source: string,
    /** Those of the scripts around it, which count as its own. */
    private readonly wider?: Clues,
  ) {
    this.text = source.replace(/--.*/g, '').toLowerCase();
    this.words = new Set(this.text.match(/\w+/g));
    this.traits = new Set(
      Object.entries(WORDS).flatMap(([trait, words]) => (words.test(this.text) ? trait : [])),
    );
  }

  /** Without the wider ones. */
  get nearest(): Clues {
    return new Clues(this.source);
  }

  mention(trait: Trait): boolean {
    return this.traits.has(trait) || (this.wider?.mention(trait) ?? false);
  }

  name(name: string | number): boolean {
    const words = String(name).match(/\w+/g) ?? [];
    return words.every((word) => this.words.has(word)) || (this.wider?.name(name) ?? false);
  }

  /** Each number that the trait is compared with, and the one above it. */
  numbersFor(trait: Trait): number[] {
    const comparison = new RegExp(
      `(?:${WORDS[trait].source})[^\\n<>=~]{0,20}(?:[<>]=?|[=~]=)\\s*(?<number>\\d+)`,
      'g',
    );
    const numbers = Array.from(this.text.matchAll(comparison), ({ groups }) => Number(groups?.['number']));
    return [
      ...new Set([
        ...numbers.flatMap((number) => [number, number + 1]),
        ...(this.wider?.numbersFor(trait) ?? []),
      ]),
    ].sort((a, b) => a - b);
  }
}

/** The text of the game's own scripts, other than tasks and tests. */
export function worldScripts({ folder, settings, content }: TestedGame): string[] {
  const files = new GameScripts(folder, settings.plugins);
  // The repository is a game folder too, and its lua/ holds the engine's.
  const hasLibrary = resolve(folder, 'lua/lib') === resolve(packageFile('lua/lib'));
  const own = scriptsIn(files, '')
    .filter((path) => !/(^|\/)(tasks|tests)\//.test(path) && !(hasLibrary && path.startsWith('lib/')))
    .flatMap((path) => files.read(path) ?? [])
    .filter(({ name }) => name.startsWith(GAME_FOLDER));
  return [
    ...own.map(({ content: bytes }) => Buffer.from(bytes).toString()),
    ...content.areas.flatMap(({ data }) => data.script ?? []),
  ];
}

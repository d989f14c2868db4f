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

  constructor(sources: readonly string[]) {
    this.text = sources.join('\n').replace(/--.*/g, '').toLowerCase();
    this.words = new Set(this.text.match(/\w+/g));
  }

  mention(trait: Trait): boolean {
    return WORDS[trait].test(this.text);
  }

  name(word: string | number): boolean {
    return typeof word === 'number' || !word.includes(' ')
      ? this.words.has(String(word))
      : this.text.includes(word);
  }

  /** Each number that the trait is compared with, and the one above it. */
  numbersFor(trait: Trait): number[] {
    const comparison = new RegExp(
      `(?:${WORDS[trait].source})[^\\n<>=~]{0,20}(?:[<>]=?|[=~]=)\\s*(?<number>\\d+)`,
      'g',
    );
    const numbers = Array.from(this.text.matchAll(comparison), ({ groups }) => Number(groups?.['number']));
    return [...new Set(numbers.flatMap((number) => [number, number + 1]))].sort((a, b) => a - b);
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

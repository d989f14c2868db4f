/** A player file gives a class, and in SMAUG a race, by its number. */
import type { Profile } from '../../world/profile.ts';
import { type Block, readBlocks, textKeys } from './keyed-file.ts';
import type { Source } from './source.ts';

const ROM_CLASSES = ['mage', 'cleric', 'thief', 'warrior'];
/** The percentage of the usual experience that a level costs each of those. */
const ROM_LEVEL_COSTS = new Map([
  ['elf', [100, 125, 100, 120]],
  ['dwarf', [150, 100, 125, 100]],
  ['giant', [200, 150, 150, 105]],
]);
const FREE_POINTS = 40;

/** Each creation point past the free ones adds 50 to a level, and that doubles with every twenty of them. */
function romLevelCost(points: number, percent: number): number {
  if (points < FREE_POINTS) return 1000 * Math.floor(percent / 100);
  const [doublings, rest] = [Math.floor((points - FREE_POINTS) / 20), (points - FREE_POINTS) % 20];
  return Math.floor((2 ** Math.min(doublings, 20) * (1000 + 50 * rest) * percent) / 100);
}

export class Origins {
  private readonly classes: Map<number, string>;
  private readonly races: Map<number, string>;

  constructor(private readonly source: Source) {
    const { tables } = source.dialect;
    this.classes = this.numbered('classes', 'class', source.family === 'rom' ? ROM_CLASSES : tables.classes);
    this.races = this.numbered('races', 'race', tables.races);
  }

  of(player: Block): Pick<Profile, 'class' | 'race' | 'experienceBase'> {
    const { family, tree } = this.source;
    const number = player.number('class', 'cla') ?? 0;
    const calling = this.classes.get(number) ?? `class ${number}`;
    if (family === 'smaug') {
      const race = player.number('race') ?? 0;
      return { class: calling, race: this.races.get(race) ?? `race ${race}` };
    }
    const race = tree
      .decode(player.phrase('race') ?? 'human')
      .trim()
      .toLowerCase();
    const percent = ROM_LEVEL_COSTS.get(race)?.[number] ?? 100;
    return {
      class: calling,
      race,
      experienceBase: romLevelCost(player.number('pnts', 'points') ?? 0, percent),
    };
  }

  /** SMAUG has a file for each, which gives its name and number. */
  private numbered(folder: string, key: string, stock: string[]): Map<number, string> {
    const { tree, report } = this.source;
    const names = new Map(stock.entries());
    const list = tree.find(folder, `${key}.lst`);
    for (const file of (list && report.attempt(list, () => tree.read(list).match(/\S+/g))) || []) {
      const path = tree.find(folder, file);
      if (!path) continue;
      report.attempt(path, () => {
        const [block] = readBlocks(tree.read(path), textKeys('name'));
        const [number, name] = [block?.number(key), block?.phrase('name')];
        if (number !== undefined && name) names.set(number, tree.decode(name).trim().toLowerCase());
      });
    }
    return names;
  }
}

import type { Profile } from '../../world/profile.ts';
import type { Block } from './keyed-file.ts';
import type { Source } from './source.ts';

const FREE_POINTS = 40;

/** Each creation point past the free ones adds 50 to a level, and that doubles with every twenty of them. */
function romLevelCost(points: number, percent: number): number {
  if (points < FREE_POINTS) return 1000 * Math.floor(percent / 100);
  const [doublings, rest] = [Math.floor((points - FREE_POINTS) / 20), (points - FREE_POINTS) % 20];
  return Math.floor((2 ** Math.min(doublings, 20) * (1000 + 50 * rest) * percent) / 100);
}

export function originOf(
  { family, tree, numbering: { classes, races, levelCosts } }: Source,
  player: Block,
): Pick<Profile, 'class' | 'race' | 'experienceBase'> {
  const number = player.number('class', 'cla') ?? 0;
  const calling = classes.get(number) ?? `class ${number}`;
  if (family === 'smaug') {
    const race = player.number('race') ?? 0;
    return { class: calling, race: races.get(race) ?? `race ${race}` };
  }
  const race = tree.name(player.phrase('race') ?? 'human');
  const percent = levelCosts.get(race)?.[number] || 100;
  return {
    class: calling,
    race,
    experienceBase: romLevelCost(player.number('pnts', 'points') ?? 0, percent),
  };
}

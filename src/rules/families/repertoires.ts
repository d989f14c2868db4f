/** What the special functions of SMAUG and ROM cast. Those servers give a mob a turn in three rounds of four. */
import type { DamageKind } from '../../content/vocabulary.ts';
import type { Mob } from '../../world/mob.ts';
import type { FightRules, Repertoire } from './family.ts';

const ALWAYS = 75;
const ONE_IN_FOUR = ALWAYS / 4;

/** From a list such as `harm 15 x3`: a spell, its least level, and how many of the sixteen draws give it. */
function repertoire(percent: number, list: string): Repertoire {
  const entries = Array.from(list.matchAll(/([a-z][a-z ]+) (\d+)(?: x(\d+))?/g));
  return {
    percent,
    spells: entries.flatMap(([, name = '', level, draws = 1]) =>
      Array.from({ length: Number(draws) }, (): [string, number] => [name, Number(level)]),
    ),
  };
}

const breaths = (percent: number) => ({
  breath_acid: repertoire(percent, 'acid breath 0'),
  breath_fire: repertoire(percent, 'fire breath 0'),
  breath_frost: repertoire(percent, 'frost breath 0'),
  breath_lightning: repertoire(percent, 'lightning breath 0'),
  breath_gas: repertoire(ALWAYS, 'gas breath 0'),
});

export const SMAUG_REPERTOIRES: FightRules['repertoires'] = {
  ...breaths(ONE_IN_FOUR),
  cast_mage: repertoire(
    ONE_IN_FOUR,
    `magic missile 0, chill touch 3, weaken 7, galvanic whip 8, colour spray 11, weaken 12, energy drain 13,
    spectral furor 14, fireball 15 x2, acid blast 20 x6`,
  ),
  cast_cleric: repertoire(
    ONE_IN_FOUR,
    `cause light 0, cause serious 3, earthquake 6, blindness 7, cause critical 9, dispel evil 10, curse 12,
    flamestrike 13, harm 15 x3, dispel magic 16 x5`,
  ),
  cast_undead: repertoire(
    ONE_IN_FOUR,
    'chill touch 0, weaken 11, curse 12, blindness 13, poison 14, energy drain 15, harm 18, gate 40 x9',
  ),
};

export const ROM_REPERTOIRES: FightRules['repertoires'] = {
  ...breaths(ONE_IN_FOUR / 2),
  cast_mage: repertoire(
    ONE_IN_FOUR,
    `blindness 0, chill touch 3, weaken 7, teleport 8, colour spray 11, change sex 12, energy drain 13,
    fireball 15 x3, plague 20, acid blast 20 x5`,
  ),
  cast_cleric: repertoire(
    ONE_IN_FOUR,
    `blindness 0, cause serious 3, earthquake 7, cause critical 9, dispel evil 10, curse 12, change sex 12,
    flamestrike 13, harm 15 x3, plague 15, dispel magic 16 x4`,
  ),
  cast_undead: repertoire(
    ONE_IN_FOUR,
    'curse 0, weaken 3, chill touch 6, blindness 9, poison 12, energy drain 15, harm 18 x8, teleport 21, plague 20',
  ),
  cast_judge: repertoire(ONE_IN_FOUR, 'high explosive 0'),
};

export const SMAUG_FORCES: FightRules['forces'] = {
  harm: () => ({ amount: 100, kinds: ['energy', 'magic'] }),
};

const GUARDIAN_VAMPIRE = 80;

export const SMAUG_SORCERIES: FightRules['sorceries'] = {
  // In a world of several families, that vnum may be anyone's.
  gate: ({ world }) =>
    world.mobPrototypes.get(GUARDIAN_VAMPIRE)?.area?.data.family === 'smaug'
      ? { summons: GUARDIAN_VAMPIRE }
      : {},
};

export const ROM_SORCERIES: FightRules['sorceries'] = {
  teleport: ({ level }) => ({ banishes: level - 5 }),
  // Ours never wears off, so no player is made to suffer it.
  'change sex': () => ({}),
};

/** The greater of a share of the mob's health and a die for each level, with a tenth of the lesser. */
const romBreath =
  (kind: DamageKind, sides: number, least: number, most: number) =>
  ({ hit, level, world: { dice } }: Mob) => {
    const rolls = [dice.between(hit / least + 1, hit / most), dice.roll(`${level}d${sides}`)];
    return { amount: Math.max(...rolls) + Math.min(...rolls) / 10, kinds: [kind, 'magic'] as const };
  };

export const ROM_FORCES: FightRules['forces'] = {
  ...SMAUG_FORCES,
  'fire breath': romBreath('fire', 20, 9, 5),
  'lightning breath': romBreath('electricity', 20, 9, 5),
  'acid breath': romBreath('acid', 16, 11, 6),
  'frost breath': romBreath('cold', 16, 11, 6),
  'gas breath': romBreath('poison', 12, 15, 15),
};

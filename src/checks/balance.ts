/** Objects and rewards that are far beyond what is usual at their level, as when a digit is typed twice. */
import type { Problem } from '../base/problem.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import type { ObjectData } from '../content/areas/schema.ts';
import { averageRoll } from '../content/dice-notation.ts';
import { type Fault, formatFault } from '../content/schema-faults.ts';
import type { Reward, Task } from '../content/tasks.ts';
import { ATTRIBUTES, LEVEL, STATS } from '../content/vocabulary.ts';
import { hitPointsForLevel, MEANINGS } from '../rules/combat/prowess.ts';
import { MOONKEEP } from '../rules/families/moonkeep.ts';

/** How many times the usual is far out of line. */
const FAR = 3;
/** A reward may be something to grow into, by this many levels. */
const LEVELS_AHEAD = 10;

/** What a good item of a level adds. */
function usualModifier(stat: (typeof STATS)[number], level: number): number {
  if (ATTRIBUTES.some((attribute) => attribute === stat)) return 1 + level / 25;
  if (stat.startsWith('max_')) return 10 + hitPointsForLevel(level) / 20;
  return stat === 'armor' ? 5 + level / 2 : 2 + level / 10;
}

function excess(path: Fault['path'], what: string, amount: number, usual: number, level: number): Fault[] {
  if (amount <= FAR * usual) return [];
  const message = `${what} of ${Math.round(amount)} is far out of line for level ${level}, where about ${Math.round(usual)} is usual`;
  return [{ path, message }];
}

/** Paths are within the object. */
function objectOutOfLine(object: ObjectData): Fault[] {
  const { level, type, damage, armor, modifiers, spell_level: spellLevel = 0 } = object;
  if (level > LEVEL.avatar) return [];
  const { weaponDice, protection } = MEANINGS.moonkeep;
  const blow = type === 'weapon' && damage ? averageRoll(damage) : 0;
  return [
    ...excess(['damage'], 'an average blow', blow, averageRoll(weaponDice(level)), level),
    ...excess(['armor'], 'protection', type === 'armor' ? (armor ?? 0) : 0, protection(level), level),
    ...excess(['spell_level'], 'a spell level', spellLevel, level + 5, level),
    ...STATS.flatMap((stat) => {
      // Armour and saves are better the lower they are.
      const gain = (stat === 'armor' || stat === 'saves' ? -1 : 1) * (modifiers[stat] ?? 0);
      return excess(['modifiers', stat], 'a bonus', gain, usualModifier(stat, level), level);
    }),
  ];
}

/** Paths are within the task's file, whose lists count from 1. */
export function rewardOutOfLine(task: Task, objectOf: (vnum: number) => ObjectData | undefined): Fault[] {
  const level = task.min_level;
  const total = (at: number) => MOONKEEP.experienceForLevel(at, '', 0);
  const inReward = (path: Fault['path'], { exp, gold, item }: Reward): Fault[] => [
    ...excess([...path, 'exp'], 'experience', exp, total(level + 1) - total(level), level),
    ...excess([...path, 'gold'], 'gold', gold, 100 + 10 * level * level, level),
    ...[...new Set(item)].flatMap((vnum) => {
      const object = objectOf(vnum);
      const complaint =
        object && object.level > level + LEVELS_AHEAD
          ? `it is of level ${object.level}, far out of line for a task of level ${level}`
          : object && objectOutOfLine(object)[0]?.message;
      return complaint ? { path: [...path, 'item'], message: `object ${vnum}: ${complaint}` } : [];
    }),
  ];
  return [
    ...inReward(['reward'], task.reward),
    ...task.stages.flatMap(({ reward }, index) =>
      reward ? inReward(['stages', index + 1, 'reward'], reward) : [],
    ),
  ];
}

/** An imported area was balanced for another game, and is left alone. The file is named as within the folder of areas. */
export function checkBalance({ file, data, lineOf }: LoadedArea): Problem[] {
  if (data.family !== 'moonkeep') return [];
  return Object.entries(data.objects).flatMap(([vnum, object]) =>
    objectOutOfLine(object).map((fault): Problem => {
      const path = ['objects', vnum, ...fault.path];
      return { severity: 'warning', file, line: lineOf(path), message: formatFault({ ...fault, path }) };
    }),
  );
}

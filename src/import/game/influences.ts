import { AFFECT_FLAGS, type AffectFlag, RESISTANCES, STATS } from '../../content/vocabulary.ts';
import type { Stats } from '../../world/character.ts';
import { isResistance, type Ward } from '../are/resistances.ts';
import type { Row } from '../are/row.ts';
import { nameOf, namesOfBits } from '../are/tables.ts';
import type { Block } from './keyed-file.ts';
import type { OldGameSource } from './source.ts';

/** One line of what a spell does to a character, or an enchantment to an item. */
export interface SavedAffect extends Ward {
  spell: string | undefined;
  level: number | undefined;
  /** Below 0 for ever. */
  duration: number;
  /** Those of affects. */
  bits: bigint;
  weaponBits: bigint;
}

/** SMAUG counts a spell's time in rounds of a fight. */
export const ROUNDS_PER_TICK = 70 / 3;

/** In ROM, the sets of flags that a line's bits may belong to. */
const FLAG_SETS = ['affects', 'object', 'immune', 'resistant', 'susceptible', 'weapon'] as const;
/** SMAUG adds this to a location that is meant for the caster. */
const REVERSED = 1000;
const SYNONYMS: Record<string, AffectFlag> = { protect_evil: 'protect', dark_vision: 'infrared' };

/** Ours, for an old game's names. */
export const affectsNamed = (names: string[]) =>
  AFFECT_FLAGS.filter((flag) => names.some((name) => (SYNONYMS[name] ?? name) === flag));

/** The line ends in the same four columns in every version. */
function readAffect(row: Row, levelColumn?: number, flagSet = 0): SavedAffect {
  const tail = row.from(-4);
  const [set, bits] = [FLAG_SETS[flagSet], tail.bits(3)];
  const so = RESISTANCES.find((each) => each === set);
  return {
    spell: row.isNumber(0) ? undefined : row.word(0).toLowerCase(),
    level: levelColumn && row.number(levelColumn),
    duration: tail.number(0),
    modifier: tail.number(1),
    location: tail.number(2) % REVERSED,
    bits: set === 'affects' ? bits : 0n,
    weaponBits: set === 'weapon' ? bits : 0n,
    grants: so && { so, bits },
  };
}

export function savedAffects(block: Block): SavedAffect[] {
  return [
    ...block.rows('affect', 'affectdata').map((row) => readAffect(row)),
    ...block.rows('affd').map((row) => readAffect(row, 1)),
    ...block.rows('affc').map((row) => readAffect(row, 2, row.number(1))),
  ];
}

/** What some lines come to together. `unknown` names the modifiers that this game lacks. */
export function influenceOf({ dialect: { tables } }: OldGameSource, lines: SavedAffect[]) {
  const modifiers: Partial<Stats> = {};
  const unknown: string[] = [];
  let bits = 0n;
  for (const line of lines) {
    const location = nameOf(line.location, tables.applies);
    const stat = STATS.find((name) => name === location);
    bits |= line.bits;
    if (stat === 'saves') {
      // Five saving throws are one here, so the strongest stands for all.
      if (Math.abs(line.modifier) > Math.abs(modifiers.saves ?? 0)) modifiers.saves = line.modifier;
    } else if (stat) modifiers[stat] = (modifiers[stat] ?? 0) + line.modifier;
    else if (location === 'affected') bits |= BigInt(line.modifier >>> 0);
    else if (location !== 'none' && !isResistance(location)) unknown.push(location);
  }
  return { modifiers, affects: affectsNamed(namesOfBits(bits, tables.affects)), unknown };
}

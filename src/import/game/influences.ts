import { AFFECT_FLAGS, type AffectFlag, STATS } from '../../content/vocabulary.ts';
import type { Stats } from '../../world/character.ts';
import type { Row } from '../are/row.ts';
import { nameOf, namesOfBits } from '../are/tables.ts';
import type { Block } from './keyed-file.ts';
import type { Source } from './source.ts';

/** One line of what a spell does to a character, or an enchantment to an item. */
export interface SavedAffect {
  spell: string | undefined;
  level: number | undefined;
  /** Below 0 for ever. */
  duration: number;
  modifier: number;
  location: number;
  bits: bigint;
}

/** SMAUG counts a spell's time in rounds of a fight. */
export const ROUNDS_PER_TICK = 70 / 3;

/** In ROM, the set of flags that is the character's affects. */
const TO_AFFECTS = 0;
/** SMAUG adds this to a location that is meant for the caster. */
const REVERSED = 1000;
const SYNONYMS: Record<string, AffectFlag> = { protect_evil: 'protect', dark_vision: 'infrared' };

/** Ours, for an old game's names. */
export const affectsNamed = (names: string[]) =>
  AFFECT_FLAGS.filter((flag) => names.some((name) => (SYNONYMS[name] ?? name) === flag));

/** The line ends in the same four columns in every version. */
function readAffect(row: Row, levelColumn?: number, setsAffects = true): SavedAffect {
  const tail = row.from(-4);
  return {
    spell: row.isNumber(0) ? undefined : row.word(0).toLowerCase(),
    level: levelColumn && row.number(levelColumn),
    duration: tail.number(0),
    modifier: tail.number(1),
    location: tail.number(2) % REVERSED,
    bits: setsAffects ? tail.bits(3) : 0n,
  };
}

export function savedAffects(block: Block): SavedAffect[] {
  return [
    ...block.rows('affect', 'affectdata').map((row) => readAffect(row)),
    ...block.rows('affd').map((row) => readAffect(row, 1)),
    ...block.rows('affc').map((row) => readAffect(row, 2, row.number(1) === TO_AFFECTS)),
  ];
}

/** What some lines come to together. `unknown` names the modifiers that this game lacks. */
export function influenceOf({ dialect: { tables } }: Source, lines: SavedAffect[]) {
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
    else if (location !== 'none') unknown.push(location);
  }
  return { modifiers, affects: affectsNamed(namesOfBits(bits, tables.affects)), unknown };
}

import type { Direction, Position, WearSlot } from '../../content/vocabulary.ts';

/** What each dialect's numbers stand for. The names are FUSS's words wherever it has one. */
export interface Tables {
  mobFlags: string[];
  affects: string[];
  damageKinds: string[];
  roomFlags: string[];
  sectors: string[];
  /** The exit flags of each small door value. A value past these is a set of `exitFlags` bits. */
  doors: string[];
  exitFlags: string[];
  objectFlags: string[];
  wearFlags: string[];
  itemTypes: string[];
  applies: string[];
  directions: readonly (Direction | undefined)[];
  wearSlots: readonly (WearSlot | undefined)[];
  attacks: string[];
  liquids: string[];
  /** By the slot number that an item gives. */
  spells: ReadonlyMap<number, string>;
  races: string[];
  classes: string[];
  /** Any other number is standing. */
  positions: ReadonlyMap<number, Position>;
  /** The flags that a race adds to its mobs, in four columns: affects, immunities, resistances and weaknesses. */
  raceFlags: ReadonlyMap<string, string>;
  /** For the flags, types and sectors that are written as words: the stock word for each of a fork's own. */
  words: ReadonlyMap<string, string>;
}

/** The bit of `affects` at which those of a mob's column of shields begin. */
export const FIRST_SHIELD = 128;

/** A dialect's names for its numbers or bits, from 0 up. "-" holds the place of one that has no name. */
export function names(list: string): string[] {
  return list.trim().split(/\s+/);
}

export function stockWord({ words }: Tables, written: string): string {
  const word = written.toLowerCase();
  return words.get(word) ?? word;
}

export function nameOf(number: number, table: readonly string[]): string {
  const name = table[number];
  return name === undefined || name === '-' ? `number ${number}` : name;
}

export function namesOfBits(bits: bigint, table: readonly string[]): string[] {
  const found: string[] = [];
  for (let bit = 0, rest = bits; rest > 0n; bit++, rest >>= 1n) {
    if (rest & 1n) found.push((table[bit] ?? '-') === '-' ? `bit ${bit}` : nameOf(bit, table));
  }
  return found;
}

/** From a list such as `1 armor, 2 teleport`. */
export function numbered(list: string): [number, string][] {
  return Array.from(list.matchAll(/(\d+) ([a-z ]+)/g), ([, number, name = '']) => [Number(number), name]);
}

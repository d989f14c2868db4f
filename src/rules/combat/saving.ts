/** Apart from resistance.ts, which the families import: they must be loaded before the table that lists them. */
import type { Character } from '../../world/character.ts';
import { rulesOf } from '../families/index.ts';

/** A saving throw against a spell or poison of some level. */
export function saves(victim: Character, level: number): boolean {
  return victim.world.dice.chance(rulesOf(victim).chanceToSave(victim, level));
}

/** What Merc handed down to both SMAUG and ROM. */
import { clamp } from '../../base/clamp.ts';
import type { Tactic, WearSlot } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { mobDamroll, OUTLINED_ARMOR, wornArmor } from '../combat/prowess.ts';
import { proficiency } from '../skills/proficiency.ts';
import type { Haggle } from './family.ts';

/** What each value of an attribute is worth, from 3 to 25. */
type AttributeTable = readonly number[];

export const STRENGTH_TO_HIT = [-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10];
export const STRENGTH_TO_HARM = [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 7, 8, 10, 12];
const DEXTERITY_TO_ARMOR = [
  40, 30, 20, 10, 0, 0, 0, 0, 0, 0, 0, 0, -10, -15, -20, -30, -40, -50, -60, -75, -90, -105, -120,
];
const COVERAGE: Partial<Record<WearSlot, number>> = { body: 3, head: 2, legs: 2, about: 2 };

export function lookUp(table: AttributeTable, character: Character, attribute: 'str' | 'dex'): number {
  return table[clamp(character.stat(attribute), 3, 25) - 3] ?? 0;
}

export function armorClass(character: Character): number {
  // An imported faerie fire brings its own modifier.
  const outlined = character.affects.some(
    ({ affects, modifiers }) => affects?.includes('faerie_fire') && !modifiers?.armor,
  );
  const agility = character.awake ? lookUp(DEXTERITY_TO_ARMOR, character, 'dex') : 0;
  return character.stat('armor') - wornArmor(character, COVERAGE) + agility + (outlined ? OUTLINED_ARMOR : 0);
}

export function damroll(character: Character, strength: AttributeTable): number {
  const own = character instanceof Mob ? mobDamroll(character) : 0;
  return character.stat('damroll') + own + lookUp(strength, character, 'str');
}

/** The roll that hits armour 0, at levels 0 and 32. */
export type Thac0 = readonly [number, number];

export function thac0At(level: number, [atFirst, at32]: Thac0): number {
  return atFirst + Math.trunc((level * (at32 - atFirst)) / 32);
}

export const callingOf = (character: Character) =>
  character instanceof Player ? character.profile.class : '';

/** What the game's data says of the character's class, or else what is usual in the family. */
export function classThac0(character: Character, usual: Thac0): Thac0 {
  return character.world.rulebook.classes.get(callingOf(character))?.thac0 ?? usual;
}

/** A die of 0 to 19 must reach the number. A 0 always misses and a 19 always hits. */
export function chanceToRoll(needed: number): number {
  return 5 * (20 - clamp(needed, 1, 19));
}

/** `weight` is what each point of the victim's saves counts for. */
export function savingChance(victim: Character, level: number, weight = 5): number {
  return clamp(50 + 5 * (victim.level - level) - weight * victim.stat('saves'), 5, 95);
}

/** A skill that the game's data lacks counts as a player brought it, or else as `untaught`. */
export function learned(character: Character, name: string, untaught = 0): number {
  if (!(character instanceof Player)) return 0;
  if (character.world.rulebook.skills.has(name)) return proficiency(character, name);
  const { skills } = character.profile;
  return (Object.hasOwn(skills, name) ? skills[name] : undefined) ?? untaught;
}

export function uses(character: Character, tactic: Tactic): boolean {
  return character instanceof Mob && (character.data.tactics?.includes(tactic) ?? false);
}

/** Within a quarter of it, either way. */
export function roughly({ world }: Character, amount: number): number {
  return world.dice.between((amount * 3) / 4, (amount * 5) / 4);
}

export const percentOf = (amount: number, percent: number) => Math.floor((amount * percent) / 100);

/** The keeper's others of the same kind. */
export const sameInStock = ({ keeper, ware }: Haggle) =>
  keeper.items.filter((item) => item !== ware && item.prototype === ware.prototype);

export function experienceBaseOf({ profile, world }: Player): number | undefined {
  return profile.experienceBase ?? world.rulebook.classes.get(profile.class)?.experience_base;
}

/** The numbers of a fight. */
import { clamp } from '../../base/clamp.ts';
import { averageRoll } from '../../content/dice-notation.ts';
import { type DamageKind, LEVEL, type WearSlot } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { edge } from '../skills/attributes.ts';
import { reflex } from '../skills/proficiency.ts';

const FISTS = '1d3';
/** Armour counts for more where it covers more. */
const COVERAGE: Partial<Record<WearSlot, number>> = { body: 3, head: 2, legs: 2, about: 2, shield: 2 };
const ARMED_MOB_FACTOR = 1.2;
const OUTLINED_ARMOR = 20;

/** Past level 20, the mobs of real worlds toughen faster than weapons and spells improve. This makes up the gap. */
function mastery(level: number): number {
  return 1 + Math.max(0, Math.min(level, LEVEL.avatar) - 20) / 25;
}

/** What harm is multiplied by for the attacker's experience. It counts only for a player against a mob. */
export function masteryOver(victim: Character, attacker: Character): number {
  return victim instanceof Mob && !(attacker instanceof Mob) ? mastery(attacker.level) : 1;
}

export function hitPointsForLevel(level: number): number {
  return Math.floor((4 + 8 * level + 0.4 * level * level) * mastery(level));
}

export function armorForLevel(level: number): number {
  return 100 - 6 * level;
}

export function damageForLevel(level: number): string {
  return `1d${3 + Math.floor(level / 2)}+${Math.floor(level / 3)}`;
}

export function mobDice({ data, level }: Mob): string {
  return data.damage ?? damageForLevel(level);
}

export function weaponDice({ data, state }: Item): string {
  return data.damage ?? `2d${3 + Math.floor(state.level / 3)}`;
}

export function averageDamage(weapon: Item): number {
  return averageRoll(weaponDice(weapon));
}

export function protection({ data, state }: Item): number {
  return data.type === 'armor' ? (data.armor ?? 2 + Math.floor(state.level / 5)) : (state.own?.armor ?? 0);
}

/** From 100, bare, downwards. A mob's own figure already allows for what it wears. */
export function armorClass(character: Character): number {
  let armor = character.stat('armor') - 2 * edge(character, 'dex');
  if (character.affectedBy('faerie_fire')) armor += OUTLINED_ARMOR;
  if (character instanceof Mob) return armor;
  for (const item of character.items) if (item.slot) armor -= protection(item) * (COVERAGE[item.slot] ?? 1);
  return armor;
}

export function hitBonus(character: Character): number {
  return character.stat('hitroll') + Math.trunc((edge(character, 'str') + edge(character, 'dex')) / 3);
}

export function damageBonus(character: Character): number {
  const seasoning = character instanceof Mob ? 0 : Math.ceil(character.level / 3);
  return character.stat('damroll') + Math.trunc(edge(character, 'str') / 2) + seasoning;
}

export function chanceToHit(attacker: Character, victim: Character, seen: boolean): number {
  if (!victim.awake) return 100;
  const training = attacker instanceof Mob ? 66 + 0.65 * attacker.level : 84 + 1.4 * attacker.level;
  const chance = training + 2 * hitBonus(attacker) - (100 - armorClass(victim)) / 4 - (seen ? 0 : 20);
  return clamp(chance, 15, 95);
}

export function rollDamage(attacker: Character): number {
  const { dice } = attacker.world;
  const weapon = attacker.worn('wield');
  const roll =
    attacker instanceof Mob
      ? dice.roll(mobDice(attacker)) * (weapon ? ARMED_MOB_FACTOR : 1)
      : dice.roll(weapon ? weaponDice(weapon) : FISTS);
  const enhancement = attacker instanceof Mob ? 1 : 1 + reflex(attacker, 'enhanced damage') / 400;
  return Math.max(1, Math.round((roll + damageBonus(attacker)) * enhancement));
}

export function attackNoun(attacker: Character): string {
  const weapon = attacker.worn('wield');
  if (weapon) return weapon.data.attack ?? 'blow';
  return attacker instanceof Mob ? (attacker.data.attack ?? 'blow') : 'punch';
}

const KINDS_OF_ATTACK: [DamageKind, RegExp][] = [
  ['fire', /fl(am|bite)|fire|burn/],
  ['cold', /frbite|fr(ost|eez)|chill/],
  ['electricity', /shbite|shock|lightning/],
  ['acid', /acbite|acid|digest|slime/],
  ['holy', /divine|wrath/],
  ['drain', /drain/],
  ['energy', /magic/],
  ['slash', /slash|slice|whip|claw|chop|cleave|cut|grep/],
  ['pierce', /pierce|stab|bite|thrust|sting|scratch|chomp|peck|arrow|bolt|dart/],
];

export function kindOfAttack(noun: string): DamageKind {
  return KINDS_OF_ATTACK.find(([, words]) => words.test(noun))?.[0] ?? 'blunt';
}

/** What the numbers of a mob or an object come to. That follows the family of its area, whatever the game's rules. */
import { averageRoll, parseDice } from '../../content/dice-notation.ts';
import { type DamageKind, type FamilyName, LEVEL, type WearSlot } from '../../content/vocabulary.ts';
import type { Area } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import type { Dice } from '../../world/dice.ts';
import type { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';

export const OUTLINED_ARMOR = 20;

/** Past level 20, the mobs of real worlds toughen faster than weapons and spells improve. This makes up the gap. */
export function mastery(level: number): number {
  return 1 + Math.max(0, Math.min(level, LEVEL.avatar) - 20) / 25;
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

interface Meanings {
  /** These five are for what an area leaves to the level. */
  hitPoints(level: number, dice: Dice): number;
  armor(level: number): number;
  damage(level: number): string;
  weaponDice(level: number): string;
  protection(level: number): number;
  /** What an armed mob's own dice are multiplied by. Absent if it rolls its weapon's instead. */
  armedFactor?: number;
  /** The bonus of a mob's dice is its damroll, and so counts with a weapon too. SMAUG adds it to a bare blow again. */
  bonusIsDamroll?: 'once' | 'twice';
  /** The percentage chance that a mob is given a thing of which the world already holds the limit. */
  pastLimit?: number;
  /** Its floors are restocked only while no player is in the area. */
  stocksUnwatched?: boolean;
}

const anyOf = (low: number, high: number) => `1d${high - low + 1}${low > 1 ? `+${low - 1}` : ''}`;

const rollHitPoints = (level: number, dice: Dice) => 8 * level + dice.between(level ** 2 / 4, level ** 2);

const MERC: Meanings = {
  // These servers make one mob in four a level higher, and one a level lower.
  hitPoints: (level, dice) => rollHitPoints(Math.max(1, level + (dice.pick([-1, 0, 0, 1]) ?? 0)), dice),
  armor: (level) => 100 - Math.trunc((200 * level) / 32),
  damage: (level) => anyOf(Math.max(1, level >> 1), Math.max(1, (3 * level) >> 1)),
  weaponDice: (level) => anyOf((level >> 2) + 2, ((3 * level) >> 2) + 6),
  protection: (level) => (level >> 2) + 2,
  armedFactor: 1.5,
  stocksUnwatched: true,
};

export const MEANINGS: Record<FamilyName, Meanings> = {
  moonkeep: {
    hitPoints: hitPointsForLevel,
    armor: armorForLevel,
    damage: damageForLevel,
    weaponDice: (level) => `2d${3 + Math.floor(level / 3)}`,
    protection: (level) => 2 + Math.floor(level / 5),
    armedFactor: 1.2,
  },
  merc: MERC,
  smaug: { ...MERC, armedFactor: undefined, bonusIsDamroll: 'twice', stocksUnwatched: false },
  rom: {
    ...MERC,
    hitPoints: (level, dice) => Math.floor(0.9 * rollHitPoints(level, dice)),
    protection: (level) => Math.floor(level / 5) + 3,
    armedFactor: undefined,
    bonusIsDamroll: 'once',
    pastLimit: 20,
  },
};

export function meaningsOf({ prototype }: { prototype: { area?: Area } }): Meanings {
  return MEANINGS[prototype.area?.data.family ?? 'moonkeep'];
}

export function mobDice(mob: Mob): string {
  return mob.data.damage ?? meaningsOf(mob).damage(mob.level);
}

/** The part of the bonus of its dice that counts as damroll. */
export function mobDamroll(mob: Mob): number {
  const { damage } = mob.data;
  return damage && meaningsOf(mob).bonusIsDamroll ? parseDice(damage).bonus : 0;
}

/** A blow, before any damroll. At a `skill` of 100, a sharp weapon bites twice as deep one time in eight. */
export function blowRoll(attacker: Character, { fists = '1d4', skill = 100 } = {}): number {
  const { dice } = attacker.world;
  const weapon = attacker.worn('wield');
  const roll = attacker instanceof Mob ? mobRoll(attacker) : dice.roll(weapon ? weaponDice(weapon) : fists);
  const luck = weapon?.is('sharp') ? dice.between(1, 100) : Infinity;
  return luck <= skill / 8 ? Math.floor(roll * (2 + luck / 50)) : roll;
}

export function mobRoll(mob: Mob): number {
  const { dice } = mob.world;
  const { armedFactor, bonusIsDamroll } = meaningsOf(mob);
  const weapon = mob.worn('wield');
  if (weapon && armedFactor === undefined) return dice.roll(weaponDice(weapon));
  const roll = dice.roll(mobDice(mob)) - (bonusIsDamroll === 'once' ? mobDamroll(mob) : 0);
  return roll * ((weapon && armedFactor) ?? 1);
}

export function weaponDice(item: Item): string {
  return item.data.damage ?? meaningsOf(item).weaponDice(item.state.level);
}

export function averageDamage(weapon: Item): number {
  return averageRoll(weaponDice(weapon));
}

export function protection(item: Item): number {
  const { data, state } = item;
  return data.type === 'armor'
    ? (data.armor ?? meaningsOf(item).protection(state.level))
    : (state.own?.armor ?? 0);
}

/** `coverage` is how many times each slot counts, if not once. */
export function wornArmor({ items }: Character, coverage: Partial<Record<WearSlot, number>>): number {
  let total = 0;
  for (const item of items) if (item.slot) total += protection(item) * (coverage[item.slot] ?? 1);
  return total;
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

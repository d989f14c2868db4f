/** The rules of a game that came from no other server. */
import { clamp } from '../../base/clamp.ts';
import type { WearSlot } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { mastery, mobDamroll, blowRoll, OUTLINED_ARMOR, wornArmor } from '../combat/prowess.ts';
import { vulnerability, wardFactor } from '../combat/resistance.ts';
import { canSee } from '../sight.ts';
import { edge } from '../skills/attributes.ts';
import { reflex } from '../skills/proficiency.ts';
import type { Family } from './family.ts';

const FISTS = '1d3';
/** Armour counts for more where it covers more. */
const COVERAGE: Partial<Record<WearSlot, number>> = { body: 3, head: 2, legs: 2, about: 2, shield: 2 };
/** Each further member adds this much to the whole that is shared. */
const GROUP_BONUS = 0.25;
/** Below this level, death costs nothing. */
const FIRST_COSTLY_DEATH = 5;
/** Of the experience between two levels. */
const SHARE_LOST_BY_DEATH = 0.1;
/** Of full health. */
const SHARE_LOST_TO_POISON = 0.08;

/** A mob's own figure already allows for what it wears. */
function armorClass(character: Character): number {
  let armor = character.stat('armor') - 2 * edge(character, 'dex');
  if (character.affectedBy('faerie_fire')) armor += OUTLINED_ARMOR;
  return character instanceof Mob ? armor : armor - wornArmor(character, COVERAGE);
}

function hitBonus(character: Character): number {
  return character.stat('hitroll') + Math.trunc((edge(character, 'str') + edge(character, 'dex')) / 3);
}

function damageBonus(character: Character): number {
  const own = character instanceof Mob ? mobDamroll(character) : Math.ceil(character.level / 3);
  return character.stat('damroll') + Math.trunc(edge(character, 'str') / 2) + own;
}

export const MOONKEEP: Family = {
  opensWithRound: false,
  armorClass,
  hitBonus,
  damageBonus,
  chanceToSave: (victim, level) =>
    Math.min(95, 35 + 4 * (victim.level - level) - 3 * victim.stat('saves') + edge(victim, 'lck')),
  harmOfPoison: (victim) => Math.ceil(victim.stat('max_hit') * SHARE_LOST_TO_POISON),

  extraBlows: (character) =>
    character instanceof Mob
      ? [['second attack', 2 * (character.level - 1)]]
      : [
          ['second attack', reflex(character, 'second attack') * 0.7],
          ['third attack', reflex(character, 'third attack') * 0.5],
        ],

  speed(character) {
    const slowed = character.affectedBy('slow') && character.world.dice.chance(50);
    return Number(character.affectedBy('haste')) - Number(slowed);
  },

  chanceToHit(attacker, victim, seen) {
    if (!victim.awake) return 100;
    const training = attacker instanceof Mob ? 66 + 0.65 * attacker.level : 84 + 1.4 * attacker.level;
    const chance = training + 2 * hitBonus(attacker) - (100 - armorClass(victim)) / 4 - (seen ? 0 : 20);
    return clamp(chance, 15, 95);
  },

  chanceToDefend(victim, attacker, defence) {
    if (defence === 'shield block' || victim.position !== 'standing') return undefined;
    const known = reflex(victim, defence);
    if (known === 0 || (defence === 'parry' && !victim.worn('wield')) || !canSee(victim, attacker))
      return undefined;
    return Math.min(40, known / 6 + edge(victim, 'dex') / 2 + (victim.level - attacker.level) / 2);
  },

  rollDamage(attacker) {
    const roll = blowRoll(attacker, { fists: FISTS });
    const enhancement = attacker instanceof Mob ? 1 : 1 + reflex(attacker, 'enhanced damage') / 400;
    return Math.max(1, Math.round((roll + damageBonus(attacker)) * enhancement));
  },

  felt({ amount, kinds }, attacker, victim) {
    const force =
      amount * (victim instanceof Mob && !(attacker instanceof Mob) ? mastery(attacker.level) : 1);
    return Math.ceil(force * vulnerability(victim, kinds) * wardFactor(victim, attacker));
  },

  experienceForLevel: (level) => 150 * level * (level - 1),

  /** Shared by level, and judged by the strongest, so that a veteran cannot carry a novice up the levels. */
  experienceForKill(player, victim, party) {
    const levels = party.map(({ level }) => level);
    const strongest = Math.max(...levels);
    const challenge = clamp(1 + (victim.level - strongest) / (6 + strongest / 5), 0, 2);
    const whole = Math.round((10 + 15 * victim.level) * challenge) * (1 + GROUP_BONUS * (party.length - 1));
    return Math.round((whole * player.level) / levels.reduce((sum, level) => sum + level, 0));
  },

  costOfDeath: (level, _progress, span) => (level < FIRST_COSTLY_DEATH ? 0 : span * SHARE_LOST_BY_DEATH),
  levelAllowance: 5,

  /**
   * Charisma moves the asking price by up to a tenth, but never below the thing's worth. The offer is never above
   * that, so carrying goods between shops makes no gold.
   */
  asked({ customer, terms, worth }) {
    const discount = clamp(customer.stat('cha') - 13, -10, 10);
    return Math.ceil((worth * Math.max(100, terms.markup - discount)) / 100);
  },
  offered: ({ terms, worth }) => Math.floor((worth * Math.min(100, terms.offer)) / 100),
};

import { clamp } from '../../base/clamp.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { blowRoll } from '../combat/prowess.ts';
import { vulnerability, wardFactor } from '../combat/resistance.ts';
import {
  armorClass,
  callingOf,
  chanceToRoll,
  classThac0,
  damroll,
  learned,
  lookUp,
  percentOf,
  roughly,
  sameInStock,
  savingChance,
  STRENGTH_TO_HARM,
  STRENGTH_TO_HIT,
  thac0At,
} from './diku.ts';
import type { Family } from './family.ts';

const ROUNDS_IN_A_TICK = 10;
const THAC0_AT_32 = new Map(Object.entries({ mage: 10, cleric: 12, thief: 8, warrior: 6 }));

const hitBonus = (character: Character) =>
  character.stat('hitroll') + lookUp(STRENGTH_TO_HIT, character, 'str');
const damageBonus = (character: Character) => damroll(character, STRENGTH_TO_HARM);

export const MERC: Family = {
  opensWithRound: true,
  recoveryInFight: ({ level }) => (1.5 * level) / ROUNDS_IN_A_TICK,
  armorClass,
  hitBonus,
  damageBonus,
  chanceToSave: savingChance,
  harmOfPoison: () => 2,

  extraBlows: (character) =>
    character instanceof Mob
      ? [
          ['second attack', character.level - 1],
          ['third attack', character.level - 1],
          ['fourth attack', character.level / 2 - 1],
        ]
      : [
          ['second attack', learned(character, 'second attack') / 2 - 1],
          ['third attack', learned(character, 'third attack') / 4 - 1],
        ],
  speed: (character) => Number(character.affectedBy('haste')),

  chanceToHit(attacker, victim, seen) {
    const thac0 =
      attacker instanceof Mob
        ? thac0At(attacker.level, [20, 0])
        : thac0At(attacker.level, classThac0(attacker, [18, THAC0_AT_32.get(callingOf(attacker)) ?? 8]));
    const armor = Math.max(-15, Math.trunc(armorClass(victim) / 10)) - (seen ? 0 : 4);
    return chanceToRoll(thac0 - hitBonus(attacker) - armor);
  },

  chanceToDefend(victim, attacker, defence) {
    if (defence === 'shield block' || !victim.awake) return undefined;
    const seniority = victim.level - attacker.level - 1;
    if (victim instanceof Mob) return Math.min(60, 2 * victim.level) + seniority;
    return defence === 'parry' && !victim.worn('wield')
      ? undefined
      : learned(victim, defence) / 2 + seniority;
  },

  rollDamage(attacker, victim) {
    const roll = blowRoll(attacker);
    const blow = percentOf(roll + damageBonus(attacker), 100 + learned(attacker, 'enhanced damage'));
    return Math.max(1, victim.awake ? blow : 2 * blow);
  },

  felt: ({ amount, kinds }, attacker, victim) =>
    Math.floor(amount * wardFactor(victim, attacker) * vulnerability(victim, kinds)),

  moves: {
    onHit: ({ level, world: { dice } }) => [
      ...(dice.chance(level / 2 - 1) ? [{ disarms: true } as const] : []),
      ...(dice.chance(level / 2 - 1) ? [{ holds: 2 }] : []),
    ],
  },

  experienceForLevel: (level, _calling, base = 1000) => base * level,

  experienceForKill(player, victim, party) {
    const gap = player.alignment - victim.alignment;
    const zeal = gap > 500 ? 1.25 : gap < -500 ? 1 : 0.75;
    const whole = (300 - 50 * clamp(player.level - victim.level, -3, 6)) * zeal;
    return Math.floor(roughly(player, whole) / party.length);
  },

  costOfDeath: (_level, progress) => progress / 2,
  levelAllowance: 0,

  asked: ({ terms, worth }) => percentOf(worth, terms.markup),
  offered: (haggle) => (sameInStock(haggle).length > 0 ? 0 : percentOf(haggle.worth, haggle.terms.offer)),
};

/** As in ROM 2.4. */
import { clamp } from '../../base/clamp.ts';
import type { DamageKind } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';
import { blowRoll, mobRoll } from '../combat/prowess.ts';
import { isSo, wardFactor } from '../combat/resistance.ts';
import { canSee } from '../sight.ts';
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
  thac0At,
  uses,
} from './diku.ts';
import type { Defence, Family } from './family.ts';
import { ROM_FORCES, ROM_REPERTOIRES, ROM_SORCERIES } from './repertoires.ts';
import { isFast, romMoves, weaponSkill } from './rom-moves.ts';

const ROUNDS_IN_A_TICK = 20;
const STRENGTH_TO_HIT = [-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6];
const STRENGTH_TO_HARM = [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9];
/** A mob goes by the first of these that is among its flags. */
const THAC0_AT_32 = [
  ['warrior', -10],
  ['thief', -4],
  ['cleric', 2],
  ['mage', 6],
] as const;
const PHYSICAL: readonly DamageKind[] = ['slash', 'pierce', 'blunt'];
/** By how far the victim's level is above the killer's, from -9 to 4. */
const BASE_EXPERIENCE = [1, 2, 5, 9, 11, 22, 33, 50, 66, 83, 99, 121, 143, 165];

const hitBonus = (character: Character) =>
  character.stat('hitroll') + lookUp(STRENGTH_TO_HIT, character, 'str');
const damageBonus = (character: Character) => damroll(character, STRENGTH_TO_HARM);
/** Of a blow's full effect. An expert does better than 100. */
const handling = (attacker: Character) => 20 + weaponSkill(attacker);

type Reflex = Defence | 'second attack' | 'third attack' | 'enhanced damage';

const MOB_SKILLS: Record<Reflex, (mob: Mob) => number> = {
  parry: (mob) => (uses(mob, 'parry') ? 2 * mob.level : 0),
  dodge: (mob) => (uses(mob, 'dodge') ? 2 * mob.level : 0),
  'shield block': (mob) => 10 + 2 * mob.level,
  'second attack': (mob) => (mob.is('warrior') || mob.is('thief') ? 10 + 3 * mob.level : 0),
  'third attack': (mob) => (mob.is('warrior') ? 4 * mob.level - 40 : 0),
  'enhanced damage': () => 0,
};

function skillIn(character: Character, name: Reflex): number {
  const known = character instanceof Mob ? MOB_SKILLS[name](character) : learned(character, name);
  const isDazed = character.dazedUntil > character.world.clock.pulse;
  return clamp(isDazed ? Math.floor((2 * known) / 3) : known, 0, 100);
}

function thac0Of(attacker: Character): number {
  const isOf = (calling: (typeof THAC0_AT_32)[number][0]) =>
    attacker instanceof Mob ? attacker.is(calling) : callingOf(attacker) === calling;
  const at32 = THAC0_AT_32.find(([calling]) => isOf(calling))?.[1] ?? -4;
  let thac0 = thac0At(attacker.level, classThac0(attacker, [20, at32]));
  if (thac0 < 0) thac0 = Math.trunc(thac0 / 2);
  if (thac0 < -5) thac0 = -5 + Math.trunc((thac0 + 5) / 2);
  const skill = handling(attacker);
  return thac0 - Math.trunc((hitBonus(attacker) * skill) / 100) + Math.trunc((100 - skill) / 20);
}

function roll(attacker: Character, skill: number): number {
  const { dice } = attacker.world;
  const weapon = attacker.worn('wield');
  if (weapon) {
    const wielded = percentOf(blowRoll(attacker, { skill }), skill);
    return attacker.worn('shield') ? wielded : percentOf(wielded, 110);
  }
  if (attacker instanceof Mob) return mobRoll(attacker);
  return dice.between(1 + percentOf(4, skill), percentOf(Math.floor((2 * attacker.level) / 3), skill));
}

/** What is said of the very kind outweighs what is said of magic, which covers all but cuts, thrusts and knocks. */
function resistance(victim: Character, [kind]: readonly DamageKind[]): number {
  if (!kind) return 1;
  const toward = (one: DamageKind) => {
    if (isSo(victim, 'immune', [one])) return 0;
    if (isSo(victim, 'resistant', [one])) return 2 / 3;
    return isSo(victim, 'susceptible', [one]) ? 1.5 : undefined;
  };
  return toward(kind) ?? (PHYSICAL.includes(kind) ? undefined : toward('magic')) ?? 1;
}

const halvedAbove = (amount: number, knee: number) =>
  amount > knee ? knee + Math.floor((amount - knee) / 2) : amount;

/** Opposites are worth more, and one's own kind less. */
function zeal({ alignment: own }: Player, victim: Mob): number {
  const other = victim.alignment;
  if (victim.is('noalign')) return 1;
  if (Math.abs(own) <= 200) return Math.abs(other) > 500 ? 4 / 3 : Math.abs(other) < 200 ? 1 / 2 : 1;
  const likeness = other * Math.sign(own);
  if (Math.abs(own) <= 500)
    return likeness < -500 ? 6 / 5 : likeness > 750 ? 1 / 2 : likeness > 0 ? 3 / 4 : 1;
  const steps = own > 0 ? [4 / 3, 5 / 4, 1 / 4, 1 / 2, 3 / 4] : [5 / 4, 11 / 10, 1 / 2, 3 / 4, 9 / 10];
  const tests = [likeness < -750, likeness < -500, likeness > 750, likeness > 500, likeness > 250];
  return steps[tests.indexOf(true)] ?? 1;
}

/** Novices gain faster and veterans slower, as do those who have played few hours for their level. */
function pace({ level, profile }: Player): number {
  const stage = level < 6 ? 10 / (level + 4) : level > 35 ? 15 / (level - 25) : 1;
  const quarterHours = Math.floor(profile.playedMs / 900_000 / level);
  return (stage * Math.max(clamp(quarterHours, 2, 12), 15 - level)) / 12;
}

export const ROM: Family = {
  opensWithRound: true,
  recoveryInFight: ({ level }) => Math.floor((5 + level) / 3) / ROUNDS_IN_A_TICK,
  forces: ROM_FORCES,
  sorceries: ROM_SORCERIES,
  repertoires: ROM_REPERTOIRES,
  armorClass,
  hitBonus,
  damageBonus,
  chanceToSave: (victim, level) => savingChance(victim, level, 2),
  harmOfPoison: (_victim, level) => Math.floor(level / 10) + 1,

  extraBlows(character) {
    const slowed = character.affectedBy('slow') && !uses(character, 'fast');
    return [
      ['second attack', skillIn(character, 'second attack') / (slowed ? 4 : 2) - 1],
      ['third attack', slowed ? 0 : skillIn(character, 'third attack') / 4 - 1],
    ];
  },
  speed: (character) =>
    Number(character.affectedBy('slow') ? character.affectedBy('haste') : isFast(character)),
  alsoStrikes: (character) =>
    uses(character, 'area_attack')
      ? character.room.characters.filter(
          (other) => other.opponent === character && other !== character.opponent,
        )
      : [],

  chanceToHit(attacker, victim, seen) {
    let armor = Math.trunc(armorClass(victim) / 10);
    if (armor < -15) armor = -15 + Math.trunc((armor + 15) / 5);
    const exposure = victim.position === 'standing' ? 0 : victim.awake ? 4 : 10;
    return chanceToRoll(thac0Of(attacker) - (armor + exposure - (seen ? 0 : 4)));
  },

  chanceToDefend(victim, attacker, defence) {
    if (!victim.awake) return undefined;
    const seniority = victim.level - attacker.level - 1;
    const skill = skillIn(victim, defence);
    if (defence === 'shield block') return victim.worn('shield') ? skill / 5 + 3 + seniority : undefined;
    if (defence === 'dodge') return skill / (canSee(victim, attacker) ? 2 : 4) + seniority;
    const isArmed = victim.worn('wield') !== undefined;
    if (!isArmed && !(victim instanceof Mob)) return undefined;
    // It is the attacker's sight that ROM asks about here.
    return skill / (isArmed ? 2 : 4) / (canSee(attacker, victim) ? 1 : 2) + seniority;
  },

  rollDamage(attacker, victim) {
    const skill = handling(attacker);
    let blow = roll(attacker, skill);
    const luck = attacker.world.dice.between(1, 100);
    if (luck <= skillIn(attacker, 'enhanced damage')) blow += 2 * Math.floor((blow * luck) / 300);
    if (victim.position !== 'standing') blow = percentOf(blow, victim.awake ? 150 : 200);
    return Math.max(1, blow + Math.trunc((damageBonus(attacker) * Math.min(100, skill)) / 100));
  },

  felt({ amount, kinds }, attacker, victim) {
    const softened = halvedAbove(halvedAbove(Math.floor(amount), 35), 80);
    const warded = softened > 1 ? Math.floor(softened * wardFactor(victim, attacker)) : softened;
    const factor = resistance(victim, kinds);
    return factor < 1 ? Math.ceil(warded * factor) : Math.floor(warded * factor);
  },

  moves: { afterRound: romMoves },
  experienceForLevel: (level, _calling, base = 1000) => base * level,

  experienceForKill(player, victim, party) {
    const gap = victim.level - player.level;
    const base = gap > 4 ? 80 + 20 * gap : (BASE_EXPERIENCE[gap + 9] ?? 0);
    const levels = party.reduce((sum, { level }) => sum + level, 0);
    const whole = roughly(player, base * zeal(player, victim) * pace(player));
    return Math.floor((whole * player.level) / Math.max(1, levels - 1));
  },

  costOfDeath: (_level, progress) => (2 * progress) / 3 - 50,
  levelAllowance: 0,

  asked: ({ terms, worth }) => percentOf(worth, terms.markup),
  offered: (haggle) =>
    sameInStock(haggle).reduce(
      (price, item) => percentOf(price, item.is('inventory') ? 50 : 75),
      percentOf(haggle.worth, haggle.terms.offer),
    ),
};

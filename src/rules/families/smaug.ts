/** As in SmaugFUSS, for a character who uses the ordinary fighting style. */
import { clamp } from '../../base/clamp.ts';
import { parseDice } from '../../content/dice-notation.ts';
import { type DamageKind, LEVEL, WEAR_SLOTS } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';
import { mobDice, blowRoll } from '../combat/prowess.ts';
import { isSo, wardFactor } from '../combat/resistance.ts';
import {
  armorClass,
  callingOf,
  chanceToRoll,
  classThac0,
  damroll,
  experienceBaseOf,
  learned,
  lookUp,
  percentOf,
  roughly,
  sameInStock,
  savingChance,
  STRENGTH_TO_HARM,
  STRENGTH_TO_HIT,
  thac0At,
  uses,
} from './diku.ts';
import type { Family, Haggle, Harm } from './family.ts';
import { SMAUG_FORCES, SMAUG_REPERTOIRES, SMAUG_SORCERIES } from './repertoires.ts';
import { SMAUG_MOVES } from './smaug-moves.ts';

const ROUNDS_IN_A_TICK = 70 / 3;
const STOCK_CLASSES = new Map(
  Object.entries({
    mage: { thac0: 10, base: 1250 },
    cleric: { thac0: 12, base: 900 },
    thief: { thac0: 8, base: 750 },
    warrior: { thac0: 6, base: 1150 },
    vampire: { thac0: 7, base: 1500 },
    druid: { thac0: 7, base: 1350 },
    ranger: { thac0: 6, base: 1125 },
    augurer: { thac0: 7, base: 1350 },
    paladin: { thac0: 6, base: 1500 },
    nephandi: { thac0: 9, base: 1400 },
    savage: { thac0: 6, base: 1000 },
  }),
);
const stockClass = (calling: string) => STOCK_CLASSES.get(calling) ?? { thac0: 8, base: 1000 };

const WEAPON_SKILLS = new Map(
  Object.entries({
    pugilism: 'hit suction bite blast',
    'long blades': 'slash slice',
    'short blades': 'pierce stab',
    'flexible arms': 'whip',
    'talonous arms': 'claw',
    bludgeons: 'pound crush',
    'missile weapons': 'bolt arrow dart stone pea',
  }).flatMap(([skill, attacks]) => attacks.split(' ').map((attack) => [attack, skill] as const)),
);
/** Other blows that we call blunt are of no kind there. */
const BLUDGEONING = ['pound', 'crush', 'stone', 'pea'];
/** What a calm mind is worth. A mob's always is, and a healthy player's luck drifts between 0 and 10. */
const CALM = { hitroll: 2, mobLuck: 10, playerLuck: 5 };
const EXTRA_BLOWS = [
  ['second attack', 1.5],
  ['third attack', 2],
  ['fourth attack', 3],
  ['fifth attack', 4],
] as const;
const BODY_PARTS = WEAR_SLOTS.filter((slot) => slot !== 'float');
const SHIELDS = ['fireshield', 'iceshield', 'shockshield'] as const;
/** From the seconds played for each level, the share of experience that is given. It slows those who rush. */
const PACE = [
  [20_000, 5 / 4],
  [16_000, 3 / 4],
  [10_000, 1 / 2],
  [5000, 1 / 4],
  [3500, 1 / 8],
  [2000, 1 / 16],
] as const;

const hitBonus = (character: Character) =>
  character.stat('hitroll') + lookUp(STRENGTH_TO_HIT, character, 'str') + CALM.hitroll;
const damageBonus = (character: Character) => damroll(character, STRENGTH_TO_HARM);

/** What is added to any chance that a character takes. */
const fortuneOf = (character: Character) =>
  character.stat('lck') - 13 + (character instanceof Mob ? CALM.mobLuck : CALM.playerLuck);

/** From -5 to 5. */
function weaponBonus(attacker: Character): number {
  const weapon = attacker instanceof Mob || attacker.level <= 5 ? undefined : attacker.worn('wield');
  const skill = weapon && WEAPON_SKILLS.get(weapon.data.attack ?? 'hit');
  return skill ? Math.trunc((learned(attacker, skill, 50) - 50) / 10) : 0;
}

function resistance(victim: Character, kind: DamageKind): number {
  if (isSo(victim, 'immune', [kind])) return 0;
  return (
    1 - 0.2 * Number(isSo(victim, 'resistant', [kind])) + 0.2 * Number(isSo(victim, 'susceptible', [kind]))
  );
}

function felt({ amount, noun, kinds }: Harm, attacker: Character, victim: Character): number {
  const resisted = kinds
    .filter((kind) => kind !== 'blunt' || BLUDGEONING.includes(noun))
    .reduce((left, kind) => Math.floor(left * resistance(victim, kind)), amount);
  const most = Math.max(1, attacker.level) * (noun === 'backstab' ? 80 : 40);
  const warded = Math.floor(Math.min(resisted, most) * wardFactor(victim, attacker));
  if (warded <= 10) return warded;
  // A hard blow falls on some part of the body, which is either covered or not.
  const slot = victim.world.dice.pick(BODY_PARTS);
  return warded + (slot && victim.worn(slot) ? -5 : 5);
}

function worthOf(mob: Mob): number {
  const { level } = mob;
  const { count, sides } = parseDice(mobDice(mob));
  const plain =
    5 * level ** 3 +
    mob.stat('max_hit') -
    2 * (mob.stat('armor') - 50) +
    50 * (count * sides + damageBonus(mob)) +
    10 * level * hitBonus(mob);
  const shields = SHIELDS.filter((shield) => mob.affectedBy(shield)).length;
  return clamp(plain * (mob.affectedBy('sanctuary') ? 2.5 : 1) * 2.2 ** shields, 20, 500_000);
}

function paceOf({ level, profile }: Player): number {
  if (level <= 5) return 1;
  return PACE.find(([seconds]) => profile.playedMs / 1000 / level > seconds)?.[1] ?? 1 / 32;
}

const experienceForLevel: Family['experienceForLevel'] = (level, calling, base = stockClass(calling).base) =>
  base * Math.max(0, level - 1) ** 3;

/** The percentage points by which the customer's charm, less any show of wealth, moves a price. */
function favour({ customer }: Haggle): number {
  return customer.stat('cha') - 13 - (customer.gold > customer.level ** 2 * 100_000 ? 15 : 0);
}

export const SMAUG: Family = {
  opensWithRound: true,
  recoveryInFight: ({ level }) => (1.5 * level) / ROUNDS_IN_A_TICK,
  forces: SMAUG_FORCES,
  sorceries: SMAUG_SORCERIES,
  repertoires: SMAUG_REPERTOIRES,
  armorClass,
  hitBonus,
  damageBonus,
  chanceToSave: (victim, level) =>
    savingChance(victim, victim instanceof Mob && level > 10 ? level - 5 : level) + fortuneOf(victim),
  harmOfPoison: () => 6,

  extraBlows(character) {
    const { level } = character;
    const isMob = character instanceof Mob;
    const blows = EXTRA_BLOWS.map(([skill, divisor]): [string, number] => [
      skill,
      (isMob ? level : learned(character, skill) / divisor) - 1,
    ]);
    if (isMob) blows.push(['sixth attack', level / 2 - 1]);
    if (character.worn('dual_wield'))
      blows.push(['dual wield', (isMob ? level : learned(character, 'dual wield')) - 1]);
    return blows;
  },
  speed: (character) => Number(character.affectedBy('haste')),

  chanceToHit(attacker, victim, seen) {
    const thac0 =
      attacker instanceof Mob
        ? thac0At(attacker.level, [attacker.data.thac0 ?? 0, 0])
        : thac0At(attacker.level, classThac0(attacker, [18, stockClass(callingOf(attacker)).thac0]));
    const armor = Math.max(-19, Math.trunc(armorClass(victim) / 10)) - (seen ? 0 : 4) + weaponBonus(attacker);
    return chanceToRoll(thac0 - hitBonus(attacker) - armor);
  },

  chanceToDefend(victim, attacker, defence) {
    if (defence === 'shield block' || !victim.awake) return undefined;
    const fortune = victim.level - attacker.level + fortuneOf(victim);
    if (victim instanceof Mob)
      return uses(victim, defence) ? Math.min(60, 2 * victim.level) + fortune : undefined;
    return defence === 'parry' && !victim.worn('wield') ? undefined : learned(victim, defence) / 2 + fortune;
  },

  rollDamage(attacker, victim) {
    const roll = blowRoll(attacker);
    const plain = roll + damageBonus(attacker) + Math.trunc(weaponBonus(attacker) / 4);
    const blow = plain + Math.trunc((plain * learned(attacker, 'enhanced damage')) / 120);
    return Math.max(1, victim.awake ? blow : 2 * blow);
  },

  felt,
  moves: SMAUG_MOVES,
  experienceForLevel,

  experienceForKill(player, victim, party) {
    const gap = player.alignment - victim.alignment;
    const zeal = Math.abs(gap) > 990 ? 1.25 : player.alignment > 300 && gap < 250 ? 0.75 : 1;
    const challenge = clamp(victim.level - player.level + 10, 0, 13) / 10;
    const whole = roughly(player, worthOf(victim) * challenge * zeal) * paceOf(player);
    const total = (level: number) =>
      experienceForLevel(level, player.profile.class, experienceBaseOf(player));
    return Math.floor(Math.min(whole, total(player.level + 1) - total(player.level)) / party.length);
  },

  costOfDeath: (_level, progress) => progress / 2,
  levelAllowance: 0,

  /** Novices pay less than veterans, twice over. */
  asked(haggle) {
    const { terms, worth } = haggle;
    const level = Math.min(haggle.customer.level, LEVEL.avatar);
    const markup = terms.markup - favour(haggle) + Math.trunc((Math.max(5, level) - 20) / 2);
    return percentOf(percentOf(worth, Math.max(terms.offer + 1, markup)), 80 + level);
  },

  offered(haggle) {
    const { terms, worth } = haggle;
    if (sameInStock(haggle).length > 0) return 0;
    return percentOf(worth, Math.max(0, Math.min(terms.markup - 1, terms.offer + favour(haggle))));
  },
};

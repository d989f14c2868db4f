/** A ROM mob's offensive flags. All fighters are taken to be of middling size, and unburdened. */
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { armorClass, learned, uses } from './diku.ts';
import type { Harm, CombatMove } from './family.ts';

/** As far as practice takes a skill. A game whose data has no skills for weapons gives everyone this much. */
const ADEPT = 75;

export const isFast = (character: Character) => character.affectedBy('haste') || uses(character, 'fast');

export function weaponSkill(character: Character): number {
  const { level } = character;
  const weapon = character.worn('wield');
  const name = weapon ? weapon.data.skill : 'hand to hand';
  // ROM's exotic weapons need no skill, but one from elsewhere only lacks the word.
  if (!name) return weapon?.prototype.area?.data.family === 'rom' ? Math.min(100, 3 * level) : ADEPT + 5;
  if (character instanceof Mob) return Math.min(100, 40 + Math.floor(level * (weapon ? 2.5 : 2)));
  return learned(character, name, weapon ? ADEPT : 0);
}

const training = ({ level }: Mob, atFirst: number) => Math.min(100, atFirst + 3 * level);
const knock = (noun: string, amount: number): Harm => ({ amount, noun, kinds: ['blunt'] });

/** What speed adds to a mob's chance. `penalty` is for an opponent who is fast. */
const haste = (mob: Mob, opponent: Character, penalty: number) =>
  (isFast(mob) ? 10 : 0) - (isFast(opponent) ? penalty : 0);

type Attempt = (mob: Mob, opponent: Character) => CombatMove | undefined;

const bash: Attempt = (mob, opponent) => {
  if (!uses(mob, 'bash')) return undefined;
  const { dice } = mob.world;
  const bodies = mob.stat('str') - (opponent.stat('dex') * 4) / 3 - armorClass(opponent) / 25;
  const force = training(mob, 10) + bodies + haste(mob, opponent, 30) + mob.level - opponent.level;
  const chance = force - 3 * Math.max(0, learned(opponent, 'dodge') - force);
  if (!dice.chance(chance - 1)) return { harm: knock('bash', 0), rests: 3 };
  return { harm: knock('bash', dice.between(2, 6 + chance / 20)), dazes: 3, rests: 2 };
};

const berserk: Attempt = (mob) => {
  if (!uses(mob, 'berserk') || mob.affects.some(({ source }) => source === 'berserk')) return undefined;
  const { level } = mob;
  if (!mob.world.dice.chance(training(mob, 0) + 34 - mob.healthPercent / 2)) return { rests: 3 };
  const fury = Math.max(1, Math.floor(level / 5));
  const modifiers = { hitroll: fury, damroll: fury, armor: 10 * fury };
  const affect = { source: 'berserk', level, ticks: 1 + Math.floor(level / 8), modifiers };
  return { rage: { affect, heals: 2 * level }, rests: 1 };
};

const disarm: Attempt = (mob, opponent) => {
  const isArmed = mob.worn('wield') !== undefined;
  const knowsHow = uses(mob, 'disarm') || (isArmed && (mob.is('warrior') || mob.is('thief')));
  if (!knowsHow || !opponent.worn('wield')) return undefined;
  const grip = (Math.min(100, 40 + 2.5 * mob.level) / 2 - weaponSkill(opponent)) / 2;
  const bodies = mob.stat('dex') - 2 * opponent.stat('str') + 2 * (mob.level - opponent.level);
  const chance = (training(mob, 20) * weaponSkill(mob)) / (isArmed ? 100 : 150) + grip + bodies;
  return mob.world.dice.chance(chance - 1) ? { disarms: true, rests: 2 } : { rests: 2 };
};

const kick: Attempt = (mob) => {
  if (!uses(mob, 'kick')) return undefined;
  const { dice } = mob.world;
  return {
    harm: knock('kick', dice.chance(training(mob, 10) - 1) ? dice.between(1, mob.level) : 0),
    rests: 1,
  };
};

const trip: Attempt = (mob, opponent) => {
  if (!uses(mob, 'trip') || opponent.affectedBy('flying')) return undefined;
  const { dice } = mob.world;
  const bodies = mob.stat('dex') - 1.5 * opponent.stat('dex') + 2 * (mob.level - opponent.level);
  if (!dice.chance(training(mob, 10) + bodies + haste(mob, opponent, 20) - 1))
    return { harm: knock('trip', 0), rests: 2 };
  return { harm: knock('trip', dice.between(2, 6)), dazes: 2, rests: 2 };
};

/** One of nine things is tried each round, and the others do nothing. */
const ATTEMPTS = [bash, berserk, disarm, kick, trip];

export function romMoves(mob: Mob, opponent: Character): CombatMove[] {
  const { dice, clock } = mob.world;
  const move = mob.busyUntil > clock.pulse ? undefined : ATTEMPTS[dice.between(0, 8)]?.(mob, opponent);
  return move ? [move] : [];
}

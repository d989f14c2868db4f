/** A SMAUG mob's attacks and defences. */
import type { Character } from '../../world/character.ts';
import type { Mob } from '../../world/mob.ts';
import { kindOfAttack } from '../combat/prowess.ts';
import { uses } from './diku.ts';
import type { FightRules, CombatMove } from './family.ts';

const BODILY = ['bite', 'claw', 'tail', 'sting', 'punch', 'kick', 'trip'] as const;
const SKILL_PERCENT = 84;

/** The server draws among all the kinds that there are, and gives up after some tries. So a short list is often missed. */
function draw<Choice>(mob: Mob, known: readonly Choice[], kinds: number, tries: number): Choice | undefined {
  const { dice } = mob.world;
  if (known.length === 0 || !dice.chance(100 * (1 - (1 - known.length / kinds) ** tries))) return undefined;
  return dice.pick(known);
}

function bodily(mob: Mob, noun: string): CombatMove {
  const { dice } = mob.world;
  const amount = dice.chance(SKILL_PERCENT) ? dice.between(1, mob.level) : 0;
  return { harm: { amount, noun, kinds: [kindOfAttack(noun)] } };
}

function instead(mob: Mob): CombatMove[] {
  if (!mob.data.tactics || !mob.world.dice.chance(mob.worn('wield') ? 25 : 50)) return [];
  const tactic = draw(
    mob,
    BODILY.filter((one) => uses(mob, one)),
    BODILY.length,
    18,
  );
  if (!tactic) return [];
  // A blow that is given up for a trip is simply lost.
  return [tactic === 'trip' ? {} : bodily(mob, tactic)];
}

function onHit(mob: Mob, opponent: Character): CombatMove[] {
  const { level, world } = mob;
  const moves: CombatMove[] = [];
  if (uses(mob, 'disarm') && level > 9 && world.dice.chance(level / 3 - 1)) {
    if (mob.worn('wield') || world.dice.chance(50)) moves.push({ disarms: true });
  }
  const aloft = opponent.affectedBy('flying') || opponent.affectedBy('floating');
  if (uses(mob, 'trip') && level > 5 && !aloft && world.dice.chance(level / 2 - 1)) moves.push({ holds: 2 });
  return moves;
}

function afterRound(mob: Mob): CombatMove[] {
  const { level, world, data } = mob;
  const attacks = [...(data.attack_spells ?? []), ...(uses(mob, 'bash') ? ['bash'] : [])];
  const attack = world.dice.chance(30 + level / 4) && draw(mob, attacks, 25, 11);
  const defence = world.dice.chance(49 + level / 4) && draw(mob, data.defence_spells ?? [], 23, 11);
  const moves: CombatMove[] = [];
  if (attack === 'bash') moves.push(bodily(mob, attack));
  else if (attack) moves.push({ spell: { name: attack, on: 'opponent' } });
  if (defence && !mob.affects.some(({ source }) => source === defence))
    moves.push({ spell: { name: defence, on: 'self' } });
  return moves;
}

export const SMAUG_MOVES: FightRules['moves'] = { instead, onHit, afterRound };

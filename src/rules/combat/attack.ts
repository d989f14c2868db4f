import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { die } from './death.ts';
import { engage } from './fighting.ts';

function damageDice(attacker: Character): string {
  const weapon = attacker.worn('wield');
  if (attacker instanceof Mob) return attacker.data.damage ?? `1d${2 + attacker.level}`;
  return weapon ? (weapon.data.damage ?? `1d${6 + weapon.state.level}`) : '1d4+1';
}

/** Wounds the victim, and kills it if that was its last hit point. */
export function hurt(victim: Character, amount: number, attacker?: Character): void {
  victim.hit -= amount;
  if (victim.hit <= 0) die(victim, attacker);
}

function strike(attacker: Character, victim: Character): void {
  const { dice } = attacker.world;
  const scene = { actor: attacker, victim };
  engage(attacker, victim);
  engage(victim, attacker);
  const accuracy = 70 + 3 * attacker.level + attacker.stat('hitroll') - (100 - victim.stat('armor')) / 2;
  if (!dice.chance(Math.min(95, Math.max(5, accuracy)))) {
    narrate(scene, { actor: 'You miss $N.', victim: '$n misses you.', room: '$n misses $N.' });
    return;
  }
  narrate(scene, { actor: 'You hit $N.', victim: '$n hits you.', room: '$n hits $N.' });
  hurt(victim, Math.max(1, dice.roll(damageDice(attacker)) + attacker.stat('damroll')), attacker);
}

/** Starts a fight with a first blow. */
export function attack(attacker: Character, victim: Character): void {
  if (attacker === victim) refuse('You think better of it.');
  if (attacker.room.is('safe')) refuse('No fighting is allowed here.');
  if (victim instanceof Mob && victim.is('pacifist'))
    refuse(`${victim.name} will not be drawn into a fight.`);
  if (attacker instanceof Player && victim instanceof Player) refuse('You may not attack another player.');
  if (!attacker.world.events.allows('attacking', { attacker, victim })) return;
  if (!attacker.gone && attacker.room === victim.room) strike(attacker, victim);
}

export function runCombatRounds(world: World): void {
  const fighters = new Set<Character>();
  world.events.on('fight_started', ({ character }) => fighters.add(character));
  world.clock.every(PULSES.round, () => {
    for (const character of fighters) {
      if (character.opponent) world.events.emit('fight_round', { character, opponent: character.opponent });
      if (character.opponent) strike(character, character.opponent);
      else fighters.delete(character);
    }
  });
}

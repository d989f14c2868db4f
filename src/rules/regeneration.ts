import type { Character } from '../world/character.ts';
import { PULSES } from '../world/clock.ts';
import { Player } from '../world/player.ts';
import type { Position } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';
import { comesOff } from './skills/proficiency.ts';

const POOLS = ['hit', 'mana', 'move'] as const;
const MAXIMUM = { hit: 'max_hit', mana: 'max_mana', move: 'max_move' } as const;
type Pool = (typeof POOLS)[number];
/** The share of each pool that comes back every five seconds. */
export const RECOVERY: Record<Position, number> = {
  standing: 0.03,
  sitting: 0.05,
  resting: 0.07,
  sleeping: 0.1,
};

const QUICKENED_BY: Partial<Record<Pool, string>> = { hit: 'fast healing', mana: 'meditation' };

/** Cursed equipment can lower a maximum, but never to nothing. */
function fullPool(character: Character, pool: Pool): number {
  return Math.max(1, character.stat(MAXIMUM[pool]));
}

export function restore(character: Character): void {
  for (const pool of POOLS) character[pool] = fullPool(character, pool);
}

export function replenish(character: Character, pool: Pool, amount: number): void {
  character[pool] = Math.min(fullPool(character, pool), character[pool] + amount);
}

function recoveryRate(character: Character): number {
  let rate = RECOVERY[character.position];
  if (character.furniture) rate *= 1.5;
  if (character.affectedBy('poison')) rate /= 4;
  if (character instanceof Player && (character.profile.fed === 0 || character.profile.watered === 0))
    rate /= 2;
  return rate;
}

function recover(character: Character): void {
  if (character.opponent) return;
  const rate = recoveryRate(character);
  for (const pool of POOLS) {
    const full = fullPool(character, pool);
    const skill = character[pool] < full && QUICKENED_BY[pool];
    replenish(character, pool, Math.ceil(full * rate * (skill && comesOff(character, skill, 1) ? 1.5 : 1)));
  }
}

/** Players always recover. A mob does from its first wound until it is whole. */
export function runRegeneration(world: World): void {
  const recovering = new Set<Character>();
  world.events.on('entered_game', ({ player }) => {
    for (const arrival of [player, ...player.followers]) recovering.add(arrival);
  });
  world.events.on('wounded', ({ victim }) => recovering.add(victim));
  world.clock.every(PULSES.regeneration, () => {
    world.clock.spread(recovering, PULSES.regeneration, (character) => {
      if (!character.gone) recover(character);
      const whole = !(character instanceof Player) && character.hit >= character.stat('max_hit');
      if (character.gone || whole) recovering.delete(character);
    });
  });
}

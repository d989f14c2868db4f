/** Changes that are made to a character outright, as scripts make them, each within its bounds. */

import { clamp } from '../base/clamp.ts';
import { LEVEL } from '../content/vocabulary.ts';
import type { Affect, Character } from '../world/character.ts';
import { PULSES } from '../world/clock.ts';
import type { Mob } from '../world/mob.ts';
import { Player } from '../world/player.ts';
import { experienceForLevel, gainExperience } from './experience.ts';
import { addAffect } from './magic/affects.ts';
import { refuse } from './refusal.ts';
import { proficiency } from './skills/proficiency.ts';

const MOST_ALLOWANCE = 10_000;
const MOST_AFFECTS = 100;
export const MOST_ROUNDS_HELD = 30;

/** It cannot kill. */
export function setPool(character: Character, pool: 'hit' | 'mana' | 'move', value: number): void {
  character[pool] = clamp(value, pool === 'hit' ? 1 : 0, character.stat(`max_${pool}`));
}

export function setAlignment(character: Character, alignment: number): void {
  character.alignment = clamp(alignment, -1000, 1000);
}

/** A mob has none. */
export function setAllowance(
  character: Character,
  name: 'fed' | 'watered' | 'practices',
  value: number,
): void {
  if (character instanceof Player) character.update({ [name]: clamp(value, 0, MOST_ALLOWANCE) });
}

export function holdCommands(character: Character, rounds: number): void {
  const until = character.world.clock.pulse + Math.min(rounds, MOST_ROUNDS_HELD) * PULSES.round;
  character.busyUntil = Math.max(character.busyUntil, until);
}

/** Only what the player knows already, and never downwards. */
export function raiseProficiency(player: Player, name: string, percent: number): void {
  const known = proficiency(player, name);
  if (known > 0) player.setProficiency(name, Math.max(known, Math.min(100, percent)));
}

export function raiseLevel(player: Player): void {
  if (player.level >= LEVEL.avatar) return;
  gainExperience(
    player,
    Math.max(0, experienceForLevel(player, player.level + 1) - player.profile.experience),
  );
}

export function giveGrudge(mob: Mob, enemy: Player): void {
  mob.world.events.emit('provoked', { mob, enemy });
}

/** In place of any of its name. */
export function imposeAffect(character: Character, affect: Affect): void {
  const { affects, name } = character;
  if (affects.length >= MOST_AFFECTS && !affects.some(({ source }) => source === affect.source))
    refuse(`${name} already has ${MOST_AFFECTS} effects`);
  addAffect(character, affect);
}

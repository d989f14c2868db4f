/** The one place that decides whom a member of staff may act on. */
import { refuse } from '../../rules/refusal.ts';
import type { Character } from '../../world/character.ts';
import type { Player } from '../../world/player.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import type { Roster } from '../../store/roster.ts';
import type { World } from '../../world/world.ts';
import { type CommandCall, type Command, forPlayers } from '../command.ts';
import { findAnywhere } from '../targets.ts';

/** The trust at which each group of powers begins. */
export const RANK = { immortal: LEVEL.immortal, moderator: 53, warden: 56, overseer: 60 } as const;

export function staffCommand(trust: number, command: Omit<Command<Player>, 'category' | 'trust'>): Command {
  return forPlayers({ category: 'staff', position: 'sleeping', trust, ...command });
}

/** A mob that someone has switched into counts as that person. */
export function rankOf(character: Character): number {
  return (character.link?.player ?? character).trust;
}

/** Of a character who may not be playing, or may not exist. */
export function storedRank(world: World, roster: Roster, name: string): number {
  const stored = roster.summary(name);
  return world.players.get(name)?.trust ?? Math.max(stored?.level ?? 0, stored?.trust ?? 0);
}

/** Goes by the trust that the actor can use just now, which is less under `force` or a script. */
export function outranks({ actor, interpreter }: CommandCall, rank: number): boolean {
  return interpreter.trustOf(actor) > rank;
}

export function requirePowerOver(call: CommandCall, rank: number): void {
  if (!outranks(call, rank)) refuse('You have no power over an equal or a superior.');
}

export function requireAnyone(actor: Character, word: string): Character {
  if (word === '') refuse('Say whom you mean.');
  return findAnywhere(actor, word) ?? refuse('There is nobody of that name.');
}

export function requireSubordinate(call: CommandCall, word: string): Character {
  const victim = requireAnyone(call.actor, word);
  requirePowerOver(call, rankOf(victim));
  return victim;
}

/** By whole name only, so that a slip of the finger punishes nobody. */
export function requireSubordinatePlayer(call: CommandCall, name: string): Player {
  const player =
    call.actor.world.findPlayer(name) ?? refuse('Give the whole name of someone who is playing.');
  requirePowerOver(call, player.trust);
  return player;
}

/** `all` is every player of lower trust. */
export function requireSubordinates(call: CommandCall, word: string): Character[] {
  if (word.toLowerCase() !== 'all') return [requireSubordinate(call, word)];
  return [...call.actor.world.players.values()].filter((player) => outranks(call, player.trust));
}

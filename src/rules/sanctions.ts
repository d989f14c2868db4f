/** What staff, and players themselves, can do about a nuisance. */
import type { Character } from '../world/character.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { controllerOf } from './groups/membership.ts';
import { refuse } from './refusal.ts';

/** The person behind a character, who for a mob is whoever has switched into it. */
function personBehind(character: Character): Player | undefined {
  return character instanceof Player ? character : character.link?.player;
}

/** Staff are always heard. A pet speaks for its owner. */
export function ignores(listener: Character, speaker: Character): boolean {
  if (!(listener instanceof Player) || listener.profile.ignoring.length === 0) return false;
  const source = controllerOf(speaker);
  return source instanceof Player && listener.profile.ignoring.includes(source.name) && !isImmortal(source);
}

export function requireUnsilenced(speaker: Character): void {
  if (personBehind(speaker)?.profile.silenced) refuse('The staff have silenced you.');
  if (speaker.link?.flooding) refuse('You are talking too fast, so nobody heard that. Wait a few seconds.');
}

export function enforceFreezes(world: World): void {
  world.events.on('commanding', ({ character, command }) => {
    if (!personBehind(character)?.profile.frozen || command === 'quit') return true;
    character.send('The staff have frozen you. You can do nothing but quit.');
    return false;
  });
}

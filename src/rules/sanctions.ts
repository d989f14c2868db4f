/** What staff, and players themselves, can do about a nuisance. */
import type { Character } from '../world/character.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { refuse } from './refusal.ts';

/** The person behind a character, who for a mob is whoever has switched into it. */
function personBehind(character: Character): Player | undefined {
  return character instanceof Player ? character : character.link?.player;
}

/** Staff are always heard. */
export function ignores(listener: Character, speaker: Character): boolean {
  return (
    listener instanceof Player &&
    speaker instanceof Player &&
    listener.profile.ignoring.includes(speaker.name) &&
    !isImmortal(speaker)
  );
}

export function requireUnsilenced(speaker: Character): void {
  if (personBehind(speaker)?.profile.silenced) refuse('The staff have silenced you.');
}

export function enforceFreezes(world: World): void {
  world.events.on('commanding', ({ character, command }) => {
    if (!personBehind(character)?.profile.frozen || command === 'quit') return true;
    character.send('The staff have frozen you. You can do nothing but quit.');
    return false;
  });
}

import type { Character } from '../../world/character.ts';
import type { Scene } from '../../world/events.ts';
import { placeCharacter } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { leaveFight } from '../combat/fighting.ts';
import { narrate } from '../narration.ts';
import { lookAround } from '../room-view.ts';

export interface MoveMessages {
  /** Templates for the character, the room left and the room entered. */
  told?: string;
  departure?: string;
  arrival?: string;
  details?: Omit<Scene, 'actor'>;
  look?: boolean;
  /** A mob that is `forced` from its place goes back to it. */
  cause?: 'walked' | 'forced';
}

/** Puts a character in a room, whatever stands in the way. Returns whether it is still there once scripts have run. */
export function relocate(
  character: Character,
  room: Room,
  { told, departure, arrival, details, look = true, cause }: MoveMessages = {},
): boolean {
  if (character.gone) return false;
  const from = character.room;
  const to = room.gone ? character.world.startRoom : room;
  const scene = { actor: character, ...details };
  narrate(scene, { actor: told, room: departure });
  leaveFight(character);
  placeCharacter(character, to);
  character.cameFrom = from === character.world.nowhere ? undefined : from;
  narrate(scene, { room: arrival });
  character.world.events.emit('entered_room', { character, from, cause });
  const brief = character instanceof Player && (character.profile.brief || character.link?.hurrying);
  if (look && character.room === to) lookAround(character, { brief });
  return character.room === to;
}

/** For the length of the action, and unnoticed, the character is in another room. A player who dies there does not come back. */
export function whileIn(character: Character, room: Room, action: () => void): void {
  const { world, room: home } = character;
  if (home === room) return action();
  const deaths = () => (character instanceof Player ? character.profile.deaths : 0);
  const deathsBefore = deaths();
  placeCharacter(character, room);
  try {
    action();
  } finally {
    const fights = (other: Character) => other.opponent === character || character.opponent === other;
    if (character.room.characters.some(fights)) leaveFight(character);
    if (!character.gone && deaths() === deathsBefore)
      placeCharacter(character, home.gone ? world.startRoom : home);
  }
}

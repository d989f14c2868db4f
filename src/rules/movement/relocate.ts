import type { Character } from '../../world/character.ts';
import { placeCharacter } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { leaveFight } from '../combat/fighting.ts';
import { narrate } from '../narration.ts';
import type { Scene } from '../../world/events.ts';
import { lookAround } from '../room-view.ts';

export interface MoveMessages {
  /** Templates for the character, the room left and the room entered. */
  told?: string;
  departure?: string;
  arrival?: string;
  details?: Omit<Scene, 'actor'>;
  look?: boolean;
}

/** Puts a character in a room, whatever stands in the way. Returns whether it is still there once scripts have run. */
export function relocate(
  character: Character,
  to: Room,
  { told, departure, arrival, details, look = true }: MoveMessages = {},
): boolean {
  if (character.gone) return false;
  const from = character.room;
  const scene = { actor: character, ...details };
  narrate(scene, { actor: told, room: departure });
  leaveFight(character);
  placeCharacter(character, to);
  narrate(scene, { room: arrival });
  character.world.events.emit('entered_room', { character, from });
  const brief = character instanceof Player && character.profile.brief;
  if (look && character.room === to) lookAround(character, { brief });
  return character.room === to;
}

/** What a player knows of the world's shape. A copy of a room, in an instance, counts as the room itself. */
import { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import { hasSight, isObvious } from './sight.ts';

export function rememberRooms({ events }: World): void {
  events.on('looked', ({ character }) => {
    if (!(character instanceof Player)) return;
    const { visited, room } = character;
    if (!visited.has(room.vnum) && hasSight(character)) visited.add(room.vnum);
  });
}

/**
 * The player's room, then the visited rooms that obvious exits lead on to, nearest first. Only what joins up is given, so
 * a vnum that has since passed to some far room gives nothing away.
 */
export function chartAround({ world, visited, room: here }: Player, most: number): Room[] {
  const reached = new Set([here]);
  for (const { exits } of reached) {
    for (const exit of exits) {
      if (reached.size >= most) return [...reached];
      const room = isObvious(exit) ? world.destination(exit) : undefined;
      if (room && visited.has(room.vnum)) reached.add(room);
    }
  }
  return [...reached];
}

import type { AreaData } from '../content/areas/schema.ts';
import { stripMarkup } from '../text/markup.ts';
import { DIRECTIONS } from '../content/vocabulary.ts';
import { COMPASS, type MapRoom, type MapRooms } from './rooms.ts';

/** An area's rooms, and a placeholder beyond each flat exit that leaves it. `areaOf` names the area that holds a room. */
export function areaRooms(area: AreaData, areaOf: (vnum: number) => string | undefined): MapRooms {
  const rooms = new Map<number, MapRoom>();
  for (const [key, { name, sector, exits }] of Object.entries(area.rooms)) {
    const room: MapRoom = { vnum: Number(key), name: stripMarkup(name), sector, exits: new Map() };
    rooms.set(room.vnum, room);
    for (const direction of DIRECTIONS) {
      const { to, door } = exits[direction] ?? {};
      if (to === undefined) continue;
      const leaves = !(to in area.rooms) && COMPASS.has(direction);
      const vnum = leaves ? -rooms.size : to;
      room.exits.set(direction, { to: vnum, door });
      if (!leaves) continue;
      rooms.set(vnum, {
        vnum,
        name: stripMarkup(areaOf(to) ?? 'No such room'),
        exits: new Map(),
        elsewhere: to,
      });
    }
  }
  for (const reset of area.resets) {
    if (!('door' in reset)) continue;
    const exit = rooms.get(reset.room)?.exits.get(reset.door);
    if (exit?.door) exit.door = reset.state;
  }
  return rooms;
}

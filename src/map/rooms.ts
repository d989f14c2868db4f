import type { AreaData } from '../content/areas/schema.ts';
import { type Direction, DIRECTIONS, type DoorState, OPPOSITE, type Sector } from '../content/vocabulary.ts';
import { stripMarkup } from '../text/markup.ts';

export interface MapExit {
  to: number;
  door?: DoorState;
}

/** All that a map needs to know of a room. */
export interface MapRoom {
  vnum: number;
  name: string;
  sector?: Sector;
  exits: Map<Direction, MapExit>;
  /** Set on a placeholder for a room of another area, to the vnum of that room. Its own vnum is made up. */
  elsewhere?: number;
}

export type MapRooms = ReadonlyMap<number, MapRoom>;

export interface Point {
  x: number;
  y: number;
}

/** The directions that lie flat on the page, where north is at the top. */
export const COMPASS: ReadonlyMap<Direction, Point> = new Map([
  ['north', { x: 0, y: -1 }],
  ['east', { x: 1, y: 0 }],
  ['south', { x: 0, y: 1 }],
  ['west', { x: -1, y: 0 }],
  ['northeast', { x: 1, y: -1 }],
  ['northwest', { x: -1, y: -1 }],
  ['southeast', { x: 1, y: 1 }],
  ['southwest', { x: -1, y: 1 }],
]);

/** An exit, with its way back if it has one, that could be drawn as a straight line. */
export interface StraightExit {
  from: MapRoom;
  to: MapRoom;
  direction: Direction;
  step: Point;
  oneWay: boolean;
}

/** Each side of a room gets one link at most, which is what lets any two rooms be moved apart. */
export function findLinks(rooms: MapRooms): StraightExit[] {
  const links: StraightExit[] = [];
  const usedSides = new Set<string>();
  for (const from of rooms.values()) {
    for (const [direction, exit] of from.exits) {
      const step = COMPASS.get(direction);
      const to = rooms.get(exit.to);
      if (!step || !to || to === from) continue;
      const back = to.exits.get(OPPOSITE[direction]);
      const farSide = `${to.vnum} ${OPPOSITE[direction]}`;
      if ((back && back.to !== from.vnum) || usedSides.has(farSide)) continue;
      usedSides.add(farSide).add(`${from.vnum} ${direction}`);
      links.push({ from, to, direction, step, oneWay: !back });
    }
  }
  return links;
}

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

import { OPPOSITE, type Direction, type DoorState, type Sector } from '../content/vocabulary.ts';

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

import type { Direction } from '../content/vocabulary.ts';
import { layOut, type Floor } from './layout.ts';
import { pack, type Size } from './pack.ts';
import type { StraightExit, MapRoom, MapRooms, Point } from './rooms.ts';

/** In pixels. A room's box sits in the middle of its cell. */
const CELL: Size = { width: 160, height: 100 };
export const BOX: Size = { width: 108, height: 54 };
const HEADING = 26;
const GAP = { pieces: 20, floors: 24 };

/** A layout in pixels, with each floor on a panel of its own. */
export interface Plan extends Size {
  rooms: MapRooms;
  panels: (Point & Size & { title: string })[];
  centres: Map<MapRoom, Point>;
  lines: StraightExit[];
}

export function makePlan(rooms: MapRooms): Plan {
  const floors = layOut(rooms);
  const { boxes, width, height } = pack(floors.map(packFloor), GAP.floors);
  const plan: Plan = { rooms, width, height, panels: [], centres: new Map(), lines: [] };
  for (const { box: floor, x, y } of boxes) {
    const title = floors.length > 1 ? floorName(floor.level) : '';
    plan.panels.push({ x, y, width: floor.width, height: floor.height, title });
    for (const { box: piece, ...corner } of floor.boxes) {
      for (const [room, place] of piece.places) {
        plan.centres.set(room, {
          x: x + GAP.pieces + corner.x + (place.x + 0.5) * CELL.width,
          y: y + HEADING + corner.y + (place.y + 0.5) * CELL.height,
        });
      }
    }
  }
  plan.lines = floors.flatMap(({ pieces }) => pieces.flatMap(({ lines }) => lines));
  return plan;
}

function packFloor({ level, pieces }: Floor) {
  const sized = pieces.map(({ places, width, height }) => ({
    places,
    width: width * CELL.width,
    height: height * CELL.height,
  }));
  const { boxes, width, height } = pack(sized, GAP.pieces);
  return { level, boxes, width: width + 2 * GAP.pieces, height: height + HEADING + GAP.pieces / 2 };
}

function floorName(level: number): string {
  return level === 0 ? 'Main floor' : `${Math.abs(level)} ${level > 0 ? 'up' : 'down'}`;
}

/** Where an exit leaves a room's box: the middle of a side, or a corner. */
export function portOf(centre: Point, step: Point): Point {
  const inset = step.x !== 0 && step.y !== 0 ? 2 : 0;
  return { x: centre.x + step.x * (BOX.width / 2 - inset), y: centre.y + step.y * (BOX.height / 2 - inset) };
}

export const sideKey = (room: MapRoom, direction: Direction) => `${room.vnum} ${direction}`;

import { UserError } from '../base/problem.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';
import { type Direction, OPPOSITE } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';
import type { Edit } from './history.ts';
import { areaFor, freeVnum } from './vnums.ts';
import type { Workshop } from './workshop.ts';

export function requireRoom(world: World, vnum: number): Room {
  const room = world.rooms.get(vnum);
  if (!room) throw new UserError(`There is no room ${vnum}.`);
  return room;
}

function newExit(room: Room, direction: Direction, to: number): Edit {
  const present = room.data.exits[direction]?.to;
  if (present !== undefined && present !== to)
    throw new UserError(`Room ${room.vnum} already has an exit ${direction}, to ${present}.`);
  return { area: room.area, path: ['rooms', room.vnum, 'exits', direction, 'to'], value: to };
}

export function link(
  workshop: Workshop,
  builder: Player,
  from: Room,
  direction: Direction,
  to: Room,
  { back }: { back: boolean },
): void {
  const edits = [
    newExit(from, direction, to.vnum),
    ...(back ? [newExit(to, OPPOSITE[direction], from.vnum)] : []),
  ];
  workshop.change(builder, `link ${from.vnum} ${direction} to ${to.vnum}`, edits);
}

export const NEW_ROOM_NAME = 'An unfinished room';

/** Makes a room with no exits. */
export function makeRoom(workshop: Workshop, builder: Player, area: Area, vnum: number): void {
  workshop.change(builder, `make room ${vnum}`, [
    { area, path: ['rooms', vnum], value: { name: NEW_ROOM_NAME } },
  ]);
}

/** Makes a room like `from`, with exits both ways. */
export function dig(
  workshop: Workshop,
  builder: Player,
  from: Room,
  direction: Direction,
  vnum = freeVnum(workshop.world, from.area, 'room'),
): Room {
  const { world } = workshop;
  const room = {
    name: NEW_ROOM_NAME,
    sector: from.data.sector,
    exits: { [OPPOSITE[direction]]: from.vnum },
  };
  workshop.change(builder, `dig ${direction} from ${from.vnum}`, [
    { area: areaFor(world, vnum, from.area), path: ['rooms', vnum], value: room },
    newExit(from, direction, vnum),
  ]);
  return requireRoom(world, vnum);
}

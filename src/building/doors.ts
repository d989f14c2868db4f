/** A door is written twice, once in the exit on each side. */
import { type Direction, DIRECTIONS, OPPOSITE } from '../content/vocabulary.ts';
import type { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import type { Edit } from './history.ts';

const DOOR_FIELDS: readonly unknown[] = ['door', 'key', 'keywords'];

/** The room beyond an exit, if its opposite exit leads back. */
function roomFacing(world: World, from: Room, direction: Direction): Room | undefined {
  const beyond = world.rooms.get(from.data.exits[direction]?.to ?? 0);
  return beyond?.data.exits[OPPOSITE[direction]]?.to === from.vnum ? beyond : undefined;
}

/** For an edit to a door's state, key or name: the same edit to its other side. */
export function otherSideOf(world: World, { path, value }: Edit): Edit | undefined {
  const [section, vnum, exits, way, field] = path;
  const room = section === 'rooms' && exits === 'exits' ? world.rooms.get(Number(vnum)) : undefined;
  const direction = DIRECTIONS.find((word) => word === way);
  if (!room || !direction || !DOOR_FIELDS.includes(field)) return undefined;
  const beyond = roomFacing(world, room, direction);
  return (
    beyond && {
      area: beyond.area,
      path: ['rooms', beyond.vnum, 'exits', OPPOSITE[direction], String(field)],
      value,
    }
  );
}

import type { Exit, Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';

/** One move of a path: `exit` leads from the room before to `room`. */
export interface PathStep {
  exit: Exit;
  room: Room;
}

export interface Search {
  /** Whether an exit may be taken. Every exit that leads somewhere, unless given. */
  passable?(exit: Exit, from: Room, to: Room): boolean;
  /** Gives up after looking at this many rooms. */
  mostRooms?: number;
}

/** The fewest moves from `start` to a room that `isGoal`: none if it is one itself, and nothing if there is no way. */
export function findPath(
  world: World,
  start: Room,
  isGoal: (room: Room) => boolean,
  { passable, mostRooms = Infinity }: Search = {},
): PathStep[] | undefined {
  if (isGoal(start)) return [];
  // A map is iterated in the order of insertion, so this is the queue too.
  const reached = new Map<Room, Arrival | undefined>([[start, undefined]]);
  for (const [from, before] of reached) {
    for (const exit of from.exits) {
      const room = world.destination(exit);
      if (!room || reached.has(room) || passable?.(exit, from, room) === false) continue;
      if (reached.size >= mostRooms) return undefined;
      const arrival = { exit, room, before };
      if (isGoal(room)) return retrace(arrival);
      reached.set(room, arrival);
    }
  }
  return undefined;
}

interface Arrival extends PathStep {
  before: Arrival | undefined;
}

function retrace(last: Arrival): PathStep[] {
  const steps: PathStep[] = [];
  for (let step: Arrival | undefined = last; step; step = step.before) {
    steps.push({ exit: step.exit, room: step.room });
  }
  return steps.reverse();
}

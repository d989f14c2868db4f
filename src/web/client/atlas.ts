import { type Direction, OPPOSITE } from '../../content/vocabulary.ts';
import type { MapExit, MapRoom } from '../../map/rooms.ts';
import type { ChartedRoom, PageNotices } from '../page-packages.ts';

/** The game sends as many as are `kept`. More are asked for once the edge of those is among the `near` ones. */
const ROOMS = { near: 60, kept: 300, most: 400 };
/** The game may pass a request over, so one that has had no answer is not waited for longer than this. */
const PATIENCE_MS = 3000;

/** The visited rooms around the character. The game knows them all, and is asked for the part that is needed. */
export class Atlas {
  /** Absent while the character cannot see. */
  here?: ChartedRoom;
  /** Then the way by which it came, if there is one. */
  back?: Direction;
  lastSeen?: ChartedRoom;
  /** Rises whenever a room is new or has changed. */
  version = 0;
  private rooms = new Map<number, ChartedRoom>();
  private askedAt = -Infinity;

  constructor(private readonly askForRooms: () => void) {}

  arrive({ room, back }: PageNotices['Page.Here']): void {
    this.here = room;
    this.back = back;
    if (!room) return;
    this.lastSeen = room;
    this.learn(room);
    if (this.rooms.size > ROOMS.most) this.replace(this.nearest(ROOMS.kept));
    const lacksOne = ({ exits }: ChartedRoom) =>
      exits.some(({ to, visited }) => visited && !this.rooms.has(to));
    if (performance.now() - this.askedAt < PATIENCE_MS || !this.nearest(ROOMS.near).some(lacksOne)) return;
    this.askedAt = performance.now();
    this.askForRooms();
  }

  replace(rooms: ChartedRoom[]): void {
    this.rooms = new Map(rooms.map((room) => [room.vnum, room]));
    this.askedAt = -Infinity;
    this.version++;
  }

  hasVisited(vnum: number): boolean {
    return this.rooms.has(vnum);
  }

  nearest(most: number): ChartedRoom[] {
    const reached = new Set([this.rooms.get(this.lastSeen?.vnum ?? 0) ?? []].flat());
    for (const { exits } of reached) {
      for (const room of exits.map(({ to }) => this.rooms.get(to)))
        if (room && reached.size < most) reached.add(room);
    }
    return [...reached];
  }

  /** With a nameless room beyond each exit that has not been taken. In order of vnum, so that every device draws the same. */
  forLayout(): Map<number, MapRoom> {
    const visited = [...this.rooms.values()].sort((a, b) => a.vnum - b.vnum);
    const rooms = new Map(visited.map((room) => [room.vnum, toMapRoom(room)]));
    for (const { to } of visited.flatMap(({ exits }) => exits))
      if (!rooms.has(to)) rooms.set(to, { vnum: to, name: '', exits: new Map() });
    return rooms;
  }

  private learn(room: ChartedRoom): void {
    if (JSON.stringify(this.rooms.get(room.vnum)) === JSON.stringify(room)) return;
    this.rooms.set(room.vnum, room);
    for (const { direction, to, door } of room.exits) {
      const back = this.rooms.get(to)?.exits.find((exit) => exit.direction === OPPOSITE[direction]);
      if (back?.to !== room.vnum) continue;
      back.visited = true;
      if (back.door && door) back.door = door;
    }
    this.version++;
  }
}

function toMapRoom({ vnum, name, sector, exits }: ChartedRoom): MapRoom {
  const ways = exits.map(({ direction, to, door }): [Direction, MapExit] => [
    direction,
    { to, door: door === 'shut' ? 'closed' : door },
  ]);
  return { vnum, name, sector, exits: new Map(ways) };
}

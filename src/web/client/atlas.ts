import type { MapRoom } from '../../map/rooms.ts';
import { DIRECTIONS, SECTORS, SHORT_DIRECTION, type Direction } from '../../content/vocabulary.ts';
import { storedRoomsSchema, type RoomInfo } from './packages.ts';
import { recall, remember } from './storage.ts';

const MAX_ROOMS = 5000;
const SAVE_DELAY_MS = 2000;

export interface Step {
  direction: Direction;
  to: number;
}

/** The rooms that a character has visited, which this browser keeps between visits. */
export class Atlas {
  here?: RoomInfo;
  /** Rises whenever a room is new or has changed. */
  version = 0;
  private visited = new Map<number, RoomInfo>();
  private storageKey?: string;
  private saveTimer?: number;

  constructor() {
    addEventListener('pagehide', () => this.save());
  }

  belongTo(character: string): void {
    const key = `moonkeep.atlas.1.${location.pathname}.${character}`;
    if (key === this.storageKey) return;
    this.storageKey = key;
    const stored = storedRoomsSchema.parse(JSON.parse(recall('localStorage', key) ?? '[]'));
    this.visited = new Map([...stored.map((room) => [room.num, room] as const), ...this.visited]);
    this.version++;
  }

  arrive(room: RoomInfo): void {
    this.here = room;
    if (JSON.stringify(this.visited.get(room.num)) === JSON.stringify(room)) return;
    this.visited.set(room.num, room);
    const [oldest] = this.visited.keys();
    if (this.visited.size > MAX_ROOMS && oldest !== undefined) this.visited.delete(oldest);
    this.version++;
    clearTimeout(this.saveTimer);
    this.saveTimer = window.setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** The nearest visited rooms, in the order of first visit, so that their layout holds still as one walks. */
  nearby(limit: number): Map<number, MapRoom> {
    const near = new Set([...this.explore().keys()].slice(0, limit));
    const area = this.here?.area;
    const rooms = [...this.visited.values()];
    // Rooms behind a one-way exit cannot be reached, yet they belong on the map.
    for (const room of rooms) if (near.size < limit && room.area === area) near.add(room.num);
    return new Map(rooms.filter(({ num }) => near.has(num)).map((room) => [room.num, toMapRoom(room)]));
  }

  hasVisited(vnum: number): boolean {
    return this.visited.has(vnum);
  }

  /** The shortest way from here through visited rooms. Only its last room may be a new one. */
  routeTo(vnum: number): Step[] | undefined {
    const arrivals = this.explore();
    if (!arrivals.has(vnum)) return undefined;
    const route: Step[] = [];
    for (let arrival = arrivals.get(vnum); arrival; arrival = arrivals.get(arrival.from))
      route.push(arrival.step);
    return route.reverse();
  }

  /** Each room that can be reached, nearest first, with the step that reaches it. */
  private explore() {
    const arrivals = new Map<number, { from: number; step: Step } | undefined>();
    if (this.here) arrivals.set(this.here.num, undefined);
    for (const from of arrivals.keys()) {
      for (const step of stepsFrom(this.visited.get(from))) {
        if (!arrivals.has(step.to)) arrivals.set(step.to, { from, step });
      }
    }
    return arrivals;
  }

  private save(): void {
    if (this.storageKey)
      remember('localStorage', this.storageKey, JSON.stringify([...this.visited.values()]));
  }
}

export function stepsFrom(room: RoomInfo | undefined): Step[] {
  return DIRECTIONS.flatMap((direction) => {
    const to = room?.exits[SHORT_DIRECTION[direction]];
    return to === undefined || direction === 'somewhere' ? [] : [{ direction, to }];
  });
}

function toMapRoom(room: RoomInfo): MapRoom {
  return {
    vnum: room.num,
    name: room.name,
    sector: SECTORS.find((sector) => sector === room.environment),
    exits: new Map(stepsFrom(room).map(({ direction, to }) => [direction, { to }])),
  };
}

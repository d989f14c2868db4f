import type { ExitData, RoomData } from '../content/areas/schema.ts';
import { type Direction, DIRECTIONS, type DoorState, type RoomFlag } from '../content/vocabulary.ts';
import type { Area } from './area.ts';
import type { Character } from './character.ts';
import type { Item } from './item.ts';
import { NONE } from './lists.ts';
import { NO_TAGS, type Tag } from './tags.ts';
import type { Zone } from './zone.ts';

export interface Exit {
  direction: Direction;
  readonly data: ExitData;
  /** From where the vnum that it leads to is seen. */
  readonly zone: Zone;
  /** Always `open` where there is no door. */
  state: DoorState;
  /** Until someone finds it by searching. */
  hidden: boolean;
}

export function newExit(direction: Direction, data: ExitData, zone: Zone): Exit {
  return { direction, data, zone, state: data.door ?? 'open', hidden: data.flags.includes('hidden') };
}

/** Hidden, it wounds mortals who walk into or out of a room. */
export interface Trap {
  charges: number;
  /** What springs: "a dart". */
  noun: string;
  level: number;
  onEntering: boolean;
  onLeaving: boolean;
}

/** How scripts have made a room differ from what its area says. */
export interface Alterations {
  name?: string;
  description?: string;
  tags?: readonly Tag[];
}

export class Room {
  characters: readonly Character[] = NONE;
  items: readonly Item[] = NONE;
  exits: Exit[] = [];
  trap: Trap | undefined;
  private own: Alterations | undefined;
  /** It has been deleted, or its instance has closed. */
  gone = false;
  /** What scripts know it by. */
  handle: unknown;

  constructor(
    readonly vnum: number,
    readonly zone: Zone,
    /** As players meet it: its area's record, with any name and description of its own. */
    public data: RoomData,
  ) {
    this.rebuildExits();
  }

  get area(): Area {
    return this.zone.area;
  }

  get alterations(): Readonly<Alterations> | undefined {
    return this.own;
  }

  get tags(): readonly Tag[] {
    return this.own?.tags ?? NO_TAGS;
  }

  set tags(tags: readonly Tag[]) {
    this.alter({ tags: tags.length > 0 ? tags : undefined });
  }

  /** A field that is given as `undefined` goes back to what the area says. */
  alter(changes: Alterations): void {
    const own = { ...this.own, ...changes };
    this.own = Object.values(own).some((field) => field !== undefined) ? own : undefined;
    this.takeRecord(this.area.data.rooms[this.vnum] ?? this.data);
    this.area.onRoomAltered(this);
  }

  /** The record itself is never altered, since builders save it and instances share it. */
  takeRecord(record: RoomData): void {
    const { name = record.name, description = record.description } = this.own ?? {};
    this.data = this.own ? { ...record, name, description } : record;
  }

  /** Puts the exits back as `data` describes them. */
  rebuildExits(): void {
    const exits: Exit[] = [];
    for (const direction of DIRECTIONS) {
      const data = this.data.exits[direction];
      if (data) exits.push(newExit(direction, data, this.zone));
    }
    // A copy has no spare room, which would be most of the list.
    this.exits = exits.slice();
  }

  exit(direction: Direction): Exit | undefined {
    return this.exits.find((exit) => exit.direction === direction);
  }

  is(flag: RoomFlag): boolean {
    return this.data.flags.includes(flag);
  }
}

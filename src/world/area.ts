import type { AreaData, MobData, ObjectData } from '../content/areas/schema.ts';
import type { Instance } from './instance.ts';
import type { Mob } from './mob.ts';
import type { Room } from './room.ts';
import { Zone } from './zone.ts';

export class Area {
  readonly shared: Zone = new Zone(this);
  /** Those that are open. */
  readonly instances = new Set<Instance>();

  constructor(
    readonly file: string,
    public data: AreaData,
    readonly onRoomAltered: (room: Room) => void = () => {},
  ) {}

  get zones(): Zone[] {
    return [this.shared, ...this.instances];
  }
}

export interface MobPrototype {
  readonly vnum: number;
  readonly area: Area;
  data: MobData;
  /** Those of the shared world. An instance keeps its own. */
  readonly alive: Set<Mob>;
  killed: number;
  /** What its mobs leave, while its data is `of`. */
  corpse?: { of: MobData; prototype: ObjectPrototype };
}

export interface ObjectPrototype {
  /** 0 for things that the rules make up, such as corpses and coins. */
  readonly vnum: number;
  /** The vnum under which an area once defined it, and may again. */
  readonly formerVnum?: number;
  /** Absent for those, and for an item whose area no longer defines it. */
  readonly area?: Area;
  data: ObjectData;
  count: number;
}

/** What an object is recognised by. */
export type ObjectNames = Record<'keywords' | 'short' | 'type', string>;

/** An object that a builder deleted, with an id that none of its items is above. */
export type Deletion = ObjectNames & { lastItem: number };

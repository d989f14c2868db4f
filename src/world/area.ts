import type { AreaData, MobData, ObjectData, ResetData } from '../content/areas/schema.ts';
import type { Mob } from './mob.ts';
import type { Player } from './player.ts';

export class Area {
  /** Who is in its rooms now. */
  readonly players = new Set<Player>();
  readonly mobs = new Set<Mob>();
  /** The mobs that each reset line has spawned. */
  readonly spawns = new WeakMap<ResetData, Mob[]>();

  constructor(
    readonly file: string,
    public data: AreaData,
  ) {}
}

export interface MobPrototype {
  readonly vnum: number;
  readonly area: Area;
  data: MobData;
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

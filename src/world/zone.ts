import type { ResetData } from '../content/areas/schema.ts';
import type { Area, MobPrototype } from './area.ts';
import type { Mob } from './mob.ts';
import type { Player } from './player.ts';
import type { Room } from './room.ts';

/**
 * An area as it is being played. Each area has one that everybody shares, and may have `Instance`s besides, whose
 * rooms bear the same vnums. So a vnum means a room only as seen from a zone: ask `world.findRoom`.
 */
export class Zone {
  /** Who is in its rooms now. */
  readonly players = new Set<Player>();
  readonly mobs = new Set<Mob>();
  /** The mobs that each reset line has spawned. */
  readonly spawns = new WeakMap<ResetData, Mob[]>();
  hasBeenReset = false;

  constructor(readonly area: Area) {}

  /** What stands here for a room of the shared world. */
  counterpart(room: Room): Room | undefined {
    return room;
  }

  /** The mobs of a kind that count against the limits of its resets. One that is made here joins them. */
  population(prototype: MobPrototype): Set<Mob> {
    return prototype.alive;
  }

  /** The mobs of a kind that the world holds, as seen from here. */
  living(prototype: MobPrototype): ReadonlySet<Mob> {
    return prototype.alive;
  }
}

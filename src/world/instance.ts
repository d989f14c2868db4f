import type { Area, MobPrototype } from './area.ts';
import type { Mob } from './mob.ts';
import { Room } from './room.ts';
import { Zone } from './zone.ts';

/** A private copy of an area. From inside, the world looks as usual, with this in the place of the area's shared zone. */
export class Instance extends Zone {
  /** By vnum. Empty once it has closed. */
  readonly rooms = new Map<number, Room>();
  /** The mobs that were made in it, wherever they are now. */
  readonly natives = new Map<MobPrototype, Set<Mob>>();
  /** The rooms from which a script has opened a passage into it. */
  readonly doorways = new Set<Room>();
  /** The room of the shared world from which its first player came. */
  entrance: Room | undefined;
  /** What scripts know it by. */
  handle: unknown;

  constructor(
    area: Area,
    readonly id: number,
  ) {
    super(area);
    for (const [key, data] of Object.entries(area.data.rooms))
      this.rooms.set(Number(key), new Room(Number(key), this, data));
  }

  get isOpen(): boolean {
    return this.area.instances.has(this);
  }

  override counterpart(room: Room): Room | undefined {
    return room.area === this.area ? this.rooms.get(room.vnum) : room;
  }

  override roll(prototype: MobPrototype): Set<Mob> {
    const roll = this.natives.get(prototype) ?? new Set();
    this.natives.set(prototype, roll);
    return roll;
  }

  override living(prototype: MobPrototype): ReadonlySet<Mob> {
    const outside = [...prototype.alive].filter(({ room }) => room.area !== this.area);
    return new Set([...(this.natives.get(prototype) ?? []), ...outside]);
  }
}

export const instanceOf = ({ zone }: Room) => (zone instanceof Instance ? zone : undefined);

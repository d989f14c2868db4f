import type { Area, MobPrototype } from './area.ts';
import type { Mob } from './mob.ts';
import { Room } from './room.ts';
import { NO_TAGS } from './tags.ts';
import type { World } from './world.ts';
import { Zone } from './zone.ts';

export interface InstanceTerms {
  /** How long it stays open with no player in it. */
  emptyPulses: number;
  /** Whether it is reset as often as its area, or only as it opens. */
  resets: boolean;
}

/** A private copy of an area. From inside, the world looks as usual, with this in the place of the area's shared zone. */
export class Instance extends Zone {
  readonly id: number;
  /** No item with an id up to this was made in it. */
  readonly lastOlderItem: number;
  /** By vnum. Empty once it has closed. */
  readonly rooms = new Map<number, Room>();
  /** The mobs that were made in it, wherever they are now. */
  readonly natives = new Map<MobPrototype, Set<Mob>>();
  /** The rooms from which a script has opened a passage into it. */
  readonly doorways = new Set<Room>();
  /** The room of the shared world from which its first player came. */
  entrance: Room | undefined;
  /** The names of those who have been in it. */
  readonly visitors = new Set<string>();
  tags = NO_TAGS;
  /** In pulses. */
  emptySince: number;
  lastReset: number;
  /** What scripts know it by. */
  handle: unknown;

  constructor(
    world: World,
    area: Area,
    readonly terms: InstanceTerms,
  ) {
    super(area);
    this.id = ++world.instancesOpened;
    this.lastOlderItem = world.lastItemId;
    this.emptySince = this.lastReset = world.clock.pulse;
    for (const [key, data] of Object.entries(area.data.rooms))
      this.rooms.set(Number(key), new Room(Number(key), this, data));
  }

  get isOpen(): boolean {
    return this.area.instances.has(this);
  }

  override counterpart(room: Room): Room | undefined {
    return room.area === this.area ? this.rooms.get(room.vnum) : room;
  }

  override population(prototype: MobPrototype): Set<Mob> {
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

/** For staff: `haon.are`, or `haon.are, instance 3`. */
export function zoneLabel({ zone }: Room): string {
  return zone instanceof Instance ? `${zone.area.file}, instance ${zone.id}` : zone.area.file;
}

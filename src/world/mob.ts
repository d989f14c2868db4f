import type { MobData } from '../content/areas/schema.ts';
import type { MobPrototype } from './area.ts';
import { Character, type Influence } from './character.ts';
import type { Item } from './item.ts';
import type { Player } from './player.ts';
import type { Tag } from './profile.ts';
import type { MobFlag } from '../content/vocabulary.ts';
import type { Room } from './room.ts';
import type { World } from './world.ts';

/** What a pet or a charmed mob has taken on for a player. It is saved as theirs, even once the mob is free. */
export interface Load {
  owner: Player;
  items: WeakSet<Item>;
  gold: number;
}

export class Mob extends Character {
  load: Load | undefined;
  tags: Tag[] = [];
  /** Where it was made, or was last put on purpose. */
  home: Room = this.room;
  /** The zone on whose `roll` it is. */
  origin = this.room.zone;
  /** It has been taken from its home, and will go back. */
  astray = false;
  /** A reset made it, and will make no other while it lives. */
  fromReset = false;
  /** Overrides of the prototype's flags. */
  private flags: Partial<Record<MobFlag, boolean>> | undefined;

  constructor(
    world: World,
    readonly prototype: MobPrototype,
  ) {
    super(world);
  }

  get vnum(): number {
    return this.prototype.vnum;
  }

  get data(): MobData {
    return this.prototype.data;
  }

  get name(): string {
    return this.data.short;
  }

  get keywords(): string {
    return this.data.keywords;
  }

  /** No mob has staff commands, whatever its level. */
  readonly trust = 0;

  protected get nature(): Influence {
    return this.data;
  }

  get wanders(): boolean {
    return !this.is('sentinel') && !this.data.shop;
  }

  is(flag: MobFlag): boolean {
    return this.flags?.[flag] ?? this.data.flags.includes(flag);
  }

  setFlag(flag: MobFlag, on: boolean): void {
    this.flags = { ...this.flags, [flag]: on };
  }
}

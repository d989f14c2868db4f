import type { MobData } from '../content/areas/schema.ts';
import type { MobFlag } from '../content/vocabulary.ts';
import type { MobPrototype } from './area.ts';
import { Character, type Influence } from './character.ts';
import type { Item } from './item.ts';
import { overlay, type Overlay } from './overlay.ts';
import type { Player } from './player.ts';
import type { Room } from './room.ts';
import { NO_TAGS } from './tags.ts';
import type { World } from './world.ts';

/** What a pet or a charmed mob has taken on for a player. It is saved as theirs, even once the mob is free. */
export interface Load {
  owner: Player;
  items: WeakSet<Item>;
  gold: number;
}

export type MobTraits = Partial<
  Pick<
    MobData,
    'short' | 'keywords' | 'long' | 'description' | 'level' | 'hit' | 'damage' | 'armor' | 'hitroll'
  >
>;

export class Mob extends Character {
  load: Load | undefined;
  tags = NO_TAGS;
  /** Where it was made, or was last put on purpose. */
  home: Room = this.room;
  /** The zone on whose `roll` it is. */
  origin = this.room.zone;
  /** It has been taken from its home, and will go back. */
  astray = false;
  /** A reset made it, and will make no other while it lives. */
  fromReset = false;
  /** What a script has set in place of the prototype's. */
  own: MobTraits | undefined;
  private overlaid: Overlay<MobData> | undefined;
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

  /** Its prototype's, but for what is its `own`. */
  get data(): MobData {
    const { own } = this;
    return own
      ? (this.overlaid = overlay(this.overlaid, this.prototype.data, own)).data
      : this.prototype.data;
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

import type { ObjectData } from '../content/areas/schema.ts';
import type { DoorState, ObjectFlag, WearSlot } from '../content/vocabulary.ts';
import type { ObjectPrototype } from './area.ts';
import type { Character, Stats } from './character.ts';
import type { Journal } from './journal.ts';
import { NONE } from './lists.ts';
import { overlay, type Overlay } from './overlay.ts';
import type { Room } from './room.ts';
import { NO_TAGS, type Tag } from './tags.ts';
import { Vault } from './vault.ts';

export type Holder = Room | Character | Item;

/** The wear at which an item can no longer be used. */
export const BROKEN = 100;

export type ItemTraits = Partial<
  Pick<ObjectData, 'short' | 'keywords' | 'long' | 'description' | 'cost' | 'damage' | 'armor' | 'modifiers'>
>;

/** How one item has come to differ from its prototype. Plain data, saved with the item. */
export interface ItemState {
  level: number;
  charges?: number;
  sips?: number;
  liquid?: string;
  poisoned?: boolean;
  /** What a light has left to burn. */
  hours?: number;
  /** The ticks for which a player can yet carry it before it crumbles. */
  timer?: number;
  lid?: DoorState;
  coins?: number;
  /** From 0, as new, to `BROKEN`. */
  wear?: number;
  /** Added to the wearer, besides the prototype's modifiers. */
  enchantment?: Partial<Stats>;
  /** The player whose corpse this is. */
  owner?: string;
  /** How much that player was carrying and wearing. */
  borne?: { items: number; weight: number };
  /** An area put it where it is, and would do so again. */
  laid?: true;
  /** How the reset that laid it made it differ from its prototype. */
  laidWith?: { level: number; own?: ItemTraits };
  /** It lay in a storeroom that has been deleted, and does not decay where it was put. */
  stored?: true;
  /** The first player to have parted with it. */
  firstOwner?: string;
  /** Overrides of the prototype's flags. */
  flags?: Partial<Record<ObjectFlag, boolean>>;
  /** What a script has set in place of the prototype's, or what the item had in the game that it was imported from. */
  own?: Partial<ObjectData>;
  tags?: readonly Tag[];
}

export class Item {
  /** Absent only between being made and being placed, and once `gone`. */
  holder: Holder | Vault | undefined;
  /** Where its holder wears it. */
  slot: WearSlot | undefined;
  items: readonly Item[] = NONE;
  gone = false;
  /** It, or something in it, has been noted since it was last saved as part of a floor or a vault. */
  changed = true;
  /** What scripts know it by. */
  handle: unknown;
  private overlaid: Overlay<ObjectData> | undefined;

  constructor(
    readonly journal: Journal,
    /** The same for its whole life, through trades and restarts, and never another item's. */
    readonly id: number,
    public prototype: ObjectPrototype,
    readonly state: Readonly<ItemState>,
  ) {}

  get vnum(): number {
    return this.prototype.vnum;
  }

  /** Its prototype's, but for what is its `own`. */
  get data(): ObjectData {
    const { own } = this.state;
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

  /** With its contents. */
  get weight(): number {
    return this.data.weight + totalWeight(this.items);
  }

  get tags(): readonly Tag[] {
    return this.state.tags ?? NO_TAGS;
  }

  set tags(tags: readonly Tag[]) {
    this.change({ tags: tags.length > 0 ? tags : undefined });
  }

  is(flag: ObjectFlag): boolean {
    return this.state.flags?.[flag] ?? this.data.flags.includes(flag);
  }

  setFlag(flag: ObjectFlag, on: boolean): void {
    this.change({ flags: { ...this.state.flags, [flag]: on } });
  }

  /** The only way to alter its state, so that none goes unsaved. */
  change(fields: Partial<ItemState>): void {
    Object.assign(this.state, fields);
    this.journal.note(this);
  }
}

export function totalWeight(items: readonly Item[]): number {
  return items.reduce((total, item) => total + item.weight, 0);
}

/** The character or room that a thing is ultimately with, through any bags. Nothing for what is in a vault. */
export function outermostHolder(holder: Holder | Vault | undefined): Room | Character | undefined {
  if (holder instanceof Item) return outermostHolder(holder.holder);
  return holder instanceof Vault ? undefined : holder;
}

/** The vault that a thing is, or is in. */
export function vaultOf(thing: unknown): Vault | undefined {
  if (thing instanceof Item) return vaultOf(thing.holder);
  return thing instanceof Vault ? thing : undefined;
}

/** The items and everything inside them. */
export function withContents(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...withContents(item.items)]);
}

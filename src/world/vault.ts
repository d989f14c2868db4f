import type { Item } from './item.ts';
import type { Journal, Saveable } from './journal.ts';
import { NONE } from './lists.ts';

/** How much a set of vaults holds between them. */
export interface Quota {
  used: number;
  readonly most: number;
}

export interface VaultAddress {
  /** The stored name of the area whose script made it. Empty for the operator's. */
  readonly area: string;
  readonly name: string;
}

/** A saved place outside the world. It is in memory only while something refers to it, or to an item in it. */
export abstract class Vault implements Saveable, VaultAddress {
  items: readonly Item[] = NONE;
  /** How many items it holds, with those inside others. */
  size = 0;
  /** What scripts know it by. */
  handle: unknown;
  protected coins = 0;

  constructor(
    protected readonly journal: Journal,
    readonly area: string,
    readonly name: string,
    readonly quota: Quota,
  ) {}

  get gold(): number {
    return this.coins;
  }

  /** Any number of coins takes the room of one item in the quota. */
  set gold(gold: number) {
    this.quota.used += Math.sign(gold) - Math.sign(this.coins);
    this.coins = gold;
    this.journal.note(this);
  }

  /** An item has come in, or gone out. While it is here, it does not count as being in the game. */
  count(item: Item, change: 1 | -1): void {
    this.size += change;
    this.quota.used += change;
    item.prototype.count -= change;
    for (const content of item.items) this.count(content, change);
  }

  abstract takeChanges(): readonly object[];
}

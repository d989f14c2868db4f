import * as z from 'zod';
import type { Item } from '../world/item.ts';
import { type Quota, Vault, type VaultAddress } from '../world/vault.ts';
import type { World } from '../world/world.ts';
import { describeDamage } from './damage.ts';
import type { GameDatabase } from './game-database.ts';
import { belongingsSchema, recordItems, reviveItems } from './item-records.ts';
import { type RowWrite, VAULT_ITEM_RECORDS, VAULT_RECORDS } from './rows.ts';
import type { Report } from './write-queue.ts';

/** What all the vaults of one area may hold between them. */
const MOST_IN_AN_AREAS_VAULTS = 20_000;

export const vaultItemSchema = z.intersection(belongingsSchema, z.object({ order: z.int() }));
const summarySchema = z.object({ size: z.int().min(0), gold: z.int().min(0) });

export type VaultSummary = VaultAddress & z.output<typeof summarySchema>;

const keyOf = ({ area, name }: VaultAddress) => `${area}/${name}`;
/** No name has a tab in it. */
const itemKeyOf = (address: VaultAddress, id: number | '') => `${keyOf(address)}\t${id}`;

const write = (kind: string, key: string, value?: object): RowWrite => ({
  type: 'record',
  kind,
  key,
  value: value && JSON.stringify(value),
});

/** Each item has a row of its own, so a move writes one, however much the vault holds. */
class StoredVault extends Vault {
  /** The order of each item that has a row, by its id. */
  private saved = new Map<number, number>();

  /** Takes in what the rows hold, which its quota has counted already. */
  fill(gold: number, revive: () => [item: Item, order: number][]): void {
    const { used } = this.quota;
    this.coins = gold;
    for (const [item, order] of this.journal.withoutNoting(revive)) {
      item.changed = false;
      this.saved.set(item.id, order);
    }
    this.quota.used = used;
  }

  takeChanges(): RowWrite[] {
    const { saved: before, size, gold } = this;
    const rows = [write(VAULT_RECORDS, keyOf(this), size + gold > 0 ? { size, gold } : undefined)];
    let order = 0;
    this.saved = new Map();
    for (const item of this.items) {
      order = Math.max(order + 1, before.get(item.id) ?? 0);
      this.saved.set(item.id, order);
      if (item.changed || order !== before.get(item.id))
        rows.push(write(VAULT_ITEM_RECORDS, itemKeyOf(this, item.id), { order, ...recordItems([item]) }));
      item.changed = false;
    }
    for (const id of before.keys())
      if (!this.saved.has(id)) rows.push(write(VAULT_ITEM_RECORDS, itemKeyOf(this, id)));
    return rows;
  }
}

/**
 * Reads a vault when it is asked for, and holds it weakly. A script's handle to it or to one of its items keeps it,
 * and so does the journal until it is saved. So it is never read while an earlier reading can still be reached, and
 * no item is ever in memory twice.
 */
export class Vaults {
  private readonly opened = new Map<string, WeakRef<Vault>>();
  private readonly quotas = new Map<string, Quota>([['', { used: 0, most: Infinity }]]);
  private readonly forgetter = new FinalizationRegistry<string>((key) => {
    if (!this.opened.get(key)?.deref()) this.opened.delete(key);
  });

  constructor(
    private readonly world: World,
    private readonly database: GameDatabase,
    private readonly report: Report,
  ) {
    world.events.on('seeking_vaults', ({ vaults }) => {
      for (const vault of this.inMemory()) vaults.push(vault);
    });
  }

  /** `onRead` is told how many items had to be read, if the vault was not in memory. */
  open(address: VaultAddress, onRead?: (count: number) => void): Vault {
    const key = keyOf(address);
    const known = this.opened.get(key)?.deref();
    if (known) return known;
    const vault = this.read(address);
    this.opened.set(key, new WeakRef(vault));
    this.forgetter.register(vault, key);
    onRead?.(vault.size);
    return vault;
  }

  /** Those that hold something, in order: all of them, or those of one area whose names begin alike. It opens none. */
  list(start?: VaultAddress): VaultSummary[] {
    const prefix = start ? keyOf(start) : '';
    const found = new Map<string, VaultSummary>();
    for (const [key, json] of this.database.records(VAULT_RECORDS, prefix)) {
      const slash = key.indexOf('/');
      found.set(key, { area: key.slice(0, slash), name: key.slice(slash + 1), ...this.summary(key, json) });
    }
    for (const { area, name, size, gold } of this.inMemory())
      if (keyOf({ area, name }).startsWith(prefix))
        found.set(keyOf({ area, name }), { area, name, size, gold });
    return [...found.values()]
      .filter(({ size, gold }) => size + gold > 0)
      .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }

  private inMemory(): Vault[] {
    return [...this.opened.values()].flatMap((reference) => reference.deref() ?? []);
  }

  private quotaOf(area: string): Quota {
    let quota = this.quotas.get(area);
    if (!quota) {
      const used = this.list({ area, name: '' }).reduce(
        (sum, { size, gold }) => sum + size + Math.sign(gold),
        0,
      );
      this.quotas.set(area, (quota = { used, most: MOST_IN_AN_AREAS_VAULTS }));
    }
    return quota;
  }

  private summary(key: string, json: string | undefined): z.output<typeof summarySchema> {
    const stored = json && this.unlessDamaged(key, () => summarySchema.parse(JSON.parse(json)));
    return stored || { size: 0, gold: 0 };
  }

  private read(address: VaultAddress): Vault {
    const { world, database } = this;
    const vault = new StoredVault(world.journal, address.area, address.name, this.quotaOf(address.area));
    const rows = [...database.records(VAULT_ITEM_RECORDS, itemKeyOf(address, ''))]
      .flatMap(
        ([key, json]) =>
          this.unlessDamaged(key, () => ({ key, record: vaultItemSchema.parse(JSON.parse(json)) })) ?? [],
      )
      .sort((a, b) => a.record.order - b.record.order);
    const { gold } = this.summary(keyOf(address), database.record(VAULT_RECORDS, keyOf(address)));
    vault.fill(gold, () =>
      rows.flatMap(({ key, record }) => {
        const items = this.unlessDamaged(key, () => reviveItems(world, record, vault)) ?? [];
        return items.map((item): [Item, number] => [item, record.order]);
      }),
    );
    return vault;
  }

  private unlessDamaged<Result>(key: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      const detail = describeDamage(error);
      this.report(
        'error',
        `The vault record ${JSON.stringify(key)} is damaged, and is left as it is: ${detail}`,
      );
      return undefined;
    }
  }
}

/** Old items as the store keeps them, and the counting by which a second import doubles none. */
import { allItems, type OldItem } from '../../import/game/items.ts';
import type { Database } from '../../store/database.ts';
import {
  allRecords,
  type Belongings,
  belongingsSchema,
  highestItemId,
  ITEM_COUNTER,
  type ItemRecord,
} from '../../store/item-records.ts';
import { FLOOR_RECORDS, VAULT_ITEM_RECORDS } from '../../store/rows.ts';
import { recordShelf } from './ledger.ts';

/** How many items there are of each vnum. */
export type Kinds = Record<string, number>;

/** Gives out ids that no item has had, and that no later run of the game will give. */
export class ItemIds {
  last: number;
  private readonly counters;

  constructor(db: Database, now: number) {
    this.counters = recordShelf(db, ITEM_COUNTER.kind);
    this.last = highestItemId(Number(this.counters.get(ITEM_COUNTER.key)) || 0, now);
  }

  next(): number {
    return ++this.last;
  }

  save(): void {
    this.counters.set(ITEM_COUNTER.key, String(this.last));
  }
}

export function toBelongings(items: OldItem[], ids: ItemIds): Belongings {
  const prototypes: Belongings['prototypes'] = [];
  const indexes = new Map<object, number>();
  function record({ vnum, data, state, slot, items: contents }: OldItem): ItemRecord {
    const prototype = indexes.get(data) ?? prototypes.push({ vnum, data }) - 1;
    indexes.set(data, prototype);
    return {
      id: ids.next(),
      prototype,
      state,
      slot,
      items: contents.length > 0 ? contents.map(record) : undefined,
    };
  }
  return { items: items.map(record), prototypes };
}

export function countKinds(items: OldItem[]): Kinds {
  const kinds: Kinds = {};
  for (const { vnum } of allItems(items)) if (vnum !== 0) kinds[vnum] = (kinds[vnum] ?? 0) + 1;
  return kinds;
}

export function total(counts: Kinds[]): Kinds {
  const sum: Kinds = {};
  for (const [vnum, count] of counts.flatMap((kinds) => Object.entries(kinds)))
    sum[vnum] = (sum[vnum] ?? 0) + count;
  return sum;
}

/** How many more of each kind there are in `more` than in `fewer`. */
export function surplus(more: Kinds, fewer: Kinds): Kinds {
  const differences = Object.entries(more).map(
    ([vnum, count]) => [vnum, count - (fewer[vnum] ?? 0)] as const,
  );
  return Object.fromEntries(differences.filter(([, count]) => count > 0));
}

/** What was in a bag that is left out stays. */
export function without(items: OldItem[], isLeftOut: (item: OldItem) => boolean): OldItem[] {
  return items.flatMap((item) =>
    isLeftOut(item) ? without(item.items, isLeftOut) : { ...item, items: without(item.items, isLeftOut) },
  );
}

/** A damaged record holds nothing. */
export function parseBelongings(json: string | undefined): Belongings {
  try {
    return belongingsSchema.parse(JSON.parse(json ?? ''));
  } catch {
    return { prototypes: [], items: [] };
  }
}

/** The vnum of every saved item, by id, but for those that some characters have on them. */
export function savedItems(db: Database, exceptOf: ReadonlySet<string>): Map<number, number> {
  const vnums = new Map<number, number>();
  function count(json: string | undefined): void {
    const { items, prototypes } = parseBelongings(json);
    for (const { id = 0, prototype } of allRecords(items)) vnums.set(id, prototypes[prototype]?.vnum ?? 0);
  }
  const carried = `SELECT name, record ->> 'belongings' FROM characters WHERE json_valid(record)`;
  for (const [name, json] of db.prepare<[], [string, string]>(carried).raw().iterate())
    if (!exceptOf.has(name)) count(json);
  for (const kind of [FLOOR_RECORDS, VAULT_ITEM_RECORDS]) recordShelf(db, kind).all().forEach(count);
  return vnums;
}

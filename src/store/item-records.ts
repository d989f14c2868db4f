import * as z from 'zod';
import { objectSchema } from '../content/areas/schema.ts';
import { WEAR_SLOTS, type WearSlot } from '../content/vocabulary.ts';
import { freeContents, isOfKind, keptCopy } from '../rules/items/kinds.ts';
import { createItem } from '../rules/items/lifecycle.ts';
import type { ObjectNames, ObjectPrototype } from '../world/area.ts';
import type { Holder, Item, ItemState } from '../world/item.ts';
import { placeItem, setSlot } from '../world/placement.ts';
import type { Vault } from '../world/vault.ts';
import type { World } from '../world/world.ts';
import type { RowSource } from './checkpoints.ts';
import type { GameDatabase } from './game-database.ts';

export interface ItemRecord {
  /** Absent if it was saved in schema 1. It is given one when it is loaded. */
  id?: number;
  /** An index into the record's prototypes. */
  prototype: number;
  state: ItemState;
  slot?: WearSlot;
  items?: ItemRecord[];
}

const itemRecord: z.ZodType<ItemRecord> = z.object({
  id: z.int().optional(),
  prototype: z.int().min(0),
  state: z.looseObject({ level: z.number() }),
  slot: z.enum(WEAR_SLOTS).optional(),
  get items() {
    return z.array(itemRecord).optional();
  },
});

const refersWithin = (items: ItemRecord[], count: number): boolean =>
  items.every((item) => item.prototype < count && refersWithin(item.items ?? [], count));

/**
 * Some items with all that is inside them. Each prototype is copied in once, so that an item outlives the area
 * that defined it. A copy is checked in full only when it is needed.
 */
export const belongingsSchema = z
  .object({
    prototypes: z.array(z.object({ vnum: z.int().min(0), data: z.unknown() })),
    items: z.array(itemRecord),
  })
  .refine(({ items, prototypes }) => refersWithin(items, prototypes.length), 'an item has no prototype');

export type Belongings = z.output<typeof belongingsSchema>;

const copiedObjectSchema = z.object(objectSchema.shape);
export const namesSchema = z.object({ keywords: z.string(), short: z.string(), type: z.string() });
const isCopy = (data: unknown): data is ObjectNames => namesSchema.safeParse(data).success;

/** The result shares data with the items, so serialise it at once. */
export function recordItems(items: readonly Item[]): Belongings {
  const indexes = new Map<ObjectPrototype, number>();
  function record({ id, prototype, state, slot, items: contents }: Item): ItemRecord {
    const index = indexes.get(prototype) ?? indexes.size;
    indexes.set(prototype, index);
    return {
      id,
      prototype: index,
      state,
      slot,
      items: contents.length > 0 ? contents.map(record) : undefined,
    };
  }
  const records = items.map(record);
  return {
    prototypes: [...indexes.keys()].map(({ vnum, formerVnum, data }) => ({ vnum: formerVnum ?? vnum, data })),
    items: records,
  };
}

/** Finds the prototype for the item of an id: that of its vnum if that is still the same thing, or else its copy. */
function prototypeFinder(world: World, { vnum, data }: Belongings['prototypes'][number]) {
  const kind = world.objectPrototypes.get(vnum);
  let copy: ObjectPrototype | undefined;
  return (id = 0): ObjectPrototype => {
    if (kind && (!isCopy(data) || isOfKind(world, id, data, kind))) return kind;
    return (copy ??= keptCopy(world, vnum, copiedObjectSchema.parse(data)));
  };
}

/** Makes the items in `holder`. Throws a ZodError, before making any, if a copy that is needed is damaged. */
export function reviveItems(world: World, belongings: Belongings, holder: Holder | Vault): Item[] {
  const finders = belongings.prototypes.map((copy) => prototypeFinder(world, copy));
  const prototypes = new Map(
    allRecords(belongings.items).map((record) => [record, finders[record.prototype]?.(record.id)]),
  );

  function revive(records: ItemRecord[], into: Holder | Vault): Item[] {
    return records.flatMap((record) => {
      const prototype = prototypes.get(record);
      if (!prototype) return [];
      const item = createItem(world, prototype, 'login', record.state, record.id);
      freeContents(item);
      placeItem(item, into);
      setSlot(item, record.slot);
      revive(record.items ?? [], item);
      return item;
    });
  }
  return revive(belongings.items, holder);
}

/** The records and everything inside them. */
export function allRecords(records: readonly ItemRecord[]): ItemRecord[] {
  return records.flatMap((record) => [record, ...allRecords(record.items ?? [])]);
}

/** The record of the highest id that may have been given out. */
export const ITEM_COUNTER = { kind: 'counters', key: 'item_ids' };
/** Ids are reserved in blocks, so that few checkpoints need to write the count. */
const BLOCK = 1_000_000;
/** Keeps ids to 14 digits, which is all that Lua 5.1 prints in a client. */
const IDS_PER_MS = 10;

/** The calendar counts too, since restoring a backup winds the stored count back. */
export const highestItemId = (reserved: number, now: number) =>
  Math.max(reserved, Math.floor(now) * IDS_PER_MS);

/** Numbers this run's items above all that were ever saved. The result is to be taken with each checkpoint. */
export function numberItems(world: World, database: GameDatabase): RowSource {
  let reserved = Number(database.record(ITEM_COUNTER.kind, ITEM_COUNTER.key)) || 0;
  world.itemIdBase = highestItemId(reserved, world.clock.now());
  return {
    takeChanges() {
      if (world.lastItemId <= reserved) return [];
      reserved = world.lastItemId + BLOCK;
      return [{ type: 'record', ...ITEM_COUNTER, value: String(reserved) }];
    },
  };
}

import { z } from 'zod';
import { objectSchema } from '../content/areas/schema.ts';
import { createItem } from '../rules/items/lifecycle.ts';
import type { ObjectPrototype } from '../world/area.ts';
import type { Holder, Item, ItemState } from '../world/item.ts';
import { placeItem, setSlot } from '../world/placement.ts';
import { WEAR_SLOTS, type WearSlot } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';

interface ItemRecord {
  /** An index into the record's prototypes. */
  prototype: number;
  state: ItemState;
  slot?: WearSlot;
  items?: ItemRecord[];
}

const itemRecord: z.ZodType<ItemRecord> = z.object({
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
 * that defined it. A copy is read only when it is needed.
 */
export const belongingsSchema = z
  .object({
    prototypes: z.array(z.object({ vnum: z.int().min(0), data: z.unknown() })),
    items: z.array(itemRecord),
  })
  .refine(({ items, prototypes }) => refersWithin(items, prototypes.length), 'an item has no prototype');

export type Belongings = z.output<typeof belongingsSchema>;

const copiedObjectSchema = z.object(objectSchema.shape);

/** The result shares data with the items, so serialise it at once. */
export function recordItems(items: readonly Item[]): Belongings {
  const indexes = new Map<ObjectPrototype, number>();
  function record({ prototype, state, slot, items: contents }: Item): ItemRecord {
    const index = indexes.get(prototype) ?? indexes.size;
    indexes.set(prototype, index);
    return { prototype: index, state, slot, items: contents.length > 0 ? contents.map(record) : undefined };
  }
  const records = items.map(record);
  return { prototypes: [...indexes.keys()].map(({ vnum, data }) => ({ vnum, data })), items: records };
}

/** Makes the items in `holder`. Throws a ZodError, before making any, if a copy that is needed is damaged. */
export function reviveItems(world: World, belongings: Belongings, holder: Holder): Item[] {
  const prototypes = belongings.prototypes.map(
    ({ vnum, data }): ObjectPrototype =>
      world.objectPrototypes.get(vnum) ?? { vnum, data: copiedObjectSchema.parse(data), count: 0 },
  );
  function revive(records: ItemRecord[], into: Holder): Item[] {
    return records.flatMap((record) => {
      const prototype = prototypes[record.prototype];
      if (!prototype) return [];
      const item = createItem(world, prototype, 'login', record.state);
      placeItem(item, into);
      setSlot(item, record.slot);
      revive(record.items ?? [], item);
      return item;
    });
  }
  return revive(belongings.items, holder);
}

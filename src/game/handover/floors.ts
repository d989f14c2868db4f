import { z } from 'zod';
import { destroyItem } from '../../rules/items/lifecycle.ts';
import { belongingsSchema, recordItems, reviveItems } from '../../store/item-records.ts';
import type { Item } from '../../world/item.ts';
import type { World } from '../../world/world.ts';

const floorSchema = z.object({
  room: z.int(),
  belongings: belongingsSchema,
  /** The vnums of containers among them that a reset put there. The new game's reset has just made them again. */
  replacing: z.array(z.int()),
});
type Floor = z.output<typeof floorSchema>;

/** The store keeps these across any restart. */
const isStoredCorpse = (item: Item) => item.state.owner !== undefined && item.items.length > 0;

/** What lies in rooms, less what the next game's resets will put there, so that edits to those take effect. */
export function recordFloors(world: World): Floor[] {
  const stock = resetStock(world);
  const floors: Floor[] = [];
  for (const room of world.rooms.values()) {
    const items: Item[] = [];
    const replacing: number[] = [];
    for (const item of room.items) {
      const key = `${room.vnum} ${item.vnum}`;
      const restocked = stock.get(key) ?? 0;
      if (restocked > 0) stock.set(key, restocked - 1);
      if (isStoredCorpse(item) || (restocked > 0 && item.items.length === 0)) continue;
      if (restocked > 0) replacing.push(item.vnum);
      items.push(item);
    }
    if (items.length > 0) floors.push({ room: room.vnum, belongings: recordItems(items), replacing });
  }
  return floors;
}

/** What lay in a room that no longer exists goes to the start room. */
export function restoreFloors(world: World, inherited: unknown): void {
  for (const { room: vnum, belongings, replacing } of z.array(floorSchema).parse(inherited)) {
    const room = world.rooms.get(vnum);
    for (const replaced of replacing) {
      const fresh = room?.items.find((item) => item.vnum === replaced);
      if (fresh) destroyItem(world, fresh, 'purged');
    }
    reviveItems(world, belongings, room ?? world.startRoom);
  }
}

/** How many of each object the resets keep in each room, by room and object vnum. */
function resetStock(world: World): Map<string, number> {
  const stock = new Map<string, number>();
  for (const reset of [...world.areas.values()].flatMap((area) => area.data.resets)) {
    if (!('object' in reset)) continue;
    const key = `${reset.room} ${reset.object}`;
    stock.set(key, Math.max(stock.get(key) ?? 0, reset.count));
  }
  return stock;
}

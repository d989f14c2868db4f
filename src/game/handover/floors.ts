import { z } from 'zod';
import { outlastsRestart } from '../../rules/items/floors.ts';
import { destroyItem } from '../../rules/items/lifecycle.ts';
import { belongingsSchema, recordItems, reviveItems } from '../../store/item-records.ts';
import type { Item } from '../../world/item.ts';
import type { World } from '../../world/world.ts';

const floorSchema = z.object({
  room: z.int(),
  belongings: belongingsSchema,
  /** The vnums of what lay there just as a reset left it. Whether it comes back is up to the new resets. */
  stock: z.array(z.int()),
});
type Floor = z.output<typeof floorSchema>;

function isUntouched({ items, state, data }: Item): boolean {
  const original = new Map<string, unknown>(Object.entries(data));
  const isOriginal = ([key, value]: [string, unknown]) => value === undefined || value === original.get(key);
  return items.length === 0 && Object.entries(state).every(isOriginal);
}

export function recordFloors(world: World): Floor[] {
  const stocked = resetCounts(world);
  const floors: Floor[] = [];
  for (const room of world.rooms.values()) {
    const items: Item[] = [];
    const stock: number[] = [];
    for (const item of room.items.filter((it) => !outlastsRestart(it, room))) {
      const key = `${room.vnum} ${item.vnum}`;
      const count = stocked.get(key) ?? 0;
      if (count > 0 && isUntouched(item)) {
        stocked.set(key, count - 1);
        stock.push(item.vnum);
      } else {
        items.push(item);
      }
    }
    if (items.length > 0) floors.push({ room: room.vnum, belongings: recordItems(items), stock });
  }
  return floors;
}

/**
 * The new game's resets and scripts have just furnished the rooms, so each inherited item takes the place of a new one
 * of its kind, if there is one. What lay in a room that no longer exists goes to the start room.
 */
export function restoreFloors(world: World, inherited: unknown): void {
  const floors = z.array(floorSchema).parse(inherited);
  const isRazed = ({ room }: Floor) => Number(!world.rooms.has(room));
  // Strays go last, so that they are not taken for new furniture.
  for (const { room: vnum, belongings, stock } of floors.sort((a, b) => isRazed(a) - isRazed(b))) {
    const room = world.rooms.get(vnum);
    const fresh = room?.items.filter((item) => item.vnum !== 0 && !outlastsRestart(item, room)) ?? [];
    const takeFresh = (kind: number) => {
      const index = fresh.findIndex((item) => item.vnum === kind);
      return index < 0 ? undefined : fresh.splice(index, 1)[0];
    };
    stock.forEach(takeFresh);
    for (const item of reviveItems(world, belongings, room ?? world.startRoom)) {
      const double = takeFresh(item.vnum);
      if (double) destroyItem(world, double, 'purged');
      else if (!item.is('notake')) world.events.emit('littered', { item });
    }
  }
}

/** How many of each object the resets keep in each room, by room and object vnum. */
function resetCounts(world: World): Map<string, number> {
  const counts = new Map<string, number>();
  for (const reset of [...world.areas.values()].flatMap((area) => area.data.resets)) {
    if (!('object' in reset)) continue;
    const key = `${reset.room} ${reset.object}`;
    counts.set(key, (counts.get(key) ?? 0) + reset.count);
  }
  return counts;
}

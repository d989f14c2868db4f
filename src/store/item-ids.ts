import type { World } from '../world/world.ts';
import type { Saveable } from './checkpoints.ts';
import type { GameDatabase } from './game-database.ts';

const [KIND, KEY] = ['counters', 'item_ids'];
/** Ids are reserved in blocks, so that few checkpoints need to write the count. */
const BLOCK = 1_000_000;
/** Keeps ids to 14 digits, which is all that Lua 5.1 prints in a client. */
const IDS_PER_MS = 10;

/**
 * Numbers this run's items above all that were ever saved. The calendar counts too, since restoring a backup winds
 * the stored count back. The result is to be taken with each checkpoint.
 */
export function numberItems(world: World, database: GameDatabase): Saveable {
  let reserved = Number(database.records(KIND).get(KEY)) || 0;
  world.itemIdBase = Math.max(reserved, Math.floor(world.clock.now()) * IDS_PER_MS);
  return {
    takeChanges() {
      if (world.lastItemId <= reserved) return [];
      reserved = world.lastItemId + BLOCK;
      return [{ type: 'record', kind: KIND, key: KEY, value: String(reserved) }];
    },
  };
}

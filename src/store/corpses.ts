import { outlastsRestart } from '../rules/items/floors.ts';
import { appendTo } from '../base/grouping.ts';
import type { Item } from '../world/item.ts';
import type { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import { type RowWrite, CORPSE_RECORDS } from './rows.ts';
import { describeDamage } from './failure.ts';
import { belongingsSchema, recordItems, reviveItems } from './item-records.ts';
import type { GameDatabase } from './game-database.ts';
import type { Report } from './write-queue.ts';

/** Stands as the owner of a storeroom's floor. No player's name is in lower case. */
const STOREROOM = 'storeroom';

/** Keeps players' corpses, and the floors of storerooms, across restarts: one record for each owner in each room. */
export class Corpses {
  /** The records of each room as last saved, by key. */
  private readonly saved = new Map<Room, Map<string, string>>();

  /** Lays each stored corpse where it fell, or in the start room if that place is gone. */
  load(world: World, database: GameDatabase, report: Report): void {
    const toRewrite = new Set<Room>();
    for (const [key, json] of database.records(CORPSE_RECORDS)) {
      const room = world.rooms.get(Number(key.split(' ')[1])) ?? world.startRoom;
      try {
        reviveItems(world, belongingsSchema.parse(JSON.parse(json)), room);
        this.saved.set(room, (this.saved.get(room) ?? new Map<string, string>()).set(key, json));
        toRewrite.add(room);
      } catch (error) {
        report(
          'error',
          `The corpse record "${key}" is damaged, and is left as it is: ${describeDamage(error)}`,
        );
      }
    }
    for (const room of toRewrite) for (const change of this.takeChanges(room)) database.stage(change);
  }

  /** What must be written for the records to match the corpses that lie in a room now. */
  takeChanges(room: Room): RowWrite[] {
    const [before, now] = [this.saved.get(room), this.record(room)];
    if (now.size > 0) this.saved.set(room, now);
    else this.saved.delete(room);
    return [...new Set([...(before?.keys() ?? []), ...now.keys()])]
      .filter((key) => now.get(key) !== before?.get(key))
      .map((key) => ({ type: 'record', kind: CORPSE_RECORDS, key, value: now.get(key) }));
  }

  private record(room: Room): Map<string, string> {
    const byKey = new Map<string, Item[]>();
    for (const item of room.items) {
      if (!outlastsRestart(item, room)) continue;
      const key = `${item.state.owner ?? STOREROOM} ${room.vnum}`;
      appendTo(byKey, key, item);
    }
    return new Map([...byKey].map(([key, corpses]) => [key, JSON.stringify(recordItems(corpses))]));
  }
}

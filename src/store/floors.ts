import * as z from 'zod';
import { appendTo } from '../base/grouping.ts';
import { belongingsAmong, salvageRoom } from '../rules/instances/salvage.ts';
import { layAgain, markAsLaid, worthKeeping } from '../rules/items/floors.ts';
import { counted } from '../text/words.ts';
import { instanceOf } from '../world/instance.ts';
import type { Item } from '../world/item.ts';
import type { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import { describeDamage } from './damage.ts';
import type { GameDatabase } from './game-database.ts';
import { belongingsSchema, recordItems, reviveItems } from './item-records.ts';
import { FLOOR_RECORDS, type RowWrite } from './rows.ts';
import type { Report } from './write-queue.ts';

export const floorRecordSchema = z.intersection(belongingsSchema, z.object({ order: z.int().default(0) }));
export type FloorRecord = z.output<typeof floorRecordSchema>;

/** A room of the shared world by its vnum, which outlasts it, or a room of an instance. */
type Floor = number | Room;

interface StoredRow {
  key: string;
  vnum: number;
  record: FloorRecord;
}

/** Whose corpse it is, if it is one. */
export const corpseOwner = ({ items }: FloorRecord) => items[0]?.state.owner;

const write = (key: string, value?: string): RowWrite => ({
  type: 'record',
  kind: FLOOR_RECORDS,
  key,
  value,
});

/**
 * Keeps what lies on floors through a stop, a reboot and a crash alike. Each thing has a row of its own, so a change
 * to a crowded floor writes only what changed.
 */
export class Floors {
  /** The rows that each room has in the database, with their order on the floor, by key. */
  private readonly saved = new Map<Floor, Map<string, number>>();
  /** Rows that are left as they are, because their rooms are not in the world. */
  private waiting: StoredRow[] = [];

  constructor(
    private readonly world: World,
    private readonly database: GameDatabase,
    private readonly report: Report,
  ) {}

  /**
   * Call it once resets and scripts have furnished the rooms. If no area failed to load, a room that is missing is
   * gone for good, and its corpses go to the start room.
   */
  load(everyAreaLoaded: boolean): void {
    const { world } = this;
    for (const room of world.rooms.values()) markAsLaid(room);
    this.waiting = this.readRows();
    this.layInOwnRooms();
    if (everyAreaLoaded) this.layInStartRoom(({ record }) => corpseOwner(record) !== undefined);
    this.reportWaiting();
    // An area that is loaded later is reset straight after, and that must come first.
    world.events.on('area_reset', () => this.layInOwnRooms());
    world.events.on('area_changed', () => world.clock.after(1, () => this.layInOwnRooms()));
    world.events.on('seeking_corpses', ({ name }) =>
      this.layInStartRoom(({ record }) => corpseOwner(record) === name),
    );
  }

  /**
   * What must be written for a room's rows to match its floor. No instance outlasts the process, so what players have
   * left in one is saved as lying where it would go if that closed.
   */
  takeChanges(room: Room): RowWrite[] {
    const instance = instanceOf(room);
    if (!instance) return this.takeSharedChanges(room.vnum);
    const keyOf = (item: Item) =>
      `${salvageRoom(this.world, instance, item).vnum} ${item.id} from ${instance.id}/${room.vnum}`;
    return this.compare(room, belongingsAmong(room.items, instance), keyOf);
  }

  /** A room that was deleted has no rows. */
  private takeSharedChanges(vnum: number): RowWrite[] {
    const room = this.world.rooms.get(vnum);
    return this.compare(vnum, room ? worthKeeping(room) : [], ({ id }) => `${vnum} ${id}`);
  }

  private compare(floor: Floor, items: Item[], keyOf: (item: Item) => string): RowWrite[] {
    const before = this.saved.get(floor);
    const now = new Map<string, number>();
    const rows: RowWrite[] = [];
    let order = 0;
    for (const item of items) {
      const key = keyOf(item);
      order = Math.max(order + 1, before?.get(key) ?? 0);
      now.set(key, order);
      if (item.changed || order !== before?.get(key))
        rows.push(write(key, JSON.stringify({ order, ...recordItems([item]) })));
      item.changed = false;
    }
    for (const key of before?.keys() ?? []) if (!now.has(key)) rows.push(write(key));
    if (now.size > 0) this.saved.set(floor, now);
    else this.saved.delete(floor);
    return rows;
  }

  private readRows(): StoredRow[] {
    const rows = [...this.database.records(FLOOR_RECORDS)].flatMap(
      ([key, json]) =>
        this.unlessDamaged(key, () => ({
          key,
          vnum: parseInt(key),
          record: floorRecordSchema.parse(JSON.parse(json)),
        })) ?? [],
    );
    return rows.sort((a, b) => a.record.order - b.record.order);
  }

  private takeWaiting(isWanted: (row: StoredRow) => boolean): StoredRow[] {
    const wanted = this.waiting.filter(isWanted);
    if (wanted.length > 0) this.waiting = this.waiting.filter((row) => !isWanted(row));
    return wanted;
  }

  private layInOwnRooms(): void {
    const { rooms } = this.world;
    const byVnum = new Map<number, StoredRow[]>();
    for (const row of this.takeWaiting(({ vnum }) => rooms.has(vnum))) appendTo(byVnum, row.vnum, row);
    for (const [vnum, rows] of byVnum) {
      const room = rooms.get(vnum);
      if (room) layAgain(this.world, room, () => rows.flatMap((row) => this.revive(row, room)));
    }
  }

  private layInStartRoom(isWanted: (row: StoredRow) => boolean): void {
    for (const row of this.takeWaiting(isWanted)) {
      this.revive(row, this.world.startRoom);
      this.world.journal.note({ takeChanges: () => this.takeSharedChanges(row.vnum) });
    }
  }

  private revive({ key, vnum, record }: StoredRow, room: Room): Item[] {
    const items = this.unlessDamaged(key, () => reviveItems(this.world, record, room));
    if (!items) return [];
    this.saved.set(vnum, (this.saved.get(vnum) ?? new Map<string, number>()).set(key, record.order));
    return items;
  }

  private unlessDamaged<Result>(key: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.report(
        'error',
        `The floor record "${key}" is damaged, and is left as it is: ${describeDamage(error)}`,
      );
      return undefined;
    }
  }

  private reportWaiting(): void {
    if (this.waiting.length === 0) return;
    const vnums = [...new Set(this.waiting.map(({ vnum }) => vnum))].sort((a, b) => a - b);
    this.report(
      'warn',
      `Keeping ${counted(this.waiting.length, 'thing')} until these rooms exist again: ${vnums.join(', ')}.`,
    );
  }
}

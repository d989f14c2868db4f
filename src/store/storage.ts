import * as z from 'zod';
import type { Settings } from '../content/settings/schema.ts';
import type { World } from '../world/world.ts';
import { startAutosave } from './autosave.ts';
import { Checkpoints } from './checkpoints.ts';
import { COINS_PASSED_RECORDS, coinsPassedSchema, countCoinsPassed } from './coins-passed.ts';
import { describeDamage } from './damage.ts';
import { Floors } from './floors.ts';
import type { GameDatabase } from './game-database.ts';
import { namesSchema, numberItems } from './item-records.ts';
import { Passwords } from './passwords.ts';
import { alterationsSchema, keepAlterations, ROOM_RECORDS } from './room-alterations.ts';
import type { Roster } from './roster.ts';
import { StoredRoster } from './stored-roster.ts';
import { Table } from './tables.ts';
import { Vaults } from './vaults.ts';
import { heldWeatherSchema, keepWeather, WEATHER_RECORDS } from './weather.ts';
import type { Report, SaveTotals } from './write-queue.ts';

const deletionsSchema = z.array(namesSchema.extend({ lastItem: z.int() }));

/** All that a running game keeps. Make it once the world has its rooms, and before any player or script. */
export class Storage {
  readonly roster: Roster;
  readonly checkpoints: Checkpoints;
  readonly floors: Floors;
  readonly vaults: Vaults;
  /** The store that scripts share. The script host chooses how keys and values are spelt. */
  readonly shared: Table<string>;

  constructor(
    private readonly world: World,
    private readonly database: GameDatabase,
    settings: Settings,
    private readonly report: Report,
  ) {
    this.floors = new Floors(world, database, report);
    this.vaults = new Vaults(world, database, report);
    this.checkpoints = new Checkpoints(world, database, this.floors, numberItems(world, database));
    this.roster = new StoredRoster(
      world,
      database,
      this.checkpoints,
      new Passwords(settings.passwords.cost),
      report,
    );
    this.shared = new Table(database.shared(), world.journal, this.checkpoints, (key, value) => ({
      type: 'shared',
      key,
      value,
    }));
    world.deletedObjects = this.table('deleted_objects', deletionsSchema);
    countCoinsPassed(world, this.table(COINS_PASSED_RECORDS, coinsPassedSchema));
    keepAlterations(world, this.table(ROOM_RECORDS, alterationsSchema));
    keepWeather(world, this.table(WEATHER_RECORDS, heldWeatherSchema));
    startAutosave(world, this.checkpoints, settings.pulse_ms);
  }

  get stuck(): boolean {
    return this.database.stuck;
  }

  get totals(): Readonly<SaveTotals> {
    return this.database.totals;
  }

  /** What a character's state file holds, if it has one. Throws a UserError if the file cannot be read. */
  scriptState(name: string): Uint8Array | undefined {
    return this.database.scriptState(name);
  }

  /** The game's own records of one kind, such as bans, kept as JSON. Open each kind once. */
  table<Value>(kind: string, schema: z.ZodType<Value>): Table<Value> {
    const values = new Map<string, Value>();
    for (const [key, json] of this.database.records(kind)) {
      try {
        values.set(key, schema.parse(JSON.parse(json)));
      } catch (error) {
        this.report(
          'error',
          `The record "${key}" of ${kind} is damaged, and is left out: ${describeDamage(error)}`,
        );
      }
    }
    return new Table(values, this.world.journal, this.checkpoints, (key, value) => ({
      type: 'record',
      kind,
      key,
      value: value === undefined ? undefined : JSON.stringify(value),
    }));
  }

  /** A record that is too large to hold in memory, and is read each time. */
  text(kind: string, key: string): string | undefined {
    const json = this.database.record(kind, key);
    return json === undefined ? undefined : String(JSON.parse(json));
  }

  /** It is saved with whatever else has just changed. `undefined` deletes. */
  setText(kind: string, key: string, text: string | undefined): void {
    const value = text === undefined ? undefined : JSON.stringify(text);
    this.checkpoints.saveRows([{ type: 'record', kind, key, value }]);
  }

  /** Writes what is still waiting, for as long as that takes, and frees the folder. */
  async close(): Promise<void> {
    this.checkpoints.close();
    await this.database.close();
  }
}

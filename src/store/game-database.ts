import type { Worker } from 'node:worker_threads';
import { SELECT_SUMMARIES } from './accounts.ts';
import { type Database, databaseFile, openDatabase } from './database.ts';
import { describeFailure } from './failure.ts';
import { lockFolder } from './folder-lock.ts';
import { rescue, type Rescue } from './rescue.ts';
import type { CharacterSummary } from './roster.ts';
import type { RowWrite } from './rows.ts';
import {
  fingerprint,
  judgeFile,
  readStateFile,
  replaceStateFile,
  selectState,
  stateFile,
} from './state-files.ts';
import { type Report, type SaveTotals, WriteQueue } from './write-queue.ts';

export interface Account {
  password: string;
  trust: number;
}

type Entry = [key: string, value: string];

const REPAIRS = {
  missing: 'was missing',
  behind: 'was older than the last save',
  truncated: 'was cut short',
};

function prepareQueries(db: Database) {
  return {
    account: db.prepare<[string], Account>('SELECT password, trust FROM characters WHERE name = ?'),
    character: db.prepare<[string], string>('SELECT record FROM characters WHERE name = ?').pluck(),
    summary: db.prepare<[string], CharacterSummary>(`${SELECT_SUMMARIES} WHERE name = ?`),
    ranked: db.prepare<[number], CharacterSummary>(`${SELECT_SUMMARIES} WHERE max(level, trust) >= ?`),
    state: selectState(db),
    shared: db.prepare<[], Entry>('SELECT key, value FROM script_shared').raw(),
    record: db
      .prepare<[string, string], string>('SELECT value FROM game_records WHERE kind = ? AND key = ?')
      .pluck(),
    // No text has the byte FF, so it comes after every key that has the prefix.
    records: db
      .prepare<{ kind: string; prefix: string }, Entry>(
        `SELECT key, value FROM game_records
         WHERE kind = :kind AND key >= :prefix AND key < :prefix || CAST(x'ff' AS TEXT) ORDER BY key`,
      )
      .raw(),
  };
}

/**
 * A running game's hold on its players/ folder. Reads are immediate and see whatever has been staged.
 * Writes go to another thread. Characters are named as they are shown: "Nick".
 */
export class GameDatabase {
  /** The store is closing, has failed to write, and has done all that it can but wait. */
  stuck = false;
  private readonly unlock: () => void;
  private readonly db: Database;
  private readonly queries;
  private readonly queue: WriteQueue;
  /** Fingerprints of the hand-edited state files that the game has read. */
  private readonly editsRead = new Map<string, string>();

  constructor(
    private readonly gameFolder: string,
    private readonly report: Report,
    writerThread: Worker,
  ) {
    this.unlock = lockFolder(gameFolder);
    try {
      this.db = openDatabase(databaseFile(gameFolder));
    } catch (error) {
      this.unlock();
      throw error;
    }
    // Writers do not block readers under WAL. Whatever does must not freeze the game.
    this.db.pragma('busy_timeout = 50');
    this.queries = prepareQueries(this.db);
    this.queue = new WriteQueue(gameFolder, report, writerThread);
  }

  get totals(): Readonly<SaveTotals> {
    return this.queue.totals;
  }

  /** Changes that are staged in one turn of the event loop commit together. */
  stage(change: RowWrite): void {
    this.queue.stage(change.type === 'state' ? { ...change, edit: this.editsRead.get(change.name) } : change);
  }

  /** What is staged from now until `endBatch` commits together, however many turns that takes. */
  beginBatch(): void {
    this.queue.beginBatch();
  }

  endBatch(): void {
    this.queue.endBatch();
  }

  /** Resolves once all that is staged is on the disk. Rejects with the cause if not, and keeps retrying. */
  durable(): Promise<void> {
    return this.queue.durable();
  }

  account(name: string): Account | undefined {
    const unwritten = this.queue.unwritten('character', name);
    if (unwritten && unwritten.record === undefined) return undefined;
    const stored = this.queries.account.get(name);
    const password = this.queue.unwritten('password', name)?.hash ?? stored?.password;
    const trust = this.queue.unwritten('trust', name)?.trust ?? stored?.trust ?? 0;
    return password === undefined ? undefined : { password, trust };
  }

  characterRecord(name: string): string | undefined {
    return this.queue.unwritten('character', name)?.record ?? this.queries.character.get(name);
  }

  summary(name: string): CharacterSummary | undefined {
    return this.queries.summary.get(name);
  }

  /** The characters on the disk whose level or trust is at least `rank`. */
  ranked(rank: number): CharacterSummary[] {
    return this.queries.ranked.all(rank);
  }

  /** What a character's state file holds. A hand edit is taken as it is; any other difference is repaired. */
  scriptState(name: string): Uint8Array | undefined {
    const unwritten = this.queue.unwritten('state', name);
    if (unwritten) return unwritten.source;
    const path = stateFile(this.gameFolder, name);
    const stored = this.queries.state.get(name);
    const file = readStateFile(path);
    const condition = judgeFile(file, stored);
    if (file && condition === 'edited') this.editsRead.set(name, fingerprint(file));
    if (!stored || condition === 'edited' || condition === 'current') return file;
    try {
      replaceStateFile(path, stored.source);
      this.report('warn', `${path} ${REPAIRS[condition]}, and has been rewritten from the database.`);
    } catch (error) {
      this.report(
        'warn',
        `${path} ${REPAIRS[condition]}, and cannot be rewritten: ${describeFailure(error)}.`,
      );
    }
    return stored.source;
  }

  /** All that scripts have put in their shared store. */
  shared(): Map<string, string> {
    const changes = this.queue.allUnwritten().filter((change) => change.type === 'shared');
    return overlay(this.queries.shared.all(), changes);
  }

  record(kind: string, key: string): string | undefined {
    const unwritten = this.queue.unwritten('record', `${kind} ${key}`);
    return unwritten ? unwritten.value : this.queries.record.get(kind, key);
  }

  /** The game's own records of one kind, such as bans or corpses, whose keys have a prefix. */
  records(kind: string, prefix = ''): Map<string, string> {
    const changes = this.queue.allUnwritten().filter((change) => change.type === 'record');
    return overlay(
      this.queries.records.all({ kind, prefix }),
      changes.filter((change) => change.kind === kind && change.key.startsWith(prefix)),
    );
  }

  /** Waits for the disk, however long that takes. */
  async close(): Promise<void> {
    let copy: Rescue | undefined;
    await this.queue.close(() => {
      copy = this.rescueUnwritten();
      this.stuck = true;
    });
    copy?.discard();
    this.db.close();
    this.unlock();
  }

  private rescueUnwritten(): Rescue | undefined {
    const waiting = 'The game will stop as soon as its last saves can be written.';
    try {
      const copy = rescue(this.gameFolder, this.db, this.queue.allUnwritten());
      this.report(
        'error',
        `${waiting} Meanwhile there is a copy of everything. To stop now, interrupt the server again, ` +
          `and before the next start run: moonkeep restore ${copy.file} ${this.gameFolder}`,
      );
      return copy;
    } catch (error) {
      this.report(
        'error',
        `${waiting} To stop now and lose them, interrupt the server again. ` +
          `No copy could be made elsewhere: ${describeFailure(error)}`,
      );
      return undefined;
    }
  }
}

function overlay(
  stored: Entry[],
  changes: { key: string; value: string | undefined }[],
): Map<string, string> {
  const entries = new Map(stored);
  for (const { key, value } of changes) {
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
  }
  return entries;
}

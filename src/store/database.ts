import Sqlite from 'better-sqlite3';
import { accessSync, constants, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../base/problem.ts';
import { describeFailure } from './failure.ts';

export type Database = Sqlite.Database;

/** Each entry raises the schema version by one. Add to the end, and never change one that has shipped. */
export const MIGRATIONS = [
  `CREATE TABLE characters (
     name     TEXT PRIMARY KEY COLLATE NOCASE,
     password TEXT NOT NULL DEFAULT '',
     trust    INTEGER NOT NULL DEFAULT 0,
     level    INTEGER NOT NULL,
     saved_at INTEGER NOT NULL,
     record   TEXT NOT NULL
   );
   CREATE TABLE script_states (
     name         TEXT PRIMARY KEY COLLATE NOCASE,
     fingerprints BLOB NOT NULL,
     source       BLOB NOT NULL
   );
   CREATE TABLE script_shared (key TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE game_records (
     kind  TEXT NOT NULL,
     key   TEXT NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (kind, key)
   );`,
  // Corpses and storerooms were keyed by owner and room. Each is split into a row for each thing when it is loaded.
  `UPDATE game_records
     SET kind = 'floors', key = substr(key, instr(key, ' ') + 1) || ' ' || substr(key, 1, instr(key, ' ') - 1)
     WHERE kind = 'corpses';`,
  `CREATE INDEX characters_by_rank ON characters (max(level, trust));`,
];

export const playersFolder = (gameFolder: string) => join(gameFolder, 'players');
export const databaseFile = (gameFolder: string) => join(playersFolder(gameFolder), 'players.db');

/** Opens a database, creating it or bringing its schema up to date. Each commit is on the disk when it returns. */
export function openDatabase(file: string, migrations: readonly string[] = MIGRATIONS): Database {
  let db: Database | undefined;
  try {
    // Only its owner may read the password hashes. SQLite gives its other files the same mode.
    if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600, flag: 'a' });
    else refuseEmptied(file);
    requireWritable(file);
    db = connect(file);
    refuseNewer(db, migrations);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    migrate(db, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw error instanceof UserError ? error : cannotOpen(file, error);
  }
}

function connect(file: string, options?: Sqlite.Options): Database {
  const db = new Sqlite(file, options);
  // On macOS a plain fsync leaves the data in the drive's cache. Even a reader writes, if it is the last to close.
  db.pragma('fullfsync = ON');
  // In KiB. The binding would keep 16 MiB for each connection, of pages that the system caches anyway.
  db.pragma('cache_size = -2000');
  return db;
}

/** SQLite would take it for a new database, and every name would be free. The state files show that it is not. */
function refuseEmptied(file: string): void {
  if (statSync(file).size > 0 || !readdirSync(dirname(file)).some((name) => /^[a-z]$/.test(name))) return;
  throw new UserError(
    `${file} is empty, though characters have been saved here. Restore a backup, or delete it to begin again.`,
  );
}

/** Opens a database without upgrading it, and for reading only if that is all that is allowed. */
export function openAsItIs(file: string): Database {
  try {
    return connect(file, { fileMustExist: true });
  } catch (error) {
    throw cannotOpen(file, error);
  }
}

/** Throws a UserError if permissions would stop a game from starting. A running one has its files open already. */
export function requireOpenable(gameFolder: string): void {
  const file = databaseFile(gameFolder);
  if (!existsSync(playersFolder(gameFolder))) return;
  try {
    accessSync(playersFolder(gameFolder), constants.W_OK);
    requireWritable(file);
  } catch (error) {
    throw cannotOpen(file, error);
  }
}

const cannotOpen = (file: string, error: unknown) =>
  new UserError(`Cannot open ${file}: ${describeFailure(error)}.`);

/** SQLite would quietly open it for reading only, and stay that way after the permissions were mended. */
export function requireWritable(file: string): void {
  for (const path of [file, `${file}-wal`, `${file}-shm`]) {
    if (existsSync(path)) accessSync(path, constants.W_OK);
  }
}

export const schemaVersion = (db: Database) => Number(db.pragma('user_version', { simple: true }));

export function refuseNewer(db: Database, migrations: readonly string[] = MIGRATIONS): void {
  const version = schemaVersion(db);
  if (version <= migrations.length) return;
  throw new UserError(
    `${db.name} was written by a newer Moonkeep (schema ${version}; this one knows ${migrations.length}). ` +
      'Upgrade Moonkeep to open it.',
  );
}

function migrate(db: Database, migrations: readonly string[]): void {
  if (schemaVersion(db) === migrations.length) return;
  db.transaction(() => {
    // Read again under the write lock: another process may have just done this.
    for (const migration of migrations.slice(schemaVersion(db))) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

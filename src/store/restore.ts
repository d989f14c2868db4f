import Sqlite from 'better-sqlite3';
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/problem.ts';
import {
  DELETION,
  DELETION_RECORDS,
  noteDeletion,
  requireStoredCharacter,
  listCharacters,
  withDatabase,
} from './accounts.ts';
import { backUp, copyDatabase, newBackupFile, renameDurably } from './backup.ts';
import { type Database, databaseFile, playersFolder, refuseNewer, schemaVersion } from './database.ts';
import { describeFailure } from './failure.ts';
import { lockOutServers } from './folder-lock.ts';
import { type Adjustments, restoreCharacter } from './restore-character.ts';
import { replaceStateFile, selectState, stateFile } from './state-files.ts';

export interface Restored {
  names: string[];
  /** Where what was replaced has been kept. */
  previous: string | undefined;
  /** How a character that was restored alone differs from its backup. */
  adjustments: Adjustments | undefined;
}

/** Puts back everything in a backup, or only one character. The server must be stopped. */
export function restoreBackup(gameFolder: string, backupFile: string, character?: string): Restored {
  const unlock = lockOutServers(gameFolder);
  // Opening a backup may upgrade its schema, so the work is done on a copy.
  const incoming = `${databaseFile(gameFolder)}.incoming`;
  try {
    removeDatabase(incoming);
    copyVerified(backupFile, incoming);
    const names = withDatabase(incoming, (db) => {
      const wanted =
        character === undefined ? listCharacters(db) : [requireStoredCharacter(db, character, backupFile)];
      return wanted.map(({ name }) => name);
    });
    const previous = keepPresent(gameFolder);
    // State files go first and come back last. One that is missing is rewritten at login, so a restore that is
    // cut short leaves each character whole, whether old or new.
    if (character === undefined) replaceEverything(gameFolder, incoming);
    const [adjustments] =
      character === undefined ? [] : names.map((name) => replaceCharacter(gameFolder, incoming, name));
    writeStateFiles(gameFolder, names);
    return { names, previous, adjustments };
  } finally {
    removeDatabase(incoming);
    unlock();
  }
}

function copyVerified(file: string, copy: string): void {
  if (!existsSync(file)) throw new UserError(`There is no backup at ${file}.`);
  if (statSync(file).isDirectory()) throw new UserError(`${file} is a folder. Name one backup in it.`);
  let db: Database | undefined;
  try {
    db = new Sqlite(file, { readonly: true });
    refuseNewer(db);
    if (schemaVersion(db) === 0) throw new Error('Moonkeep did not write it');
    if (db.pragma('quick_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
    listCharacters(db);
    copyDatabase(db, copy);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${file} is not a usable backup: ${describeFailure(error)}. Nothing was changed.`);
  } finally {
    db?.close();
  }
}

function keepPresent(gameFolder: string): string | undefined {
  if (!existsSync(databaseFile(gameFolder))) return undefined;
  const file = newBackupFile(gameFolder, 'before-restore');
  try {
    backUp(gameFolder, file);
    return file;
  } catch {
    // A database too damaged to read is a common reason to restore. Its files are kept as they are.
    const folder = file.replace(/\.db$/, '');
    // Opening a lock file, even to copy it, would release its lock.
    cpSync(playersFolder(gameFolder), folder, {
      recursive: true,
      filter: (path) => !/\.(lock|incoming)$/.test(path),
    });
    return folder;
  }
}

function removeDatabase(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
}

function replaceEverything(gameFolder: string, incoming: string): void {
  const players = playersFolder(gameFolder);
  for (const path of readdirSync(players, { recursive: true, encoding: 'utf8' })) {
    if (/^[a-z][\\/][A-Z][a-z]+_?\.lua$/.test(path)) rmSync(join(players, path));
  }
  const file = databaseFile(gameFolder);
  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
  renameDurably(incoming, file);
}

function replaceCharacter(gameFolder: string, incoming: string, name: string): Adjustments {
  return withDatabase(databaseFile(gameFolder), (db) => {
    db.prepare('ATTACH ? AS backup').run(incoming);
    rmSync(stateFile(gameFolder, name), { force: true });
    return db.transaction(() => {
      noteChangeOfBearer(db, name);
      return restoreCharacter(db, name);
    })();
  });
}

/** Scripts must forget whoever has borne the name since. A deletion that the game has yet to see is called off. */
function noteChangeOfBearer(db: Database, name: string): void {
  const madeAt = (schema: string) =>
    db
      .prepare(
        `SELECT record ->> '$.profile.createdAt' FROM ${schema}.characters WHERE name = ? AND json_valid(record)`,
      )
      .pluck()
      .get(name);
  const [now, then] = [madeAt('main'), madeAt('backup')];
  db.prepare('DELETE FROM main.game_records WHERE kind = ? AND key = ? AND value = ?').run(
    DELETION_RECORDS,
    name,
    DELETION.erased,
  );
  if (now && now !== then) noteDeletion(db, name, DELETION.replaced);
}

function writeStateFiles(gameFolder: string, names: string[]): void {
  withDatabase(databaseFile(gameFolder), (db) => {
    const state = selectState(db);
    // A backup may have come from elsewhere, and a name becomes a path.
    for (const name of names.filter((it) => /^[a-z]+$/i.test(it))) {
      const stored = state.get(name);
      if (stored) replaceStateFile(stateFile(gameFolder, name), stored.source);
    }
  });
}

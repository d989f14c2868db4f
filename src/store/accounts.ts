import { existsSync } from 'node:fs';
import type { CharacterSummary } from './roster.ts';
import { UserError } from '../base/problem.ts';
import { didYouMean } from '../text/suggest.ts';
import { type Database, databaseFile, openDatabase } from './database.ts';
import { describeFailure, errorCode } from './failure.ts';

export const SELECT_SUMMARIES = 'SELECT name, level, trust, saved_at AS savedAt FROM characters';

/** Works on a game's database from outside the server, which may be running. */
export function withGameDatabase<Result>(
  gameFolder: string,
  work: (db: Database) => Result,
  open = openDatabase,
): Result {
  const file = databaseFile(gameFolder);
  if (!existsSync(file)) throw new UserError(`There are no characters yet: ${file} does not exist.`);
  return withDatabase(file, work, open);
}

export function withDatabase<Result>(
  file: string,
  work: (db: Database) => Result,
  open = openDatabase,
): Result {
  const db = open(file);
  try {
    return work(db);
  } catch (error) {
    if (!errorCode(error).startsWith('SQLITE_')) throw error;
    throw new UserError(`Cannot finish with ${file}: ${describeFailure(error)}.`);
  } finally {
    db.close();
  }
}

export function listCharacters(db: Database): CharacterSummary[] {
  return db.prepare<[], CharacterSummary>(`${SELECT_SUMMARIES} ORDER BY name`).all();
}

/** By name, in any case. `place` says where it was looked for. */
export function requireStoredCharacter(db: Database, name: string, place: string): CharacterSummary {
  const characters = listCharacters(db);
  const found = characters.find((character) => character.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const names = characters.map((character) => character.name);
  throw new UserError(`There is no character called ${name} in ${place}.${didYouMean(name, names)}`);
}

export function setPasswordHash(db: Database, name: string, hash: string): void {
  db.prepare('UPDATE characters SET password = ? WHERE name = ?').run(hash, name);
}

export function setTrust(db: Database, name: string, trust: number): void {
  db.prepare('UPDATE characters SET trust = ? WHERE name = ?').run(trust, name);
}

/** The kind of the records, by name, through which the command line tells the game that a character is no more. */
export const DELETION_RECORDS = 'deletions';
/** The values of those. An earlier bearer of the name, restored from a backup, has `replaced` a character. */
export const DELETION = { erased: '"erased"', replaced: '"replaced"' };

export function noteDeletion(db: Database, name: string, how: string): void {
  db.prepare('REPLACE INTO game_records VALUES (?, ?, ?)').run(DELETION_RECORDS, name, how);
}

/** The game does the rest when it sees the note: it removes the state file and corpses, and tells scripts. */
export function deleteCharacter(db: Database, name: string): void {
  db.transaction(() => {
    for (const table of ['characters', 'script_states'])
      db.prepare(`DELETE FROM ${table} WHERE name = ?`).run(name);
    noteDeletion(db, name, DELETION.erased);
  }).immediate();
}

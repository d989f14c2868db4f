import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../base/problem.ts';
import { listCharacters, withDatabase, withGameDatabase } from './accounts.ts';
import { type Database, openAsItIs } from './database.ts';
import { describeFailure } from './failure.ts';
import { judgeFile, readStateFile, remember, selectState, stateFile, upsertState } from './state-files.ts';

export const backupsFolder = (gameFolder: string) => join(gameFolder, 'backups');

/** Hears of a state file that cannot be read. If it returns, the database's text stands in for the file. */
type OnUnreadable = (error: UserError) => void;

const refuse: OnUnreadable = (error) => {
  throw error;
};

/** A name in the game's backups/ folder that is not yet taken, such as players-2007-07-01T093000Z.db. */
export function newBackupFile(gameFolder: string, label: string): string {
  const time = new Date().toISOString().replace(/:|\.\d+/g, '');
  for (let copy = 1; ; copy++) {
    const file = join(backupsFolder(gameFolder), `${label}-${time}${copy > 1 ? `-${copy}` : ''}.db`);
    if (!existsSync(file)) return file;
  }
}

/** Copies one consistent moment of players/ into a single file, and returns the number of characters in it. */
export function backUp(gameFolder: string, file: string, onUnreadable = refuse): number {
  if (existsSync(file)) throw new UserError(`${file} already exists, and a backup overwrites nothing.`);
  return withGameDatabase(
    gameFolder,
    (live) => writeBackup(gameFolder, live, file, onUnreadable),
    openAsItIs,
  );
}

function writeBackup(gameFolder: string, live: Database, file: string, onUnreadable: OnUnreadable): number {
  const partial = `${file}.partial`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    copyDatabase(live, partial);
    const characters = withDatabase(partial, (copy) => {
      takeHandEdits(gameFolder, live, copy, onUnreadable);
      // A file in this mode can be read on its own, even from read-only media.
      copy.pragma('journal_mode = DELETE');
      return listCharacters(copy).length;
    });
    renameDurably(partial, file);
    return characters;
  } finally {
    rmSync(partial, { force: true });
  }
}

export function copyDatabase(db: Database, file: string): void {
  try {
    // Made here so that only its owner can read the password hashes. SQLite fills an empty file.
    writeFileSync(file, '', { mode: 0o600 });
    db.prepare('VACUUM INTO ?').run(file);
  } catch (error) {
    throw new UserError(`Cannot copy ${db.name} to ${dirname(file)}: ${describeFailure(error)}.`);
  }
}

/** State files are in the database already, except for edits that no login has taken in yet. */
export function takeHandEdits(
  gameFolder: string,
  live: Database,
  copy: Database,
  onUnreadable = refuse,
): void {
  const [liveState, upsert] = [selectState(live), upsertState(copy)];
  copy.transaction(() => {
    for (const { name } of listCharacters(copy)) {
      // The file first: whatever a running server has written there, the database knows by the next line.
      const source = readOrReport(stateFile(gameFolder, name), onUnreadable);
      const stored = liveState.get(name);
      if (source && judgeFile(source, stored) === 'edited') {
        upsert.run({ name, source, fingerprints: remember([source], stored) });
      }
    }
  })();
}

function readOrReport(path: string, onUnreadable: OnUnreadable): Buffer | undefined {
  try {
    return readStateFile(path);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    onUnreadable(error);
    return undefined;
  }
}

export function renameDurably(from: string, to: string): void {
  flush(from, 'r+');
  renameSync(from, to);
  // Windows cannot open a folder, and has no need to.
  if (process.platform !== 'win32') flush(dirname(to), 'r');
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

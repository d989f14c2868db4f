import Database from 'better-sqlite3';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/problem.ts';
import { playersFolder, requireWritable } from './database.ts';
import { describeFailure, errorCode } from './failure.ts';

/** Long enough for a server that is on its way out to finish saving. */
const PATIENCE_MS = 2000;

/** The game's lock keeps out other writers. The gateway's keeps out other servers, even between two games. */
export type LockHolder = 'gateway' | 'game';

/**
 * Claims a game folder until the returned function is called. The lock is SQLite's lock on an empty file,
 * which the operating system drops however the process ends, so it is never stale.
 */
export function lockFolder(gameFolder: string, holder: LockHolder = 'game'): () => void {
  const folder = playersFolder(gameFolder);
  const file = join(folder, `${holder}.lock`);
  let lock: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    requireWritable(file);
    lock = new Database(file, { timeout: PATIENCE_MS });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock.close.bind(lock);
  } catch (error) {
    lock?.close();
    throw new UserError(
      errorCode(error) === 'SQLITE_BUSY'
        ? `A Moonkeep server is already running in ${gameFolder}. Stop it first.`
        : `Cannot write ${file}: ${describeFailure(error)}.`,
    );
  }
}

/** For work that no server may run beside. */
export function lockOutServers(gameFolder: string): () => void {
  const unlockGateway = lockFolder(gameFolder, 'gateway');
  try {
    const unlockGame = lockFolder(gameFolder, 'game');
    return () => {
      unlockGame();
      unlockGateway();
    };
  } catch (error) {
    unlockGateway();
    throw error;
  }
}

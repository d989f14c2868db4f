import Database from 'better-sqlite3';
import { cpSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { databaseFile } from '../../src/store/database.ts';
import { GameDatabase } from '../../src/store/game-database.ts';
import { startGame, type TestGame, WRITER_THREAD } from './game.ts';
import { temporaryFolder } from './temporary.ts';

/** A store that is closed when the test ends, if the test has not closed it. */
export function openStore(folder: string) {
  const reports: string[] = [];
  const store = new GameDatabase(
    folder,
    (severity, message) => reports.push(`${severity}: ${message}`),
    WRITER_THREAD,
  );
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= store.close());
  onTestFinished(close);
  return { store, reports, close };
}

/** The database as another program would see it. */
export function connect(folder: string) {
  const db = new Database(databaseFile(folder));
  onTestFinished(() => void db.close());
  return db;
}

/** Stages a character whose record is just `record`, with `state` as its state file. */
export function stageCharacter(store: GameDatabase, name: string, record: string, state?: string) {
  store.stage({ type: 'character', name, level: 1, savedAt: 0, record });
  if (state !== undefined) store.stage({ type: 'state', name, source: Buffer.from(state) });
}

export const stateOf = (store: GameDatabase, name: string) => {
  const source = store.scriptState(name);
  return source && Buffer.from(source).toString();
};

/** Waits until all that has been noted is on the disk. */
export async function settle(game: TestGame) {
  await setImmediate();
  await game.game.storage.checkpoints.save();
}

/** A second game, started on a copy of what the first has on the disk now. */
export function afterCrash(game: { folder: string }) {
  const folder = temporaryFolder();
  cpSync(game.folder, folder, { recursive: true, filter: (path) => !/(\.lock|-shm|\.new)$/.test(path) });
  return startGame({ folder });
}

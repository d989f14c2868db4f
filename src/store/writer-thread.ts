// The thread that waits on the disk, so that the game never does.
import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { RowWrite } from './rows.ts';
import { databaseFile, openDatabase } from './database.ts';
import { Writer } from './writer.ts';

// A command should not wait for a core behind a save. Elsewhere than on Linux, this would lower the whole process.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));

const gameFolder = String(workerData);
const db = openDatabase(databaseFile(gameFolder));
// Outlasts `moonkeep player`, yet tells the players promptly when something holds the lock for long.
db.pragma('busy_timeout = 1000');
const writer = new Writer(db, gameFolder);

parentPort?.on('message', (message: RowWrite[] | 'close') => {
  if (message !== 'close') return parentPort?.postMessage(writer.write(message));
  db.close();
  parentPort?.close();
});

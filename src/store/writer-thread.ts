// The thread that waits on the disk, so that the game never does.
import { parentPort, workerData } from 'node:worker_threads';
import type { RowWrite } from './rows.ts';
import { databaseFile, openDatabase } from './database.ts';
import { giveWayToPlayers } from './thread-priority.ts';
import { Writer } from './writer.ts';

giveWayToPlayers();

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

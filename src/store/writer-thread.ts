// The thread that waits on the disk, so that the game never does. Each game that uses it has a port of its own.
import { parentPort } from 'node:worker_threads';
import type { RowWrite } from './rows.ts';
import { databaseFile, openDatabase } from './database.ts';
import { giveWayToPlayers } from './thread-priority.ts';
import type { WriterJob } from './write-queue.ts';
import { Writer } from './writer.ts';

function writeFor({ gameFolder, port }: WriterJob): void {
  const db = openDatabase(databaseFile(gameFolder));
  // Outlasts `moonkeep player`, yet tells the players promptly when something holds the lock for long.
  db.pragma('busy_timeout = 1000');
  const writer = new Writer(db, gameFolder);

  port.on('message', (message: RowWrite[] | 'close') => {
    if (message !== 'close') return port.postMessage(writer.write(message));
    db.close();
    port.close();
  });
}

giveWayToPlayers();
parentPort?.on('message', writeFor);

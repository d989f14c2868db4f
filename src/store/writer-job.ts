import type { RowWrite } from './rows.ts';
import { databaseFile, openDatabase } from './database.ts';
import type { WriterJob } from './write-queue.ts';
import { Writer } from './writer.ts';

/** Runs in the writer thread. Each game that uses it has a port of its own. */
export function writeFor({ gameFolder, port }: WriterJob): void {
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

// The thread that takes one daily backup, so that no player waits for it.
import { parentPort, workerData } from 'node:worker_threads';
import { takeDailyBackup } from './daily-backup.ts';
import { giveWayToPlayers } from './thread-priority.ts';

giveWayToPlayers();
parentPort?.postMessage(takeDailyBackup(workerData));

/** The thread that waits on the disk, so that the game never does. The watchdog shares it, since a thread takes 6 MiB. */
import { parentPort } from 'node:worker_threads';
import { giveWayToPlayers } from '../../store/thread-priority.ts';
import type { WriterJob } from '../../store/write-queue.ts';
import { writeFor } from '../../store/writer-job.ts';
import { keepLookout } from './lookout.ts';
import type { WatchdogJob } from './watchdog.ts';

giveWayToPlayers();
parentPort?.on('message', (job: WriterJob | WatchdogJob) =>
  'cells' in job ? keepLookout(job) : writeFor(job),
);

/** The process of one rehearsal. Its argument is an empty folder, and its one message says what to do. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../base/problem.ts';
import { startWriterThread } from '../../store/write-queue.ts';
import type { Rehearsal, Result } from '../../studio/rehearsal-protocol.ts';
import { perform } from './jobs.ts';
import { layOut } from './layout.ts';

const [scratch] = process.argv.slice(2);
if (!scratch || !process.send) throw new Error('Only a game starts a rehearsal.');

const report = (result: Result) => new Promise((sent) => process.send?.(result, undefined, undefined, sent));
const writerThread = startWriterThread();

// The game has died, so nobody else will clear up.
process.on('disconnect', () => {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.exit(1);
});

process.once('message', async (rehearsal: Rehearsal) => {
  try {
    const game = layOut(rehearsal, join(scratch, 'game'));
    for (const job of rehearsal.jobs)
      for await (const result of perform(job, game, writerThread)) await report(result);
  } catch (error) {
    const title = error instanceof UserError ? 'It could not be run' : 'A fault in Moonkeep';
    await report({ status: 'error', title, details: [messageOf(error)] });
  }
  process.exit(0);
});

/** The process of rehearsals. Its argument is an empty folder, and each message is one to perform. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../base/problem.ts';
import { shrinkWhenIdle } from '../../game/process/idle-memory.ts';
import { startWriterThread } from '../../store/write-queue.ts';
import type { Rehearsal, RehearsalReport } from '../../studio/rehearsal-protocol.ts';
import { perform } from './jobs.ts';
import { layOut } from './layout.ts';

const [scratch] = process.argv.slice(2);
if (!scratch || !process.send) throw new Error('Only a game starts a rehearsal.');

const report = (message: RehearsalReport) => process.send?.(message);
const writerThread = startWriterThread();
const underWay = new Set<Rehearsal>();
shrinkWhenIdle(() => underWay.size === 0);

// If the game has died, nobody else will clear up. It may have died before `disconnect` could be heard.
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
process.on('disconnect', () => process.exit(1));

process.on('message', async (rehearsal: Rehearsal) => {
  const folder = join(scratch, 'game');
  underWay.add(rehearsal);
  try {
    rmSync(folder, { recursive: true, force: true });
    const game = layOut(rehearsal, folder);
    for (const job of rehearsal.jobs)
      for await (const result of perform(job, game, writerThread)) report(result);
  } catch (error) {
    const title = error instanceof UserError ? 'It could not be run' : 'A fault in Moonkeep';
    report({ status: 'error', title, details: [messageOf(error)] });
  }
  underWay.delete(rehearsal);
  report('done');
});

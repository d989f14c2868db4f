import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import { UserError } from '../base/problem.ts';
import type { Rehearsal, Result } from './rehearsal-protocol.ts';

export const REHEARSAL_LIMITS = { atOnce: 2, waiting: 20, seconds: 120, heapMib: 1024, results: 200 };
const NICENESS = 5;

const failure = (title: string): Result => ({ status: 'error', title, details: [] });

/** Runs checks, tests and walks, each in a process of its own that yields to the game's, on a copy of the game's files. */
export class Rehearsals {
  /** Of those that run or wait, by whose they are. */
  private readonly aborters = new Map<string, AbortController>();
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(private readonly limits = REHEARSAL_LIMITS) {}

  /** Ends any earlier one of the same `owner`. Throws a UserError if this one is ended so, or too many wait. */
  async run(owner: string, rehearsal: Rehearsal): Promise<Result[]> {
    if (this.waiting.length >= this.limits.waiting)
      throw new UserError('Too many runs are waiting. Try again soon.');
    const aborter = new AbortController();
    this.aborters.get(owner)?.abort();
    this.aborters.set(owner, aborter);
    if (this.running < this.limits.atOnce) this.running++;
    else await new Promise<void>((begin) => this.waiting.push(begin));
    try {
      const results = aborter.signal.aborted ? [] : await this.inScratchFolder(rehearsal, aborter.signal);
      if (aborter.signal.aborted) throw new UserError('That run was given up for a later one.');
      return results;
    } finally {
      if (this.aborters.get(owner) === aborter) this.aborters.delete(owner);
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  stop(): void {
    for (const aborter of this.aborters.values()) aborter.abort();
  }

  private async inScratchFolder(rehearsal: Rehearsal, signal: AbortSignal): Promise<Result[]> {
    const scratch = await mkdtemp(join(tmpdir(), 'moonkeep-rehearsal-'));
    try {
      return await this.inProcess(rehearsal, scratch, signal);
    } finally {
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private async inProcess(rehearsal: Rehearsal, scratch: string, signal: AbortSignal): Promise<Result[]> {
    const { seconds, heapMib, results: most } = this.limits;
    const child = fork(packageFile('dist/rehearsal.js'), [scratch], {
      execArgv: [`--max-old-space-size=${heapMib}`],
      // Whatever it makes is then inside the one folder, however it ends.
      env: { TMPDIR: scratch, TEMP: scratch, TZ: process.env.TZ },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    const results: Result[] = [];
    let ending: string | undefined;
    const end = (why: string) => {
      ending ??= why;
      child.kill('SIGKILL');
    };
    const timer = setTimeout(end, seconds * 1000, `The run was stopped after ${seconds} seconds.`);
    signal.addEventListener('abort', () => end('The run was given up.'));
    child.on('message', (result: Result) => {
      if (results.length < most) results.push(result);
      else end(`The run was stopped after ${most} results.`);
    });
    if (child.pid !== undefined) setPriority(child.pid, NICENESS);
    // A send that fails is followed by `close`.
    child.send(rehearsal, () => {});
    const [status] = await once(child, 'close').finally(() => clearTimeout(timer));
    if (status === 0) return results;
    return [
      ...results,
      failure(ending ?? `The run broke off. It may have needed more than ${heapMib} MiB of memory.`),
    ];
  }
}

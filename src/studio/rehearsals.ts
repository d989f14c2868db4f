import { totalmem } from 'node:os';
import { UserError } from '../base/problem.ts';
import { RehearsalProcess } from './rehearsal-process.ts';
import type { Rehearsal, Result } from './rehearsal-protocol.ts';

/** A process takes about as much memory as the game's own. */
const IS_SMALL_MACHINE = Math.min(totalmem(), process.constrainedMemory() || Infinity) <= 2 ** 30;
export const REHEARSAL_LIMITS = {
  atOnce: IS_SMALL_MACHINE ? 1 : 2,
  waiting: 20,
  seconds: 120,
  heapMib: 1024,
  results: 200,
};
const SPARE_KEPT_MS = IS_SMALL_MACHINE ? 20_000 : 5 * 60_000;

/** Runs checks, tests and walks away from the game's process, a few at a time. */
export class Rehearsals {
  /** Of those that run or wait, by whose they are. */
  private readonly aborters = new Map<string, AbortController>();
  private readonly waiting: (() => void)[] = [];
  private readonly processes = new Set<RehearsalProcess>();
  private running = 0;
  /** A process that has run before is several times as fast as a new one, so one is kept for a while. */
  private spare: RehearsalProcess | undefined;
  private spareTimer: NodeJS.Timeout | undefined;

  constructor(private readonly limits = REHEARSAL_LIMITS) {}

  /** Ends any earlier one of the same `owner`. Throws a UserError if this one is ended so, or too many wait. */
  async run(owner: string, rehearsal: Rehearsal): Promise<Result[]> {
    if (this.waiting.length >= this.limits.waiting)
      throw new UserError('Too many runs are waiting. Try again soon.');
    const aborter = new AbortController();
    const { signal } = aborter;
    this.aborters.get(owner)?.abort();
    this.aborters.set(owner, aborter);
    if (this.running < this.limits.atOnce) this.running++;
    else await new Promise<void>((begin) => this.waiting.push(begin));
    try {
      const results = signal.aborted ? [] : await this.perform(rehearsal, signal);
      if (signal.aborted) throw new UserError('That run was given up for a later one.');
      return results;
    } finally {
      if (this.aborters.get(owner) === aborter) this.aborters.delete(owner);
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  /** A run is likely soon. */
  prepare(): void {
    if (this.running === 0) this.keep(this.take());
  }

  async stop(): Promise<void> {
    clearTimeout(this.spareTimer);
    for (const aborter of this.aborters.values()) aborter.abort();
    await Promise.all([...this.processes].map((each) => (each.end(), each.ended)));
  }

  private async perform(rehearsal: Rehearsal, signal: AbortSignal): Promise<Result[]> {
    const process = this.take();
    signal.addEventListener('abort', () => process.end());
    const results = await process.perform(rehearsal);
    this.keep(process);
    return results;
  }

  private take(): RehearsalProcess {
    const { spare } = this;
    this.spare = undefined;
    clearTimeout(this.spareTimer);
    if (spare && !spare.ending) return spare;
    const started = new RehearsalProcess(this.limits);
    this.processes.add(started);
    void started.ended.then(() => this.processes.delete(started));
    return started;
  }

  private keep(process: RehearsalProcess): void {
    if (this.spare || process.ending) return process.end();
    this.spare = process;
    this.spareTimer = setTimeout(() => process.end(), SPARE_KEPT_MS);
  }
}

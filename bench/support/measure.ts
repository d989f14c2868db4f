import { setImmediate as nextTurn } from 'node:timers/promises';

export function percentile(samples: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

export async function elapsedMs(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function medianMs(rounds: number, work: () => unknown): Promise<number> {
  const samples = [];
  while (samples.length < rounds) samples.push(await elapsedMs(work));
  return median(samples);
}

/** The lesser of the clock, which other processes inflate, and processor time, which V8's other threads do. */
export function busyMs(work: () => unknown): number {
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return Math.min(performance.now() - started, (user + system) / 1000);
}

/** What this process holds after a full collection. */
export async function heapKib(): Promise<number> {
  if (!globalThis.gc) throw new Error('Run this through "npm run bench", which passes --expose-gc.');
  await nextTurn();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1024;
}

/** What one go at some quick work takes, in the best of three rounds of `count`. */
export function bestMicroseconds(count: number, work: () => unknown): number {
  const round = () =>
    busyMs(() => {
      for (let done = 0; done < count; done++) work();
    });
  return (Math.min(round(), round(), round()) * 1000) / count;
}

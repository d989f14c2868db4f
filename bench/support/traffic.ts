import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './bot.ts';
import { cpuMs } from './processes.ts';

/** Types the bot's next command, and resolves at its answer. */
export type Turn = (bot: Bot, index: number) => Promise<unknown>;

/** Every bot types again as soon as it is answered. `cpuMicroseconds` is for one command, in each of `pids`. */
export async function flatOut(bots: Bot[], turn: Turn, seconds: number, pids: number[]) {
  const cpuBefore = pids.map((pid) => cpuMs(pid));
  let [commands, running] = [0, true];
  setTimeout(() => (running = false), seconds * 1000);
  const started = performance.now();
  await Promise.all(
    bots.map(async (bot, index) => {
      for (; running; commands++) await turn(bot, index);
    }),
  );
  return {
    perSecond: (commands * 1000) / (performance.now() - started),
    cpuMicroseconds: pids.map((pid, index) => ((cpuMs(pid) - (cpuBefore[index] ?? NaN)) * 1000) / commands),
  };
}

/** Every bot types once a second, and they are spread evenly over it. Returns each round trip, in milliseconds. */
export async function paced(bots: Bot[], turn: Turn, seconds: number): Promise<number[]> {
  const roundTrips: number[] = [];
  const started = performance.now();
  const end = started + seconds * 1000;
  await Promise.all(
    bots.map(async (bot, index) => {
      for (
        let due = started + (1000 * index) / bots.length;
        Math.max(due, performance.now()) < end;
        due += 1000
      ) {
        await sleep(Math.max(0, due - performance.now()));
        const typedAt = performance.now();
        await turn(bot, index);
        roundTrips.push(performance.now() - typedAt);
      }
    }),
  );
  return roundTrips;
}

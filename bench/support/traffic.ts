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

/**
 * Every bot types once a second, and they are spread evenly over it. One that is late for its turn takes it as soon as
 * it is answered. Returns each round trip, in milliseconds.
 */
export async function paced(bots: Bot[], turn: Turn, seconds: number): Promise<Float64Array> {
  const roundTrips = new Float64Array(bots.length * seconds);
  const players = bots.map((bot, index) => ({ bot, index, turnsOwed: 0 }));
  let answered = 0;

  async function takeTurns(player: (typeof players)[number]): Promise<void> {
    do {
      const typedAt = performance.now();
      await turn(player.bot, player.index);
      roundTrips[answered++] = performance.now() - typedAt;
    } while (--player.turnsOwed > 0);
  }

  const started = performance.now();
  for (let count = 0; count < roundTrips.length; count++) {
    while (performance.now() < started + (1000 * count) / bots.length) await sleep(1);
    const player = players[count % players.length];
    if (player && player.turnsOwed++ === 0) void takeTurns(player);
  }
  while (answered < roundTrips.length) await sleep(10);
  return roundTrips;
}

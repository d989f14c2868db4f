/** 5,000 players in 50,000 rooms each type a command a second. */
import { randomInt } from 'node:crypto';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './support/bot.ts';
import { crowdedGame, HOMES, LARGE_WORLD_ROOMS, settlePlayers } from './support/crowded-world.ts';
import { elapsedMs, percentile } from './support/measure.ts';
import { cpuMs, peakAloneKib } from './support/processes.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';
import { paced } from './support/traffic.ts';

const SECONDS = Number(process.env.SOAK_SECONDS);
const IDLE_SECONDS = 20;
const LONGEST_HEAD_START = 55;
const WALKS = 4;

/** A line, and what tells its answer from the output of fights and passers-by. */
type Step = [line: string, answer: RegExp];
/** Yields each step, and is given the text that answered it. */
type Routine<Result = void> = Generator<Step, Result, string>;

const PASTIMES: Step[] = [
  ['look', /Exits|too dark/],
  ['say Fine weather for it.', /You say/],
  ['inventory', /carry/],
  ['score', /xperience/],
  ['emote stretches.', /stretches/],
];
const WALKED = /Exits|too dark|cannot go|too tired|fight/;

function* pastimes(count: number): Routine {
  for (let done = 0; done < count; done++) {
    const step = PASTIMES[randomInt(PASTIMES.length)];
    if (step) yield step;
  }
}

function* stroll(out: string, back: string): Routine {
  const left = /Exits|too dark/.test(yield [out, WALKED]);
  yield* pastimes(2);
  if (left) while (!/Exits|too dark|cannot go/.test(yield [back, WALKED])) yield* pastimes(1);
  yield* pastimes(2);
}

/** Takes the task, fights until the rabbit is dead, hands the task in, and goes for walks. That takes about a minute. */
function* dailyRound(bot: Bot, tally: { tasks: number }): Routine<never> {
  let hunted = false;
  bot.onText = (text) => (hunted ||= /is dead|been killed/.test(text));
  // Otherwise everyone would fight in the same second.
  yield* pastimes(randomInt(LONGEST_HEAD_START));
  for (;;) {
    hunted = false;
    yield ['task accept rabbits', /Rabbits|task/];
    yield ['task list', /Rabbits|no tasks/];
    if (!/here/.test(yield ['kill rabbit', /rabbit|here|already/])) while (!hunted) yield* pastimes(1);
    if (/experience/.test(yield ['task finish', /Rabbits|task|hand|asks|fight/])) tally.tasks++;
    for (let walk = 0; walk < WALKS; walk++) {
      yield* stroll('south', 'north');
      yield* stroll('east', 'west');
    }
  }
}

async function idle(server: Server): Promise<void> {
  // V8 goes on tidying up for a while after the world has loaded.
  await sleep(IDLE_SECONDS * 500);
  const before = cpuMs(...server.pids);
  await sleep(IDLE_SECONDS * 1000);
  report('Idle', (cpuMs(...server.pids) - before) / IDLE_SECONDS / 10, '% of a core', { atMost: 2 });
}

async function play(server: Server, bots: Bot[]): Promise<void> {
  const tally = { tasks: 0 };
  const players = bots.map((bot) => ({ routine: dailyRound(bot, tally), heard: '' }));
  const ownDelay = monitorEventLoopDelay();
  const cpuBefore = cpuMs(...server.pids);
  ownDelay.enable();
  const roundTrips = await paced(
    bots,
    async (bot, index) => {
      const player = players[index];
      if (player) player.heard = await bot.type(...player.routine.next(player.heard).value);
    },
    SECONDS,
  );
  heading(`${bots.length} players for ${SECONDS} s`);
  report('Commands', roundTrips.length, '');
  report('Tasks finished', tally.tasks, '');
  report('Characters saved', await server.metric('saves_total'), '');
  report('Script errors', await server.metric('script_errors_total'), '', { atMost: 0 });
  report('Round trip: median', percentile(roundTrips, 0.5), 'ms');
  report('Round trip: p99', percentile(roundTrips, 0.99), 'ms', { atMost: 10 });
  report('Round trip: the longest', percentile(roundTrips, 1), 'ms', { atMost: 50 });
  report("The longest stall of the bots' own process", ownDelay.max / 1e6, 'ms');
  report(
    'Processor time of both processes',
    (cpuMs(...server.pids) - cpuBefore) / SECONDS / 10,
    '% of a core',
  );
  report('Peak memory', peakAloneKib(...server.pids) / 1024, 'MiB', { atMost: 600 });
}

heading(`${LARGE_WORLD_ROOMS} rooms`);
const folder = crowdedGame();
const starting = Server.moonkeep(folder);
report('Starting', await elapsedMs(() => starting), 'ms');
const server = await starting;
await idle(server);

const administrator = await server.administrator();
const bots = await settlePlayers(server, administrator, HOMES);
await play(server, bots);
await server.stop();

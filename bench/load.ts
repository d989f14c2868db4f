/** New characters stand in the starter world's first room and type `inventory`, beside a bare echo server. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './support/bot.ts';
import { starterGame } from './support/folders.ts';
import { elapsedMs, median, percentile } from './support/measure.ts';
import { residentKib } from './support/processes.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';
import { flatOut, paced } from './support/traffic.ts';

const ROUNDS = 5;
const FLAT_OUT_SECONDS = 1;
const PACED_SECONDS = 2;

const inventory = (bot: Bot) => bot.type('inventory');

class Contender {
  readonly #sprints: Awaited<ReturnType<typeof flatOut>>[] = [];
  readonly #roundTrips: number[] = [];

  constructor(
    private readonly server: Server,
    private readonly bots: Bot[],
  ) {}

  async sprint(): Promise<void> {
    this.#sprints.push(await flatOut(this.bots, inventory, FLAT_OUT_SECONDS, this.server.pids));
  }

  async stroll(): Promise<void> {
    this.#roundTrips.push(...(await paced(this.bots, inventory, PACED_SECONDS)));
  }

  get perSecond(): number {
    return median(this.#sprints.map(({ perSecond }) => perSecond));
  }

  cpuMicroseconds(process: number): number {
    return median(this.#sprints.map(({ cpuMicroseconds }) => cpuMicroseconds[process] ?? NaN));
  }

  roundTrip(share: number): number {
    return percentile(this.#roundTrips, share);
  }
}

async function compare(players: number, judged: boolean): Promise<void> {
  heading(`${players} players in one room`);
  const [echo, server] = [await Server.echo(), await Server.moonkeep(starterGame())];
  const floor = new Contender(echo, await Promise.all(Array.from({ length: players }, () => echo.connect())));
  await sleep(1000);
  const emptyKib = residentKib(...server.pids);
  const bots: Bot[] = [];
  report(
    'Making the characters',
    await elapsedMs(async () => bots.push(...(await server.newPlayers(players)))),
    'ms',
  );
  const moonkeep = new Contender(server, bots);

  // They take turns, so that a busy spell of the machine falls on both.
  for (let round = 0; round < ROUNDS; round++) for (const one of [floor, moonkeep]) await one.sprint();
  for (let round = 0; round < ROUNDS; round++) for (const one of [floor, moonkeep]) await one.stroll();

  const judge: typeof report = (label, value, unit, target) =>
    report(label, value, unit, judged ? target : undefined);
  report('Flat out: the floor', floor.perSecond, 'commands/s');
  report('Flat out: Moonkeep', moonkeep.perSecond, 'commands/s');
  judge('Flat out: ratio', moonkeep.perSecond / floor.perSecond, 'of the floor', { atLeast: 0.6 });
  report('Processor time of a command: the floor', floor.cpuMicroseconds(0), 'µs');
  report('Processor time of a command: the gateway', moonkeep.cpuMicroseconds(0), 'µs');
  report('Processor time of a command: the game', moonkeep.cpuMicroseconds(1), 'µs');
  for (const [name, one] of Object.entries({ 'the floor': floor, Moonkeep: moonkeep })) {
    report(`One command a second, median: ${name}`, one.roundTrip(0.5), 'ms');
    report(`One command a second, p99: ${name}`, one.roundTrip(0.99), 'ms');
  }
  judge(
    'One command a second, p99: ratio',
    moonkeep.roundTrip(0.99) / floor.roundTrip(0.99),
    'of the floor',
    { atMost: 3 },
  );
  const fullKib = residentKib(...server.pids);
  report('Resident memory of both processes', fullKib / 1024, 'MiB');
  judge('Resident memory for each added player', (fullKib - emptyKib) / players, 'KiB', { atMost: 200 });
  await Promise.all([echo.stop(), server.stop()]);
}

await compare(200, false);
await compare(1000, true);

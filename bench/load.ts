/** New characters stand in the starter world's first room and type `inventory`, beside a bare echo server. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './support/bot.ts';
import { Contender, inTurns } from './support/contender.ts';
import { starterGame } from './support/folders.ts';
import { elapsedMs } from './support/measure.ts';
import { residentKib } from './support/processes.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

/** An idle game gives back what loading took. */
const SETTLING_MS = 5000;

async function compare(players: number, judged: boolean): Promise<void> {
  heading(`${players} players in one room`);
  const [echo, server] = [await Server.echo(), await Server.moonkeep(starterGame())];
  const floor = new Contender(echo, await Promise.all(Array.from({ length: players }, () => echo.connect())));
  await sleep(SETTLING_MS);
  const emptyKib = residentKib(...server.pids);
  const bots: Bot[] = [];
  report(
    'Making the characters',
    await elapsedMs(async () => bots.push(...(await server.newPlayers(players)))),
    'ms',
  );
  const moonkeep = new Contender(server, bots);

  await inTurns([floor, moonkeep], 'sprint');
  await inTurns([floor, moonkeep], 'stroll');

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

/** 1,000 players spread over 2,500 rooms. Half of their commands are steps, and the rest what a player does between. */
import { randomInt } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './support/bot.ts';
import { Contender, inTurns } from './support/contender.ts';
import { generatedGame } from './support/folders.ts';
import { aloneKib, proportionalKib } from './support/processes.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

const [PLAYERS, ROOMS] = [1000, 2500];
const SETTLING_MS = 10_000;
const WALKED = /Exits|too dark|cannot go/;
const LOOK: [line: string, answer: RegExp] = ['look', /Exits|too dark/];
const LINES: (typeof LOOK)[] = [
  ['north', WALKED],
  ['east', WALKED],
  ['south', WALKED],
  ['west', WALKED],
  LOOK,
  ['say Fine weather for it.', /You say/],
  ['score', /xperience/],
  ['inventory', /carry/],
];

const anyLine = () => LINES[randomInt(LINES.length)] ?? LOOK;

function reportMemory(label: string, atMost: number): void {
  report(`${label}: proportional memory`, proportionalKib(...server.pids) / 1024, 'MiB', { atMost });
  report(`${label}: with no other Node.js`, aloneKib(...server.pids) / 1024, 'MiB', { atMost });
}

const folder = generatedGame({ format: 'yaml', rooms: ROOMS });
// Or they would soon be too tired to walk.
mkdirSync(join(folder, 'data'), { recursive: true });
writeFileSync(
  join(folder, 'data/races.yaml'),
  'human: { description: Tireless., modifiers: { max_move: 100000 } }',
);

heading(`${PLAYERS} players in ${ROOMS} rooms`);
const server = await Server.moonkeep(folder);
await sleep(SETTLING_MS);
reportMemory('Idle', 100);

const administrator = await server.administrator();
const bots = await server.newPlayers(PLAYERS, 'telnet', (bot, index) => {
  void administrator.type(`transfer ${bot.name} ${1 + Math.floor((index * ROOMS) / PLAYERS)}`);
  return bot.hear(/transferred you/);
});
const moonkeep = new Contender(server, bots, (bot: Bot) => bot.type(...anyLine()));
await inTurns([moonkeep], 'stroll');
reportMemory('In play', 170);

const echo = await Server.echo();
const floor = new Contender(echo, await Promise.all(bots.map(() => echo.connect())), (bot) =>
  bot.type(anyLine()[0]),
);
await inTurns([floor], 'stroll');
await inTurns([floor, moonkeep], 'sprint');

const microseconds = moonkeep.cpuMicroseconds(0) + moonkeep.cpuMicroseconds(1);
report('Flat out', moonkeep.perSecond, 'commands/s');
report('Processor time of a command: the floor', floor.cpuMicroseconds(0), 'µs');
report('Processor time of a command: the gateway', moonkeep.cpuMicroseconds(0), 'µs');
report('Processor time of a command: the game', moonkeep.cpuMicroseconds(1), 'µs');
report('Processor time of a command: ratio', microseconds / floor.cpuMicroseconds(0), 'of the floor', {
  atMost: 2.5,
});
report('One command a second, p99: the floor', floor.roundTrip(0.99), 'ms');
report('One command a second, p99: Moonkeep', moonkeep.roundTrip(0.99), 'ms');
await Promise.all([echo.stop(), server.stop()]);

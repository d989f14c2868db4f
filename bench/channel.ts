/** One line to 5,000 listeners, beside a bare server that writes it to as many sockets. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './support/bot.ts';
import { crowdedGame, HOMES, settlePlayers } from './support/crowded-world.ts';
import { elapsedMs, median } from './support/measure.ts';
import { cpuMs } from './support/processes.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

const ROUNDS = 25;

/** The median time until the last bot has read a message, and what each of the server's processes spends on one. */
async function timeMessages(server: Server, speaker: Bot, listeners: Bot[]) {
  const cpuBefore = server.pids.map((pid) => cpuMs(pid));
  const times = [];
  while (times.length < ROUNDS) {
    const heard = listeners.map((bot) => bot.hear(/evening/));
    times.push(await elapsedMs(() => Promise.all([speaker.type('. Good evening.', /evening/), ...heard])));
    await sleep(50);
  }
  const [gateway = NaN, game = NaN] = server.pids.map(
    (pid, at) => (cpuMs(pid) - (cpuBefore[at] ?? NaN)) / ROUNDS,
  );
  await server.stop();
  return { ms: median(times), gateway, game };
}

const echo = await Server.echo();
const sockets = [];
while (sockets.length < HOMES) sockets.push(await echo.connect());
const floor = await timeMessages(echo, await echo.connect(), sockets);

const server = await Server.moonkeep(crowdedGame());
const administrator = await server.administrator();
const moonkeep = await timeMessages(server, administrator, await settlePlayers(server, administrator, HOMES));

heading(`A message to ${HOMES} listeners, until the last has read it`);
report('The floor', floor.ms, 'ms');
report('Moonkeep', moonkeep.ms, 'ms', { atMost: 50 });
report('Ratio', moonkeep.ms / floor.ms, 'of the floor');
report('Processor time: the floor', floor.gateway, 'ms');
report('Processor time: the gateway', moonkeep.gateway, 'ms');
report('Processor time: the game, with its pulses', moonkeep.game, 'ms');

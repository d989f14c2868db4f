/** The pause of a reboot: the longest that a player who types all the time waits for an answer. */
import { starterGame } from './support/folders.ts';
import { elapsedMs, median } from './support/measure.ts';
import { heading, report, type Target } from './support/report.ts';
import { Server } from './support/servers.ts';
import type { Bot } from './support/bot.ts';
import { crowdedGame, settlePlayers } from './support/crowded-world.ts';
import { setTimeout as sleep } from 'node:timers/promises';

const TYPING_MS = 10;

async function pauseMs(administrator: Bot, typist: Bot): Promise<number> {
  let [longest, rebooted] = [0, false];
  void administrator.type('reboot', /rebooted/).then(() => (rebooted = true));
  while (!rebooted) {
    await sleep(TYPING_MS);
    longest = Math.max(longest, await elapsedMs(() => typist.type('inventory', /carry/)));
  }
  return longest;
}

type Populate = (server: Server, administrator: Bot) => Promise<Bot[]>;

async function time(label: string, folder: string, populate: Populate, target?: Target): Promise<void> {
  const server = await Server.moonkeep(folder);
  const administrator = await server.administrator();
  const [typist = administrator] = await populate(server, administrator);
  const pauses = [];
  while (pauses.length < 3) pauses.push(await pauseMs(administrator, typist));
  report(label, median(pauses), 'ms', target);
  await server.stop();
}

heading('The pause of a reboot');
await time('The starter world, 2 players', starterGame(), (server) => server.newPlayers(1), { atMost: 1000 });
await time('The starter world, 1,000 players', starterGame(), (server) => server.newPlayers(1000), {
  atMost: 3000,
});
await time('50,000 rooms, 1,000 players', crowdedGame(), (...staff) => settlePlayers(...staff, 1000), {
  atMost: 3000,
});

/** The most memory that a stock world with 100 players takes, through a rush of logins, a reboot and a backup. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { settingsSchema } from '../src/content/settings/schema.ts';
import { realWorlds } from '../test/worlds/worlds.ts';
import { generatedGame, MOONKEEP } from './support/folders.ts';
import { aloneKib, childrenOf, proportionalKib, spawnNode } from './support/processes.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

const PLAYERS = 100;
/** About as much as stock SmaugFUSS, when its longer texts and its programs are counted. */
const GENERATED_ROOMS = 3000;
const SAMPLE_MS = 10;
const TARGET = { atMost: 256 };

const stock = process.env.MOONKEEP_WORLDS
  ? realWorlds().find(({ name }) => /smaugfuss/i.test(name))
  : undefined;
heading(`${PLAYERS} players in ${stock?.name ?? `${GENERATED_ROOMS} generated rooms`}`);
const folder = generatedGame({ format: 'are', rooms: stock ? 0 : GENERATED_ROOMS });
const server = await Server.moonkeep(folder, {
  'passwords.cost': settingsSchema.parse({}).passwords.cost,
  log_level: 'error',
  ...(stock && { 'areas.path': stock.folder }),
});
const [gateway = NaN] = server.pids;
const others = new Set<number>();

async function reportPeak<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const peak = { proportional: 0, alone: 0 };
  const sampling = setInterval(() => {
    const pids = [gateway, ...childrenOf(gateway), ...others];
    peak.proportional = Math.max(peak.proportional, proportionalKib(...pids));
    peak.alone = Math.max(peak.alone, aloneKib(...pids));
  }, SAMPLE_MS);
  const result = await work();
  clearInterval(sampling);
  report(`${label}: proportional memory`, peak.proportional / 1024, 'MiB', TARGET);
  report(`${label}: with no other Node.js`, peak.alone / 1024, 'MiB', TARGET);
  return result;
}

async function logIn(name: string) {
  const bot = await server.connect();
  await bot.logInAs(name);
  return bot;
}

async function backUp(): Promise<void> {
  const backup = spawnNode([MOONKEEP, 'backup', folder]);
  others.add(backup.pid ?? NaN);
  const [status] = await once(backup, 'exit');
  if (status !== 0) throw new Error('The backup failed.');
}

async function reboot(): Promise<void> {
  await administrator.type('reboot', /rebooted/);
  await Promise.all(bots.map((bot) => bot.type('inventory', /carry/)));
  await sleep(2000);
}

const administrator = await server.administrator();
const made = await reportPeak('Making the characters', () => server.newPlayers(PLAYERS));
await Promise.all(made.map((bot) => bot.quit()));
const bots = await reportPeak('All log in at once', () => Promise.all(made.map(({ name }) => logIn(name))));
await reportPeak('A backup', backUp);
await reportPeak('A reboot', reboot);
await reportPeak('Both at once', () => Promise.all([reboot(), backUp()]));
await server.stop();

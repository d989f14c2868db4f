/** Each way in, on a short answer and a long one, and then logging in and saving. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { settingsSchema } from '../src/content/settings/schema.ts';
import { makeCertificate } from '../test/support/certificate.ts';
import type { Bot } from './support/bot.ts';
import { starterGame } from './support/folders.ts';
import { type Protocol, PROTOCOLS } from './support/lines.ts';
import { elapsedMs, median, medianMs } from './support/measure.ts';
import { heading, report } from './support/report.ts';
import { Server, WARM_UP_MS } from './support/servers.ts';
import { flatOut } from './support/traffic.ts';

const BOTS = 50;
const TLS = {
  'tls.port': 0,
  'tls.certificate': 'cert.pem',
  'tls.key': 'key.pem',
  // So that the page stays plain, and its figures are those of the WebSocket alone.
  'proxies.web': '[127.0.0.1]',
};
const ANSWERS = {
  'a short answer': 'inventory',
  // This one costs nothing to make, and so shows what length alone costs.
  'a long text': 'legend',
  'a long list': 'commands',
};
const LORE = `local text = ("&YThe keep&D stood over the marsh, and " .. ("the tide came and went. "):rep(11) .. "\\n"):rep(4)
mud.command("legend", function() send(text) end)`;
const BREAD = 21021;
const HOARD = { items: 1000, notes: 5000 };

async function timeProtocol(server: Server, protocol: Protocol): Promise<void> {
  heading(`${protocol}, ${BOTS} players`);
  const bots = await server.newPlayers(BOTS, protocol);
  for (const [size, line] of Object.entries(ANSWERS)) {
    const turn = (bot: Bot) => bot.type(line);
    await flatOut(bots, turn, 0.5, []);
    const { perSecond, cpuMicroseconds } = await flatOut(bots, turn, 1.5, server.pids);
    const [{ length } = ''] = await Promise.all(bots.map(turn));
    report(`Flat out, ${size} of ${length} characters`, perSecond, 'commands/s');
    report('  Processor time of a command in the gateway', cpuMicroseconds[0] ?? NaN, 'µs');
    report('  Processor time of a command in the game', cpuMicroseconds[1] ?? NaN, 'µs');
  }
  await timeOnePlayer(server, protocol, 'A new character');
}

async function timeOnePlayer(server: Server, protocol: Protocol, label: string): Promise<void> {
  report(`${label}, from connecting`, await medianMs(9, () => server.newPlayers(1, protocol)), 'ms');
}

async function timeSaveAndLogin(server: Server, player: Bot, name: string, label: string): Promise<Bot> {
  await sleep(WARM_UP_MS);
  report(`${label}: save`, await medianMs(9, () => player.type('save', /Saved/)), 'ms');
  const logins = [];
  let latest = player;
  while (logins.length < 5) {
    await latest.quit();
    latest = await server.connect();
    logins.push(await elapsedMs(() => latest.logInAs(name)));
  }
  report(`${label}: login`, median(logins), 'ms');
  return latest;
}

const folder = starterGame();
makeCertificate(folder, 'localhost');
mkdirSync(join(folder, 'lua/plugins'), { recursive: true });
writeFileSync(join(folder, 'lua/plugins/lore.lua'), LORE);
const server = await Server.moonkeep(folder, TLS);

heading('Saving and logging in');
const administrator = await server.administrator();
const { name } = administrator;
const hoarder = await timeSaveAndLogin(server, administrator, name, 'A new character');
for (let count = 0; count < HOARD.items; count++) await hoarder.type(`oinvoke ${BREAD}`);
await hoarder.type(
  `lua local notes = mud.saved("notes", {}) for n = 1, ${HOARD.notes} do notes["n" .. n] = n end`,
);
await timeSaveAndLogin(server, hoarder, name, `${HOARD.items} items and ${HOARD.notes} script values`);

for (const protocol of Object.keys(PROTOCOLS) as Protocol[]) await timeProtocol(server, protocol);
await server.stop();

heading('Passwords at the default cost');
const guarded = await Server.moonkeep(starterGame(), {
  'passwords.cost': settingsSchema.parse({}).passwords.cost,
});
await timeOnePlayer(guarded, 'telnet', 'A new character');
await guarded.stop();

/** How long each runaway script holds up a server that has only just started. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from './support/bot.ts';
import { generatedGame } from './support/folders.ts';
import { elapsedMs, median } from './support/measure.ts';
import { heading, report, tabulateWorst } from './support/report.ts';
import { RUNAWAY_SETUP, RUNAWAYS } from './support/runaway-scripts.ts';
import { Server, WARM_UP_MS } from './support/servers.ts';

const WATCH_MS = 1000;
const CROWD = 100;
const STOPPED = /script stopped/;

/** Code for `startup.lua`, and what the administrator then types. */
const IN_PLAY: Record<string, [code: string, line: string]> = {
  'hooks that set each other off': ['function looking() mud.interpret "look" end', 'look'],
  'endless output': ['function scoring() while true do send "x" end end', 'score'],
  'endless objects': ['function scoring() while true do mud.oinvoke(4) end end', 'score'],
  'endless mobs': ['function scoring() while true do mud.minvoke(4, mud.room()) end end', 'score'],
  'endless help': ['function scoring() while true do mud.interpret "help" end end', 'score'],
  'timers that breed': ['function scoring() mud.after(0, scoring) mud.after(0, scoring) end', 'score'],
  'a loop in saving': [
    'function scoring() function saving() while true do end end mud.interpret "save" end',
    'score',
  ],
  [`a loop in the timers of ${CROWD} players`]: [
    'mud.command("spin", function() mud.after(0, function() while true do end end) end)',
    'force all spin',
  ],
  [`a loop in reloading ${CROWD} players`]: ['function reconnected() while true do end end', 'luareload all'],
};

const folder = generatedGame({ format: 'yaml', rooms: 100 });

async function onNewServer<Result>(startup: string, play: (server: Server, admin: Bot) => Promise<Result>) {
  rmSync(join(folder, 'players'), { recursive: true, force: true });
  writeFileSync(join(folder, 'lua/startup.lua'), startup);
  const server = await Server.moonkeep(folder, { log_level: 'silent' });
  const admin = await server.administrator();
  await sleep(WARM_UP_MS);
  const result = await play(server, admin);
  await server.stop();
  return result;
}

/** The round trip of the command that runs it: the first time, and the worse of the next two. */
function timeAtConsole(code: string): Promise<[number, number]> {
  const startup = `${RUNAWAY_SETUP}\nfunction run() ${code.replace(/"..\/players[^"]*"/, 'get_file_name()')} end`;
  return onNewServer(startup, async (_server, admin) => {
    async function time(): Promise<number> {
      const ms = await elapsedMs(() => admin.type('lua run()', STOPPED));
      await admin.type('lua kept = nil');
      await admin.type('luareload', /Reloaded/);
      return ms;
    }
    return [await time(), Math.max(await time(), await time())];
  });
}

/** The longest that another player, who types all the time, waits for an answer. */
function timeInPlay(name: string, [code, line]: [string, string]): Promise<number> {
  return onNewServer(code, async (server, admin) => {
    const [bystander = admin] = await server.newPlayers(name.includes('players') ? CROWD : 1);
    const waits: number[] = [];
    void admin.type(line);
    for (const end = performance.now() + WATCH_MS; performance.now() < end; await sleep(2)) {
      waits.push(await elapsedMs(() => bystander.type('inventory', /carry/)));
    }
    await sleep(WATCH_MS);
    if ((await server.metric('script_errors_total')) === 0) throw new Error(`No limit stopped ${name}.`);
    return Math.max(...waits);
  });
}

const alone: [string, number, number, number][] = [];
for (const [name, code] of Object.entries(RUNAWAYS)) {
  const [first, later] = await timeAtConsole(code);
  alone.push([name, first, later, Math.max(first, later)]);
}
heading(`${alone.length} runaway scripts, each on a new server`);
tabulateWorst(['first, ms', 'later, ms', 'worst, ms'], alone);
const worsts = alone.map(([, , , worst]) => worst);
report('The median of their worst runs', median(worsts), 'ms');
report('Those that ever took over 50 ms', worsts.filter((ms) => ms > 50).length, '', { atMost: 0 });
report('The longest', Math.max(...worsts), 'ms', { atMost: 50 });

heading("Runaways in play: another player's longest wait");
for (const [name, scene] of Object.entries(IN_PLAY)) {
  report(name, await timeInPlay(name, scene), 'ms', { atMost: 50 });
}

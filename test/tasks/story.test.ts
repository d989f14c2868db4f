import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runVerb } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import type { TelnetClient } from '../support/telnet-client.ts';
import { temporaryFolder } from '../support/temporary.ts';

const SETTINGS = { pulse_ms: 5, 'limits.commands_per_second': 1000 };

async function walk(client: TelnetClient, ...steps: [direction: string, room: string][]) {
  for (const [direction, room] of steps) await client.command(direction, room);
}

async function killNaga(client: TelnetClient, done: number) {
  await client.command('kill naga', `kill 5 naga - ${done} of 5`);
}

test('the naga quest is played over telnet, through a restart and an edit of startup.lua', async () => {
  const folder = join(temporaryFolder({}), 'game');
  expect((await runVerb(['init', folder])).status).toBe(0);
  let server = await startServer({ folder, settings: SETTINGS });
  let nick = await server.login('Nick');

  await walk(nick, ['north', 'The Courtyard'], ['north', 'The Warden has a task for you.']);
  await nick.command('task list', /1\. Kill those naga \(available\) - kill 5 naga/);
  await nick.command('task accept "kill 5 naga"', 'Task accepted: Kill those naga');
  await walk(nick, ['south', 'The Courtyard'], ['down', 'The Cistern']);
  await killNaga(nick, 1);
  await killNaga(nick, 2);
  nick.type('quit');
  await nick.until(() => nick.closed);
  expect(await server.stop()).toBe(0);

  const saved = readFileSync(join(folder, 'players/n/Nick.lua'), 'utf8');
  expect(saved).toContain('tasks.current.killnaga.objectives.naga.done = 2');
  expect(saved).toContain('tasks.current.killnaga.objectives.naga.count = 5');

  server = await startServer({ folder, settings: SETTINGS });
  nick = await server.login('Nick');
  await nick.command('task list', 'Kill those naga (current) - kill 5 naga: 2 of 5');

  let admin = await server.administrator();
  appendFileSync(
    join(folder, 'lua/startup.lua'),
    '\nfunction whereis () send ("The new code answers.") end\n',
  );
  admin.type('quit');
  await admin.until(() => admin.closed);
  admin = await server.login('Admin');
  await admin.command('whereis', 'The new code answers.');
  await nick.command('whereis naga', 'Kill 5 naga: right here');

  for (const done of [3, 4, 5]) await killNaga(nick, done);
  await walk(nick, ['up', 'The Courtyard'], ['north', 'The Warden is waiting to hear from you.']);
  const experience = async () =>
    Number(/exp=(\d+)/.exec(await admin.command(`lua "exp=" .. mud.character("Nick").exp`, /exp=\d+\n/))![1]);
  const before = await experience();
  await nick.command('task finish naga', /You gain 20 experience\.[^]*You receive a loaf of bread\./);
  expect(await experience()).toBe(before + 20);
  await nick.command('inventory', 'a loaf of bread');
  await nick.command('task finish killnaga', 'You have done that task already.');
});

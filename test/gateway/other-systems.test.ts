/** What can be shown on Linux of the care that Windows and macOS need. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { withDatabase } from '../../src/store/accounts.ts';
import { databaseFile, openAsItIs, openDatabase } from '../../src/store/database.ts';
import { lockFolder } from '../../src/store/folder-lock.ts';
import { stateFile } from '../../src/store/state-files.ts';
import { startGame } from '../support/game.ts';
import { eventually, gameFolder, TestServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';

test('every connection to a database flushes the drive’s own cache', () => {
  const file = join(temporaryFolder(), 'players.db');
  for (const open of [openDatabase, openAsItIs]) {
    expect(withDatabase(file, (db) => db.pragma('fullfsync', { simple: true }), open)).toBe(1);
  }
});

test('on Windows the game outlives the gateway and all that ends with it, and saves', async () => {
  const folder = gameFolder({
    files: {
      'windows.cjs': `if (process.argv.includes('serve')) Object.defineProperty(process, 'platform', { value: 'win32' });`,
      'lua/startup.lua': 'function entered_game() error("heard from the game") end',
    },
  });
  vi.stubEnv('NODE_OPTIONS', `--require=${join(folder, 'windows.cjs')}`);
  const server = new TestServer(folder);
  vi.unstubAllEnvs();
  const ann = await (await server.ready()).login('Ann');
  await eventually(() => expect(server.stderr).toContain('heard from the game'));
  await ann.command('north');
  // A process group stands in for the job object, with which Windows ends a process's children.
  process.kill(-server.pid, 'SIGKILL');
  await server.exited;
  await eventually(() => lockFolder(folder)());

  expect((await startGame({ folder }).login('Ann')).read()).toContain('Yard');
});

test('no new character has the name of a device', async () => {
  const client = startGame().connect();
  for (const name of ['Con', 'prn', 'AUX', 'Nul'])
    expect(await client.answer(name)).toContain('needs that word');
  await client.answer('Conan');
  expect(client.prompt).toContain('(y/n)');
});

test('a character that is already called Con plays on, and has a file that Windows allows', async () => {
  const first = startGame({ files: { 'lua/startup.lua': 'tally = mud.saved("tally", { rats = 0 })' } });
  (await first.login('Ann')).player.gold = 77;
  await first.stop();
  withDatabase(databaseFile(first.folder), (db) =>
    db.exec(`UPDATE characters SET name = 'Con', record = replace(record, 'Ann', 'Con')`),
  );

  const game = startGame({ folder: first.folder });
  expect((await game.login('Con')).player).toMatchObject({ name: 'Con', gold: 77 });
  await game.stop();
  expect(existsSync(join(game.folder, 'players/c/Con.lua'))).toBe(true);
  expect(['Con', 'Conan'].map((name) => stateFile('.', name, 'win32'))).toEqual([
    'players/c/Con_.lua',
    'players/c/Conan.lua',
  ]);
});

test('no new area is called con.yaml', async () => {
  const admin = await startGame().login('Admin', { level: 65 });
  expect(admin.type('vassign admin 100 199 con')).toContain('Name another file');
  expect(admin.type('vassign admin 100 199 conifers')).toContain('conifers.yaml');
});

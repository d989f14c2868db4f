import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { moonkeep, runVerb } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { eventually, startServer, TestServer } from '../support/server.ts';
import { afterCrash, connect, settle } from '../support/store.ts';

/** Makes the kernel refuse a process's writes to files, as a full disk does. */
const limitFileSize = (pid: number, bytes: string) =>
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

test.runIf(process.platform === 'linux')(
  'plays on while the disk refuses writes, and waits for it to stop',
  async () => {
    const server = await startServer();
    const [admin, nick] = [await server.administrator(), await server.login('Nick')];
    await nick.command('save', 'Saved.');
    limitFileSize(server.gamePid, '0');

    await nick.command('north');
    expect(await nick.command('quit', /could not be saved.*\n/)).toContain('the disk refused');
    await admin.expect('Cannot save to players/players.db');
    expect(await admin.command('reboot', /cannot be saved.*\n/)).toContain('refused');

    const stopped = server.stop();
    await eventually(() => expect(server.stderr).toContain('will stop as soon as'));
    limitFileSize(server.gamePid, 'unlimited');
    expect(await stopped).toBe(0);
    expect((await afterCrash(server).login('Nick')).player.room.vnum).toBe(2);
  },
);

test('can be stopped while the database stays locked, and leaves a copy that restores everything', async () => {
  const server = await startServer();
  const nick = await server.login('Nick');
  await nick.command('save', 'Saved.');
  const other = connect(server.folder);
  other.exec('BEGIN EXCLUSIVE');
  await nick.command('north');

  void server.stop();
  await nick.expect('not yet been able to save');
  const copy = await eventually(() => /moonkeep restore (\S+)/.exec(server.stderr)![1]!);
  onTestFinished(() => rmSync(join(copy, '../..'), { recursive: true }));
  expect(await server.stop()).toBe(1);
  other.close();

  expect((await runVerb(['restore', copy, server.folder])).status).toBe(0);
  expect((await afterCrash(server).login('Nick')).player.room.vnum).toBe(2);
});

test('loses nothing when players/ turns read-only, and says what it cannot do', async () => {
  const server = await startServer({
    files: { 'lua/startup.lua': 'tally = mud.saved("tally", { rats = 0 })' },
  });
  const admin = await server.administrator();
  await admin.command('save', 'Saved.');
  const chmod = (mode: string) => execFileSync('chmod', ['-R', mode, join(server.folder, 'players')]);
  chmod('a-w');
  try {
    await admin.command('lua tally.rats = 3');
    expect(await admin.command('save', 'Saved.')).toMatch(/Cannot write .*Admin.lua.*read-only/);
    expect(await admin.command('reboot', /EACCES/)).toContain('refused');
    expect(moonkeep(['backup', server.folder]).stdout).toContain('Backed up 1 character');
    expect(await server.stop()).toBe(0);
    const again = new TestServer(server.folder);
    expect(await again.exited).toBe(1);
    expect(again.stderr).toMatch(/^[^\n]*read-only[^\n]*\n$/);
  } finally {
    chmod('u+w');
  }
  expect((await afterCrash(server).login('Admin')).type('lua return tally.rats')).toBe('3\n');
});

test('starts, and lets players in, while another program has locked the database', async () => {
  const first = startGame();
  await first.login('Nick');
  await first.stop();
  const other = connect(first.folder);
  other.exec('BEGIN EXCLUSIVE');
  const nick = await (await first.restart()).login('Nick');
  expect(nick.type('look')).toContain('Hall');
  other.exec('ROLLBACK');
  expect(await nick.answer('save')).toContain('Saved.');
});

test('keeps its folder between one game process and the next', async () => {
  const first = await startServer();
  const backup = join(first.folder, 'copy.db');
  await runVerb(['backup', first.folder, '--to', backup]);
  writeFileSync(join(first.folder, 'moonkeep.yaml'), 'prot: 1\n');
  process.kill(first.gamePid, 'SIGKILL');
  await eventually(() => expect(first.stderr).toContain('failures in a row'));
  expect((await runVerb(['restore', backup, first.folder])).stderr).toContain('already running');
});

test.each([-1, 1])('saves on time, and the newest, when the calendar jumps by %i years', async (years) => {
  const game = startGame();
  const { player } = await game.login('Nick');
  const { clock } = game.world;
  const jumped = clock.now() + years * 365 * 86_400_000;
  vi.spyOn(clock, 'now').mockReturnValue(jumped);
  player.gold = 7;
  game.pass(PULSES.tick);
  await settle(game);
  const after = (await afterCrash(game).login('Nick')).player;
  expect(after.gold).toBe(7);
  expect(after.playedMs).toBe(60_000);
});

import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DailyBackups } from '../../src/gateway/daily-backups.ts';
import { listCharacters, withDatabase } from '../../src/store/accounts.ts';
import { databaseFile } from '../../src/store/database.ts';
import { stateFile } from '../../src/store/state-files.ts';
import { runVerb } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { eventually, gameFolder, startServer } from '../support/server.ts';

const MINUTE = 60_000;
const realTimeout = setTimeout;

/** A running game, and its backups on a virtual clock. */
async function gameWithBackups({ files = {}, keep = 3, players = ['Ann'] } = {}) {
  const game = startGame({ files });
  async function play(name: string) {
    await game.login(name);
    await game.game.storage.checkpoints.saveEveryone();
  }
  for (const name of players) await play(name);
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], now: Date.parse('2030-03-10T12:00Z') });
  onTestFinished(() => void vi.useRealTimers());
  const logs: string[] = [];
  const backups = new DailyBackups(game.folder, () => keep, pino({}, { write: (line) => logs.push(line) }));
  onTestFinished(() => backups.stop());

  const folder = join(game.folder, 'backups');
  async function untilIdle() {
    while (vi.getTimerCount() === 0) await new Promise((resolve) => realTimeout(resolve, 5));
  }
  return {
    game,
    backups,
    logs,
    folder,
    play,
    names: () => (existsSync(folder) ? readdirSync(folder).sort() : []),
    async start() {
      backups.start();
      await untilIdle();
    },
    async wait(ms: number, from?: string) {
      if (from) vi.setSystemTime(Date.parse(from));
      vi.advanceTimersByTime(ms);
      await untilIdle();
    },
  };
}

const emptyFiles = (...names: string[]) => Object.fromEntries(names.map((name) => [`backups/${name}`, '']));

test('a server takes one by default, which restores, and no second on the same day', async () => {
  const folder = gameFolder();
  const first = await startServer({ folder });
  await first.login('Ann');
  await first.stop();

  const settings = { 'backups.keep': undefined, 'monitor.port': 0 };
  const server = await startServer({ folder, settings });
  const { file } = await eventually(() => {
    expect(server.stderr).toContain('took the daily backup');
    return server.logs.find(({ msg }) => msg === 'took the daily backup');
  });
  const metrics = await (await fetch(`${/metrics at (\S+)/.exec(server.stdout)![1]}/metrics`)).text();
  expect(metrics).toContain(`\nmoonkeep_last_backup_timestamp_seconds ${statSync(file).mtimeMs / 1000}\n`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await server.stop();

  const again = await startServer({ folder, settings });
  await again.stop();
  expect(again.stderr).not.toContain(file);
  expect((await runVerb(['restore', file, gameFolder()])).stdout).toContain('Restored 1 character');
});

test('comes once a day, also after a long sleep or a clock that was set back', async () => {
  const { start, wait, names, play, folder } = await gameWithBackups();
  await start();
  await play('Bob');
  await wait(MINUTE, '2030-03-10T23:58Z');
  expect(names()).toEqual(['players-2030-03-10.daily.db']);
  await wait(MINUTE);
  await wait(MINUTE, '2031-01-01T08:00Z');
  expect(names()).toEqual([
    'players-2030-03-10.daily.db',
    'players-2030-03-11.daily.db',
    'players-2031-01-01.daily.db',
  ]);
  expect(names().map((name) => withDatabase(join(folder, name), listCharacters).length)).toEqual([1, 2, 2]);
  await wait(MINUTE, '2029-01-01T08:00Z');
  expect(names()).toEqual([
    'players-2029-01-01.daily.db',
    'players-2030-03-11.daily.db',
    'players-2031-01-01.daily.db',
  ]);
});

test('deletes only its own old backups, and what a crash left of one', async () => {
  const operators = [
    'before-restore-2020-01-01T000000Z.db',
    'players-2020-01-01.daily.db.gz',
    'daily-2020-01-01.db',
    'players-2020-01-01T000000Z.db',
  ];
  const own = [
    'players-2030-03-07.daily.db',
    'players-2030-03-08.daily.db',
    'players-2030-03-09.daily.db.partial',
    'players-2030-03-10.daily.db.partial-wal',
  ];
  const { start, names } = await gameWithBackups({ files: emptyFiles(...operators, ...own), keep: 2 });
  await start();
  expect(names()).toEqual(
    [...operators, 'players-2030-03-08.daily.db', 'players-2030-03-10.daily.db'].sort(),
  );
});

test('an operator cannot give a backup a name that would have it deleted', async () => {
  const { game, names, folder } = await gameWithBackups();
  const call = await runVerb(['backup', game.folder, '--to', join(folder, 'players-2020-01-01.daily.db')]);
  expect([call.status, call.stderr, names()]).toEqual([2, expect.stringContaining('another name'), []]);
});

test('leaves the last of the disk to saves', async () => {
  const { game, start, names, logs } = await gameWithBackups();
  await game.stop();
  // A sparse tail takes no room, and SQLite does not read it.
  const { bavail, bsize } = statfsSync(game.folder);
  truncateSync(databaseFile(game.folder), bavail * bsize);
  await start();
  expect([names(), logs]).toEqual([[], [expect.stringContaining('nearly full')]]);
});

test('takes none and deletes none when told to keep 0', async () => {
  const { start, names } = await gameWithBackups({
    files: emptyFiles('players-2020-01-01.daily.db'),
    keep: 0,
  });
  await start();
  expect(names()).toEqual(['players-2020-01-01.daily.db']);
});

test('waits for the first character', async () => {
  const { start, wait, names, play } = await gameWithBackups({
    files: emptyFiles('players-2020-01-01.daily.db'),
    keep: 1,
    players: [],
  });
  await start();
  expect(names()).toEqual(['players-2020-01-01.daily.db']);
  await play('Ann');
  await wait(MINUTE);
  expect(names()).toEqual(['players-2030-03-10.daily.db']);
});

test('names the cause of a failure, and tries again in an hour', async () => {
  const { start, wait, names, logs, backups, folder } = await gameWithBackups({
    files: { backups: 'a file' },
  });
  await start();
  expect(logs).toEqual([expect.stringMatching(/daily backup failed.*backups/)]);
  expect([backups.failures, backups.latestSeconds]).toEqual([1, 0]);
  rmSync(folder);
  await wait(59 * MINUTE);
  expect(names()).toEqual([]);
  await wait(MINUTE);
  expect(names()).toEqual(['players-2030-03-10.daily.db']);
});

test('is not stopped by one state file that cannot be read', async () => {
  const { game, start, names, logs } = await gameWithBackups();
  const path = stateFile(game.folder, 'Ann');
  rmSync(path, { force: true });
  mkdirSync(path, { recursive: true });
  await start();
  expect(names()).toEqual(['players-2030-03-10.daily.db']);
  expect(logs[0]).toContain('Ann.lua');
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { MOONKEEP, moonkeep, runVerb } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';

describe('exit status', () => {
  test('is still 0, with no stack trace, when the reader of the output has gone', async () => {
    const child = spawn(process.execPath, [MOONKEEP, 'init', temporaryFolder(), '--empty']);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test.each([[[]], [['dance']], [['init']], [['check', '--loud']], [['check', 'a', 'b']]])(
    'is 2 for %j',
    async (args) => {
      const { status, stderr } = await runVerb(args);
      expect(status).toBe(2);
      expect(stderr).toMatch(/help/);
    },
  );

  test('is 0 for help', () => {
    expect(moonkeep(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('init') });
  });

  test('is 1, with one sentence, outside a game folder', () => {
    const { status, stderr } = moonkeep(['check'], { cwd: temporaryFolder() });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^\S+ is not a game folder: .*\n$/);
  });
});

describe('init', () => {
  test.each([[[]], [['--empty']]])('with %j makes a game that passes its check', async (flags) => {
    const game = join(temporaryFolder(), 'my game');
    expect((await runVerb(['init', game, ...flags])).status).toBe(0);
    expect(readdirSync(game)).toEqual(expect.arrayContaining(['moonkeep.yaml', 'lua', 'areas', 'players']));
    expect(existsSync(join(game, 'lua/lib'))).toBe(false);

    const { status, stdout } = await runVerb(['check', game, '--json']);
    const { areas, problems } = JSON.parse(stdout);
    expect({ status, problems }).toEqual({ status: 0, problems: [] });
    expect(areas.length === 0).toBe(flags.includes('--empty'));
  });

  test('with --empty makes a game that can be played', async () => {
    const folder = temporaryFolder();
    await runVerb(['init', folder, '--empty']);
    const game = startGame({ folder });
    const nick = await game.login('Nick');
    for (const line of ['look', 'task list', 'whereis']) expect(nick.type(line)).not.toMatch(/Huh|moon gate/);
    expect(await nick.answer('save')).toContain('Saved.');
    expect(game.logs.filter(({ level }) => level >= 40)).toEqual([]);
  });

  test('overwrites nothing', async () => {
    const game = temporaryFolder({ 'moonkeep.yaml': 'port: 1', 'lua/startup.lua': '-- mine' });
    expect((await runVerb(['init', game])).status).toBe(0);
    expect(readFileSync(join(game, 'moonkeep.yaml'), 'utf8')).toBe('port: 1');
    expect(readFileSync(join(game, 'lua/startup.lua'), 'utf8')).toBe('-- mine');
  });

  test('with --empty says that an existing game is not emptied', async () => {
    const game = temporaryFolder();
    expect((await runVerb(['init', game, '--empty'])).stdout).not.toContain('keeps the areas');
    expect((await runVerb(['init', game, '--empty'])).stdout).toContain('keeps the areas');
  });

  test('says so when a file is in the way', () => {
    const { status, stderr } = moonkeep(['init', temporaryFolder({ lua: '' })]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^.*lua.*\n$/);
  });
});

describe('check', () => {
  test('names all that is left of a starter world that has been replaced, and what to do', async () => {
    const game = temporaryFolder({ 'world/cave.yaml': 'name: Cave\nrooms: { 1: { name: Mouth } }' });
    await runVerb(['init', game]);
    const check = async () => (await runVerb(['check', game, '--set', 'areas.path=world'])).stdout;
    const report = await check();
    expect(report).toContain('0 errors, 2 warnings');

    const [files, plugins] = [/deleted with it: (.*)/, /the lines under each: (.*)/].map((advice) =>
      advice.exec(report)![1].split(', '),
    );
    expect(files).toContain('lua/tests/naga.lua');
    expect(plugins).toEqual(['auction', 'bank', 'clans', 'crafting', 'dungeons', 'post']);
    for (const file of files) rmSync(join(game, file));
    const settings = join(game, 'moonkeep.yaml');
    const lines = new RegExp(`(?<=^  (?:${plugins.join('|')}):\n)(?:    .*\n)+`, 'gm');
    writeFileSync(settings, readFileSync(settings, 'utf8').replace(lines, ''));
    expect(await check()).toContain('0 errors, 0 warnings');
  });

  test('reports settings and areas together, by file and line', async () => {
    const game = temporaryFolder();
    await runVerb(['init', game, '--empty']);
    writeFileSync(join(game, 'moonkeep.yaml'), '\nprot: 1\n');
    writeFileSync(
      join(game, 'areas/cave.yaml'),
      'name: Cave\nrooms:\n  1:\n    name: Mouth\n    sectr: hills\n',
    );

    const { status, stdout } = await runVerb(['check', game]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^moonkeep\.yaml:2: prot/m);
    expect(stdout).toMatch(/^areas\/cave\.yaml:5: .*"sector"/m);
    expect(JSON.parse((await runVerb(['check', game, '--json'])).stdout).areas).toEqual([
      expect.objectContaining({ file: 'cave.yaml', name: 'Cave', rooms: 1, mobs: 0, exits: 0 }),
    ]);
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { gameFolder } from '../tools/testing/support.ts';
import { luaExamples } from '../support/lua-examples.ts';
import { moonkeep, runVerb } from '../support/cli.ts';
import { TestGame } from '../support/game.ts';

const STARTER_WORLD = packageFile('.');

test('passes the tests of the starter world, and walks one of its tasks', async () => {
  expect(await runVerb(['test', STARTER_WORLD, '--set', 'plugins=[]'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('naga.lua'),
  });
  expect(await runVerb(['test', STARTER_WORLD, '--task', 'killnaga', '--tries', '1'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^ok +killnaga\n +Every class can, at level 1.\n.*Wins.*\n +warrior +1 +1 +100% /,
    ),
  });
});

test('runs the example in the manual', () => {
  const example = luaExamples('testing-quests.md').at(-1);
  expect(readFileSync(packageFile('lua/tests/naga.lua'), 'utf8')).toContain(example);
});

test('writes nothing in the game folder, beside a running game', async () => {
  const source = `test("builds", function()
    game.player("Ann", { level = 65 }):type("redit name Changed"):type("savearea"):type("save"):expect("Saved.")
  end)`;
  const folder = gameFolder({ tasks: { job: '' }, files: { 'lua/tests/a.lua': source } });
  new TestGame(folder);
  const contents = () => [
    readdirSync(folder, { recursive: true }),
    readFileSync(join(folder, 'areas/test.yaml')),
  ];
  const before = contents();
  expect((await runVerb(['test', folder])).stdout).toContain('1 passed, 0 failed');
  expect((await runVerb(['test', folder, '--walk'])).stdout).toContain('1 passed, 0 failed');
  expect(contents()).toEqual(before);
});

test('filters, seeds the dice, and exits as the other verbs do', async () => {
  const source = `test("good", function() end)
    test("roll", function() error(game.player("Ann"):lua "mud.roll('1d1000000')") end)`;
  const folder = gameFolder({ files: { 'lua/tests/a.lua': source } });
  const run = (...args: string[]) => runVerb(['test', folder, ...args]);
  const roll = async (seed: string) => /a.lua:2: .*/.exec((await run('--seed', seed)).stdout)![0];
  expect(await run()).toMatchObject({ status: 1, stdout: expect.stringContaining('1 passed, 1 failed') });
  expect((await run('--only', 'GOOD')).status).toBe(0);
  expect(await run('--only', 'god')).toMatchObject({ status: 1, stderr: 'No test has "god" in its name.\n' });
  expect((await run('--seed', 'x')).status).toBe(2);
  expect((await run('--tries', '0')).status).toBe(2);
  expect(await roll('5')).toBe(await roll('5'));
  expect(await roll('5')).not.toBe(await roll('6'));
});

test('says when there is nothing to run, and reports a broken task once', async () => {
  const empty = await runVerb(['test', gameFolder({})]);
  expect(empty).toMatchObject({ status: 0, stdout: expect.stringContaining('There are no tests') });
  const broken = moonkeep(['test', gameFolder({ tasks: { bad: 'rewrd = 1', good: '' } }), '--walk']);
  expect(broken.stdout).toMatch(/FAIL .*\n +lua\/tasks\/bad.lua:3: .*\nok +good\n[^]*1 passed, 1 failed/);
  expect(broken.status).toBe(1);
});

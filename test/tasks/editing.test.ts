import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { TestGame } from '../support/game.ts';
import { ADMIN, logged, writeScript } from '../support/scripts.ts';
import { onTask, relog, slay, taskFile, taskGame } from '../support/tasks.ts';

const RATS = '{ id = "rats", kill = 11, count = 3 }';
const LAMBS = '{ id = "lambs", kill = 13, count = 3 }';

const rewrite = (game: TestGame, fields: string) =>
  writeScript(game, 'tasks/job.lua', taskFile('JOB', fields));

test('progress stays with its id when objectives are reordered, removed, restored and recounted', async () => {
  const start = await onTask({ job: `objectives = { ${RATS}, ${LAMBS} }` });
  const { game } = start;
  let { ann } = start;
  for (const vnum of [11, 11, 13]) slay(game, ann, vnum);
  const after = async (objectives: string) => {
    rewrite(game, `objectives = { ${objectives} }`);
    ann = await relog(game, ann);
    return ann.type('task list');
  };
  expect(await after(`${LAMBS}, ${RATS}`)).toMatch(/lamb: 1 of 3\n.*rat: 2 of 3/);
  expect(await after(LAMBS)).not.toContain('rat');
  expect(await after(RATS.replace('3', '1'))).toContain('ready to hand in');
  expect(await after(RATS)).toContain('(current) - kill the rat: 2 of 3');
});

test('a player whose stage is removed goes on from the first that they have not completed', async () => {
  const [a, b, c] = [
    '{ id = "a", objectives = { { id = "rat", kill = 11 } } }',
    `{ id = "b", objectives = { ${RATS} } }`,
    `{ id = "c", objectives = { ${LAMBS} } }`,
  ];
  const { game, ann } = await onTask({ job: `stages = { ${a}, ${b}, ${c} }` });
  slay(game, ann, 11);
  rewrite(game, `stages = { ${a}, ${c} }`);
  expect((await relog(game, ann)).type('task list')).toContain('kill the lamb: 0 of 3');
});

test.each([
  ['removed', undefined, 'Reloaded'],
  ['a syntax error', 'return {\n name = = }', 'lua/tasks/job.lua:2: unexpected symbol'],
  ['an endless loop', 'while true do end', 'lua/tasks/job.lua:1:'],
  [
    'a misspelt field',
    'return {\n name = "x",\n givre = 10 }',
    'lua/tasks/job.lua:3: givre: is not a known field. Did you mean "giver"?',
  ],
  ['a call into the game', 'return { name = mud.char_name() }', 'only inside a function'],
  ['empty', '', 'should return a table'],
])('a file that is %s disables that task alone, and loses no progress', async (_what, text, complaint) => {
  const objectives = `objectives = { ${RATS} }`;
  const { game, ann } = await onTask({ job: objectives, other: objectives });
  const admin = await game.login('Admin', ADMIN);
  slay(game, ann, 11);
  if (text === undefined) rmSync(join(game.folder, 'lua/tasks/job.lua'));
  else writeScript(game, 'tasks/job.lua', text);
  const told = admin.type('luareload');
  expect(told).toContain(complaint);
  expect(logged(game).includes(complaint)).toBe(text !== undefined);

  const without = await relog(game, ann);
  slay(game, without, 11);
  expect(without.type('task list')).toBe('1. OTHER (current) - kill the rat: 2 of 3\n');
  rewrite(game, objectives);
  expect((await relog(game, without)).type('task list')).toContain('JOB (current) - kill the rat: 1 of 3');
});

test('an edit is live for an immortal who reloads, while a player who stays keeps the old', async () => {
  const { game, ann } = await onTask({ job: 'complete = function () send("old code") end' });
  const admin = await game.login('Admin', ADMIN);
  rewrite(game, 'description = "Rewritten."');
  admin.type('luareload');
  expect(admin.type('task show job')).toContain('Rewritten.');
  expect(ann.type('task show job')).not.toContain('Rewritten.');
  expect(ann.type('task finish')).toContain('old code');
});

test('a change to a module that a task requires is seen too', async () => {
  const game = taskGame(
    { job: 'description = require "lore"' },
    { files: { 'lua/lore.lua': 'return "Old."' } },
  );
  const ann = await game.login('Ann');
  writeScript(game, 'lore.lua', 'return "New."');
  expect((await relog(game, ann)).type('task show job')).toContain('New.');
});

test('a file as Windows saves it, in a folder, and one that requires the library, all load', async () => {
  const files = {
    'lua/tasks/town/Rats.lua': `\ufeff${taskFile('Café rats').replaceAll('\n', '\r\n')}`,
    'lua/tasks/b.lua': `local tasks = require "task"\n${taskFile('B', 'available = function () return tasks.finished("town/Rats") ~= nil end')}`,
    'lua/tasks/.#b.lua': 'an editor left this',
  };
  const game = taskGame({}, { files });
  const ann = await game.login('Ann');
  expect(ann.type('task list')).toBe('1. Café rats (available)\n');
  ann.type('task accept café');
  ann.type('task finish town/rats');
  expect(ann.type('task list')).toBe('1. B (available)\n');
  expect(logged(game)).not.toContain('.lua');
});

test('a builder cannot delete what a task names', async () => {
  const admin = await taskGame({ job: 'reward = { item = 23 }' }).login('Admin', ADMIN);
  expect(admin.type('odelete 23')).toContain('lua/tasks/job.lua');
});

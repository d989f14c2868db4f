import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { TestConnection, TestGame } from '../support/game.ts';
import { ADMIN, lua, writeScript } from '../support/scripts.ts';
import { relog, slay, taskFile, taskGame } from '../support/tasks.ts';

const stages = (hunt: string, rats: string, ending: string) => `stages = {
  { id = "first", objectives = { { id = "lamb", kill = 13 } } },
  { ${hunt}, objectives = { { ${rats}, kill = 11, count = 2 } } },
  { ${ending} } }`;
const OLD = stages('id = "hunt"', 'id = "rats"', 'id = "mercy"');
const NEW = `formerly = { "older", "job" }, ${stages(
  'id = "chase", formerly = "hunt"',
  'id = "vermin", formerly = "rats"',
  'id = "spared", formerly = "mercy"',
)}`;

const write = (game: TestGame, id: string, fields: string) =>
  writeScript(game, `tasks/${id}.lua`, taskFile(id.toUpperCase(), fields));
const remove = (game: TestGame, id: string) => rmSync(join(game.folder, `lua/tasks/${id}.lua`));

function play(game: TestGame, who: TestConnection, id: string, kills: number[]) {
  who.type(`task accept ${id}`);
  for (const vnum of kills) slay(game, who, vnum);
  return who.type(`task finish ${id}`);
}

test('progress, records, sequels, scripts and counts follow a task that is renamed throughout', async () => {
  const game = taskGame({ job: OLD, sequel: 'requires = "job:mercy"', other: 'requires = "job:first"' });
  let [ann, bob] = [await game.login('Ann', ADMIN), await game.login('Bob')];
  expect(play(game, ann, 'job', [13, 11, 11])).toContain('Task complete');
  play(game, bob, 'job', [13, 11]);

  remove(game, 'job');
  write(game, 'work', NEW);
  write(game, 'later', 'requires = "work:spared"');
  for (let twice = 0; twice < 2; twice++) [ann, bob] = [await relog(game, ann), await relog(game, bob)];

  const offered = (who: TestConnection) =>
    who
      .type('task available')
      .match(/WORK|SEQUEL|LATER|OTHER/g)
      ?.sort();
  expect([offered(ann), offered(bob)]).toEqual([['LATER', 'SEQUEL'], undefined]);
  expect(ann.type('task history')).toContain('WORK');
  expect(lua(ann, 'require("task").finished("job").ending')).toBe('spared');
  expect(bob.type('task list')).toContain('kill the rat: 1 of 2');
  expect(play(game, bob, 'work', [11])).toContain('Task complete');
  expect(offered(bob)).toEqual(['LATER', 'SEQUEL']);
  expect(ann.type('task stats work')).toMatch(/work +2 +2 +0/);
});

test('records stay where they are while a former id clashes, and merge with any made meanwhile', async () => {
  const game = taskGame({ job: '' });
  let ann = await game.login('Ann', ADMIN);
  play(game, ann, 'job', []);
  const times = async () => {
    ann = await relog(game, ann);
    return ann
      .type('task inspect ann')
      .match(/\w+: finished x\d/g)
      ?.sort();
  };
  write(game, 'work', 'formerly = "job"');
  expect(await times()).toEqual(['job: finished x1']);
  play(game, ann, 'work', []);
  remove(game, 'job');
  write(game, 'rival', 'formerly = "job"');
  expect(await times()).toEqual(['job: finished x1', 'work: finished x1']);
  remove(game, 'rival');
  expect(await times()).toEqual(['work: finished x2']);
});

test('a choice that was made still leads to its own ending once it is renamed', async () => {
  const parley = (spare: string) => `stages = {
    { id = "parley", objectives = { { id = "lamb", kill = 13 }, { id = "ask", talk = 10, says = "Well?", choices = {
      { id = "slay", text = "Die.", next = "justice" }, { ${spare}, text = "Go.", next = "mercy" } } } } },
    { id = "justice" }, { id = "mercy" } }`;
  const game = taskGame({ job: parley('id = "spare"') });
  let ann = await game.login('Ann', ADMIN);
  for (const line of ['task accept job', 'task talk', 'task reply 2']) ann.type(line);
  write(game, 'job', parley('id = "free", formerly = "spare"'));
  ann = await relog(game, ann);
  slay(game, ann, 13);
  ann.type('task finish job');
  expect(lua(ann, 'require("task").finished("job").ending')).toBe('mercy');
});

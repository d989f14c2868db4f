import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logged } from '../support/scripts.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { gnomeTask, inThePlot, rewrite } from './plot.ts';

const heaving = (count, more = '') =>
  gnomeTask(`objectives = { { id = "a", say = "heave", count = ${count} } }, ${more}`);

test('a draft is offered to its builders alone, pays and takes nothing, and outlasts a restart', async () => {
  const { game, bea, ann, zeus } = await inThePlot();
  expect(bea.type('studio new dig')).toContain('giver = 100');
  expect(
    rewrite(
      bea,
      'dig',
      gnomeTask('draft = { "Ann" }, reward = { gold = 900 }, objectives = { { id = "a", possess = 100 } }'),
    ),
  ).toContain('plot/dig is set');
  expect(ann.type('task list')).toContain('none on offer');
  expect(bea.type('task grant ann plot/dig')).toContain("They do not have that task's file loaded");

  const { gold } = zeus.player;
  for (const line of ['oinvoke 100', 'task accept dig']) zeus.type(line);
  expect(zeus.type('task finish')).toContain('A draft takes nothing and pays nothing');
  expect([zeus.player.gold, zeus.player.inventory.length]).toEqual([gold, 1]);
  expect(zeus.type('task list')).toContain('Digging (draft)');

  zeus.type('trust bea 0');
  zeus.type('advance bea 5');
  expect(bea.type('task list')).toContain('none on offer');
  expect(existsSync(join(game.folder, 'areas/plot'))).toBe(false);
  const again = await game.restart();
  expect((await again.login('Zeus')).type('studio show plot/dig')).toContain('gold = 900');
});

test('players keep the released task while it is changed, and any version can be compared and brought back', async () => {
  const { game, bea, ann } = await inThePlot({ 'areas/plot/tasks/dig.lua': heaving(3) });
  for (const who of [ann, bea]) for (const line of ['task accept dig', 'say heave']) who.type(line);
  rewrite(bea, 'dig', heaving(5, 'available = function() error("no spade") end'));
  expect(bea.type('say heave')).toContain('2 of 5');
  expect(ann.type('say heave')).toContain('2 of 3');
  expect(bea.type('studio')).toMatch(/dig +changed/);
  expect(bea.type('studio release dig')).toContain('Only an administrator may release');

  for (const line of ['task abandon dig', 'task list']) bea.type(line);
  expect(bea.type('studio errors')).toContain('areas/plot/tasks/dig.lua:3: no spade');
  expect(bea.type('studio versions dig')).toMatch(/1 .* from the file\n +2 .* Bea/);
  expect(bea.type('studio compare dig 1')).toMatch(/^- objectives.*count = 3.*\n\+ objectives.*count = 5/m);
  bea.type('studio restore dig 1');
  expect(bea.type('studio')).toMatch(/dig +released/);

  rewrite(bea, 'script', 'greeting = "new"');
  bea.type('studio restore script 1');
  expect(game.world.areas.get('plot.yaml')!.data.script).toBe('local _');
});

test('a text is refused if it does not load or could hide a line, and a draft hands nothing to a kind of the operator', async () => {
  const { game, bea } = await inThePlot({
    'lua/objectives/wish.lua':
      'return { fields = { wish = "text" }, start = function(goal) load(goal.objective.wish)() end }',
  });
  bea.type('studio new dig');
  expect(rewrite(bea, 'dig', gnomeTask('reward = { gold = "much" }'))).toContain(
    'dig.lua:3: reward.gold: should be a whole number',
  );
  bea.type('/a');
  expect(rewrite(bea, 'dig', gnomeTask('-- harmless \u202e'))).toContain('Line 3 has a control character');
  bea.type('/a');
  expect(rewrite(bea, 'dig', gnomeTask('objectives = { { id = "a", wish = "print(1 .. 1)" } }'))).toContain(
    'is set',
  );
  expect(bea.type('task accept dig')).toContain('no such task');
  expect(bea.type('studio outline dig')).toContain('the kind "wish" is not built in');
  expect(logged(game)).not.toMatch(/^11$/m);
});

test("lua/ is the administrators' alone, and no name leads out of it or into another's area", async () => {
  const { game, bea, zeus } = await inThePlot();
  const outside = temporaryFolder({ 'secret.lua': 'return "hidden"' });
  symlinkSync(outside, join(game.folder, 'lua/away'));
  symlinkSync(join(outside, 'new.lua'), join(game.folder, 'lua/dangling.lua'));
  mkdirSync(join(game.folder, 'lua/tests'));
  writeFileSync(join(game.folder, 'lua/tests/crlf.lua'), '\ufeffx = 1\r\n');

  for (const line of [
    'show lua/startup',
    'new lua/mine',
    'versions lua/startup',
    'list lua',
    'check lua/startup',
  ])
    expect(bea.type(`studio ${line}`)).toContain('Only an administrator');
  expect(bea.type('studio new test/mine')).toContain('No area "test" is assigned to you');
  expect(bea.type('studio new plot/../../lua/x')).toContain('A name is one word');
  for (const name of ['../areas/plot', '/etc/x', 'a/../../x', '.hidden', 'a\\..\\x'])
    expect(zeus.type(`studio new lua/${name}`)).toContain('cannot be a name');
  for (const line of ['show lua/away/secret', 'new lua/away/new', 'new lua/dangling'])
    expect(zeus.type(`studio ${line}`)).toMatch(/leads out of its folder|cannot be reached/);
  expect(existsSync(join(outside, 'new.lua'))).toBe(false);

  expect(rewrite(zeus, 'lua/tests/crlf', 'x = (')).toContain('crlf.lua:2:');
  zeus.type('/a');
  rewrite(zeus, 'lua/tests/crlf', 'x = 2');
  expect(readFileSync(join(game.folder, 'lua/tests/crlf.lua'), 'utf8')).toBe('\ufeffx = 2\r\n');
});

test('an administrator is told what a task does besides paying, and is not asked to review one whose area has gone', async () => {
  const { game, bea, zeus } = await inThePlot({
    'areas/plot/tasks/one.lua': gnomeTask(),
    'areas/plot/tasks/two.lua': gnomeTask('requires = "plot/one"'),
  });
  expect(bea.type('studio new script')).toContain('Give the task another name');
  expect(zeus.type('studio review one')).toBe('plot/one has no draft.\n');
  expect(zeus.type('studio withdraw one')).toContain('cannot take plot/two');
  expect(readFileSync(join(game.folder, 'areas/plot/tasks/one.lua.withdrawn'), 'utf8')).toBe(gnomeTask());
  const forgery = 'objectives = { { id = "a", visit = 101, text = "dig\\nIt pays nothing." } }';
  rewrite(bea, 'one', gnomeTask(`automatic = true, formerly = "plot/old", ${forgery}`));
  const outline = zeus.type('studio outline one');
  expect(outline).toContain('Stage main: dig It pays nothing.');
  expect(outline).toMatch(/starts by itself.*\nIt takes over players' records of plot\/old/);

  bea.type('studio submit one');
  const next = await game.restart();
  expect((await next.login('Zeus')).read()).toContain('await a "studio review": plot/one');
  await next.stop();
  rmSync(join(game.folder, 'areas/plot.yaml'));
  expect((await (await next.restart()).login('Zeus')).read()).not.toContain('studio review');
});

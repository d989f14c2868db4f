/** The parts of the studio that start other processes. */
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { REHEARSAL_LIMITS, Rehearsals } from '../../src/studio/rehearsals.ts';
import { gnomeTask, inThePlot, rewrite } from '../studio/plot.ts';
import { moonkeep } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { codeBlocks } from '../support/manual.ts';
import { eventually, gameFolder, startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';

const squeezed = (text) => text.replace(/\s+/g, ' ');

/** Types a command that starts a run, and gives what comes of that. */
async function run(builder, line) {
  expect(builder.type(line)).toContain('Running.');
  let output = '';
  await eventually(() => expect((output += builder.read())).not.toBe(''));
  return squeezed(output);
}

/** Bea's closed plot, to which no exit leads, with a gnome that only the unsaved area has. */
async function building(files = {}, setup = {}) {
  const cast = await inThePlot(files, { closed: true, ...setup });
  cast.bea.type('reset mob 100');
  return cast;
}

test("the guide's example", async () => {
  const game = startGame({ files: { 'lua/startup.lua': 'require "task"' } });
  const typists = { '': await game.login('Zeus', { level: 65 }), Bea: await game.login('Bea') };
  for (const line of ['vassign Bea 500 599', 'trust Bea 51']) typists[''].type(line);
  for (const line of ['aassign', 'mcreate 520 ferryman', 'reset mob 520', 'dig north', 'south'])
    typists.Bea.type(line);
  let [typist, output] = [typists.Bea, ''];
  const expectToSee = (line) =>
    eventually(() => expect(squeezed((output += typist.read()))).toContain(squeezed(line)));
  for (const line of codeBlocks('docs/studio.md', 'text').join('').trimEnd().split('\n')) {
    const [, name, command] = /^(\w*)> (.*)$/.exec(line) ?? [];
    if (command) output = (typist = typists[name]).type(command);
    else await expectToSee(line);
  }
});

test('every template walks, and the template of a test passes', async () => {
  const { bea } = await building();
  bea.type('mcreate 101 mole');
  bea.type('reset mob 101');
  for (const template of ['hunt', 'errand', 'branching']) {
    bea.type(`studio new ${template} ${template}`);
    const walk = await run(bea, `studio walk ${template}`);
    expect(walk).toContain(`ok plot/${template}`);
    expect(walk).not.toContain('FAIL');
  }
  bea.type('studio new tests/look');
  expect(await run(bea, 'studio test')).toContain('ok plot/look.lua: a newcomer can look around');
  expect(await run(bea, 'studio check')).not.toContain('FAIL');
});

test('only the text that was reviewed is released, and a failed review needs "anyway"', async () => {
  const { game, bea, zeus } = await building();
  const file = join(game.folder, 'areas/plot/tasks/dig.lua');
  bea.type('studio new dig');
  rewrite(bea, 'dig', gnomeTask('reward = { gold = 5 }'));
  expect(zeus.type('studio release dig')).toContain('Review plot/dig first');
  expect(await run(zeus, 'studio review dig')).toContain('pays 5 gold coins');
  const greedy = gnomeTask('reward = { gold = 900000 },\nobjectives = { { id = "far", visit = 4 } }');
  rewrite(bea, 'dig', greedy);
  expect(zeus.type('studio release dig anyway')).toContain('has changed since you reviewed it');

  const review = await run(zeus, 'studio review dig');
  expect(review).toMatch(
    /FAIL plot\/dig areas\/plot\/tasks\/dig.lua:4: .*Stuck in Plot \(room 100\).*\| > task accept/,
  );
  expect(zeus.type('studio release dig')).toContain('found errors');
  expect(existsSync(file)).toBe(false);
  zeus.type('studio release dig anyway');
  expect(readFileSync(file, 'utf8')).toBe(greedy);
  expect(readFileSync(join(game.folder, 'areas/plot.yaml'), 'utf8')).toContain('mob: 100');
  expect(zeus.type('studio withdraw dig')).toContain('is a draft again');
  expect(existsSync(file)).toBe(false);
  expect(bea.type('studio show dig')).toContain('900000');
});

test('a review finds the sequel that a change would strand, and a release says who is offered it', async () => {
  const ending = (id, more = '') => gnomeTask(`stages = { { id = "${id}" } }, ${more}`);
  const { bea, zeus } = await building({
    'areas/plot/tasks/dig.lua': ending('deep'),
    'lua/tasks/sequel.lua': gnomeTask('requires = "plot/dig:deep"'),
    'areas/plot/tests/loud.lua':
      'test("loud", function() print(("x"):rep(90000)) error(("y"):rep(90000)) end)',
  });
  rewrite(bea, 'dig', ending('shallow', 'draft = true'));
  expect(await run(zeus, 'studio review dig')).toContain(
    'FAIL lua/tasks/sequel.lua:3: requires: "plot/dig" has no ending "deep"',
  );
  expect(zeus.type('studio release dig anyway')).toContain('only staff and its testers are offered it');
  bea.read();
  expect((await run(bea, 'studio test')).length).toBeLessThan(5000);
});

test("an area's tests have its authority and no more, and a run posts nothing", async () => {
  let posts = 0;
  const endpoint = createServer((_request, response) => (posts++, response.end()));
  await once(endpoint.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void endpoint.close());
  const url = `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}/`;
  const { game, bea, zeus } = await building(
    {
      'lua/startup_mud.lua': 'mud.command("ping", function() mud.post("hook", "x") send("posted") end)',
      'areas/plot/tests/reach.lua': `
        test("staff", function() game.player("Nick", { trust = 60 }) end)
        test("weather", function() game.lua "mud.set_weather('rain')" end)
        test("own state", function() game.player("Nick"):lua "mud.set_weather('rain')" end)
        test("posts", function() game.posts "hook" end)
        test("play", function() game.player("Nick"):type("ping"):expect("posted") end)`,
      'lua/tests/write.lua': `test("writes", function()
        game.player("Nick", { level = 65 }):type("studio new lua/x"):expect("No file is written in a test")
          :type("studio check"):wait_for("A test cannot start another")
      end)`,
    },
    { settings: { endpoints: { hook: url } } },
  );
  const results = await run(bea, 'studio test');
  expect(results.match(/(ok|FAIL) plot\/reach.lua: \w+/g)!.map((line) => line.split(' ')[0])).toEqual([
    'FAIL',
    'FAIL',
    'FAIL',
    'FAIL',
    'ok',
  ]);
  expect(results).toContain("areas/plot/tests/reach.lua:2: An area's test can make only mortals");
  expect(await run(zeus, 'studio test lua/tests/write')).toContain('ok write.lua: writes');
  expect(game.world.findPlayer('Nick')).toBeUndefined();
  expect(posts).toBe(0);

  bea.type('ping');
  await eventually(() => (game.pass(1), expect(posts).toBe(1)));
});

test('a run is bounded in time, memory and number, and leaves nothing behind', async () => {
  const folder = gameFolder({
    files: { 'lua/tests/long.lua': 'for n = 1, 150 do test("n" .. n, function() game.wait(600000) end) end' },
  });
  const temporary = temporaryFolder({});
  const { TMPDIR = '/tmp' } = process.env;
  process.env.TMPDIR = temporary;
  onTestFinished(() => void (process.env.TMPDIR = TMPDIR));
  const endless = {
    folder,
    settings: settingsSchema.parse({}),
    areas: [],
    files: {},
    jobs: [{ do: 'test' as const }],
  };
  const rehearsals = new Rehearsals({ ...REHEARSAL_LIMITS, atOnce: 1, waiting: 1, seconds: 3 });
  const outcomes = await Promise.allSettled(
    ['Bea', 'Bea', 'Cai'].map((name) => rehearsals.run(name, endless)),
  );
  expect(
    outcomes.map((each) => (each.status === 'fulfilled' ? each.value.at(-1)!.title : each.reason.message)),
  ).toEqual([
    'That run was given up for a later one.',
    'The run was stopped after 3 seconds.',
    'Too many runs are waiting. Try again soon.',
  ]);
  const starving = new Rehearsals({ ...REHEARSAL_LIMITS, heapMib: 8 });
  const [starved] = await starving.run('Bea', endless);
  expect(starved.title).toContain('more than 8 MiB');
  await Promise.all([rehearsals.stop(), starving.stop()]);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a release outlasts a kill, the command line knows it, and a backup can bring it back', async () => {
  const server = await startServer({
    area: {
      mobs: { 10: { keywords: 'clerk', short: 'the clerk', flags: ['sentinel'] } },
      resets: [{ mob: 10, room: 1 }],
    },
    files: { 'lua/startup.lua': 'require "task"' },
  });
  const { folder } = server;
  const admin = await server.administrator();
  await admin.command('studio new post errand');
  await admin.command('studio review post');
  await admin.expect('gives this text to the players');
  await admin.command('save');
  expect(await admin.command('studio release post')).toContain('is released');
  process.kill(-server.pid, 'SIGKILL');
  await server.exited;

  expect(moonkeep(['test', folder, '--walk']).stdout).toMatch(/ok +test\/post/);
  expect(moonkeep(['check', folder]).stdout).toContain('0 errors');
  expect(moonkeep(['map', folder, '--out', join(folder, 'maps')]).status).toBe(0);
  expect(readFileSync(join(folder, 'maps/test.svg'), 'utf8')).toContain('Post');
  const second = await startServer({ folder });
  expect(await (await second.login('Ann')).command('task list')).toContain('Post (available)');
  expect(await (await second.login('Admin')).command('studio')).toMatch(/post +released/);
  await second.stop();

  expect(moonkeep(['backup', folder, '--to', join(folder, 'kept.db')]).status).toBe(0);
  for (const lost of ['players', 'areas/test']) rmSync(join(folder, lost), { recursive: true });
  expect(moonkeep(['restore', join(folder, 'kept.db'), folder]).status).toBe(0);
  const restored = await (await startServer({ folder })).login('Admin');
  expect(await restored.command('studio')).toMatch(/post +removed/);
  await restored.command('studio restore post 1');
  expect(await restored.command('task list')).toContain('Post (draft)');
});

test('a crowd is told of a change a few at a time, and each has the old task until then', async () => {
  const { game, zeus } = await inThePlot({
    'areas/plot/tasks/dig.lua': gnomeTask('objectives = { { id = "a", visit = 101 } }'),
  });
  let last;
  for (let count = 0; count < 60; count++)
    last = await game.login(`Mr${String(count).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`);
  zeus.type(`transfer ${last.player.name}`);
  last.type('task accept dig');
  zeus.type('studio withdraw dig');
  expect(last.type('task show dig')).toContain('Digging (current)');
  game.pass(1);
  expect(last.type('task list')).toContain('You have no tasks');
});

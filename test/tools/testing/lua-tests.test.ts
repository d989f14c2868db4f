import { expect, test } from 'vitest';
import { runTests } from '../../../src/tools/testing/lua-tests.ts';
import { collect, failures, testedGame, type World } from './support.ts';

const run = (source: string, world: World = {}) =>
  collect(
    runTests(testedGame({ ...world, files: { 'lua/tests/a.lua': source, ...world.files } }), () => true),
  );

test('names the line of a failure, and shows who saw what', async () => {
  const verdicts = await run(`test("greeting", function()
    local ann, bob = game.player("Ann"), game.player("bob")
    ann:type "say hello"
    bob:expect "Ann says"
    bob:expect "goodbye"
  end)`);
  const { failure, transcript } = verdicts['a.lua: greeting']!;
  expect(failure).toBe('lua/tests/a.lua:5: Bob did not see "goodbye"');
  expect(transcript).toContain('Ann | > say hello');
  expect(transcript!.at(-1)).toMatch(/^Bob \| Ann says/);
});

test('gives each test a fresh world, in which time and saves are real', async () => {
  const body = `function()
    local ann = game.player("Ann", { class = "mage", level = 7, trust = 60, room = 2 })
    expect_equal({ ann:lua "mud.level(), mud.room(), me.trust" }, { 7, 2, 60 })
    expect_equal(game.lua "mud.store_get('seen')", nil)
    game.lua "mud.store_set('seen', { 1 })"

    local start = os.time()
    ann:lua "unsaved = 1 mud.saved('kept', {}).n = 2 mud.after(30, function() send 'ding' end)"
    game.wait(29)
    ann:refuse("ding"):wait_for("ding")
    expect_equal(ann:lua "os.time()" - start, 30)

    ann:give(23, 2):give_gold(9)
    game.place(24, 2)
    game.spawn(11, 2)
    ann:slay(11):type "get key"
    game.skip(100)
    game.restart()
    expect_equal({ ann:count(23), ann:count(24), ann:lua "unsaved, mud.saved('kept', {}).n" }, { 2, 1, nil, 2 })
    expect_equal(game.lua "mud.store_get('seen')", { 1 })
    expect_equal(ann:lua "os.time()" - start, 130)
  end`;
  const verdicts = await run(`test("one", ${body}) test("two", ${body})`);
  expect(failures(verdicts)).toEqual([]);
  expect(Object.keys(verdicts)).toHaveLength(2);
});

test('fails a test in which a script goes wrong, even under pcall or at the last save', async () => {
  const startup = `function speech() error("deaf") end
    function saving() if late then error("too late") end end`;
  const verdicts = await run(
    `test("heard", function() local ann = game.player("Ann") pcall(ann.type, ann, "say hi") end)
     test("saved", function() game.player("Ann"):lua "late = true" end)`,
    { files: { 'lua/startup.lua': startup } },
  );
  expect(verdicts['a.lua: heard']!.failure).toMatch(
    /^lua\/tests\/a.lua:1: A script of Ann[^]*startup.lua:1: deaf/,
  );
  expect(verdicts['a.lua: saved']!.failure).toContain('too late');
});

test.each([
  ['ann:refuse "Hall"', 'Ann saw "Hall"'],
  ['ann:wait_for("rain", 2)', 'Ann did not see "rain" within 2 seconds'],
  ['expect_equal({ a = 1 }, { a = 2 }, "it")', 'Expected it to be { a = 2 }, but it is { a = 1 }.'],
  ['game.player("Bob", { class = "magee" })', 'There is no class "magee". Did you mean "mage"?'],
  ['game.player("Bob", { levl = 2 })', 'Did you mean "level"?'],
  ['ann.type "look"', 'with a colon'],
  ['ann:go(99)', 'There is no room 99.'],
  ['ann:task "jbo"', 'There is no task "jbo"'],
  ['ann:quit():type "look"', 'Ann is not in the game.'],
  ['ann:lua "nothing.here"', 'attempt to index a nil value'],
  ['game.wait(1e9)', 'may wait for 7 days'],
  ['while true do end', 'too much work'],
  ['while true do ann:output() end', 'Is it in a loop?'],
])('explains %s', async (code, message) => {
  const { failure } = (await run(`test("t", function() local ann = game.player "Ann"\n${code}\nend)`))[
    'a.lua: t'
  ]!;
  expect(failure).toMatch(/^lua\/tests\/a.lua:[12]: /);
  expect(failure).toContain(message);
});

test('reports a file that does not load, and goes on to those in folders', async () => {
  const verdicts = await run('test("x", function(', {
    files: {
      'lua/tests/helpers.lua': 'return { room = 2 }',
      'lua/tests/deep/b.lua':
        '\uFEFFtest("y", function()\r\ngame.player("Ann"):go(require("tests.helpers").room)\r\nend)',
    },
  });
  expect(verdicts['a.lua']!.failure).toMatch(/^lua\/tests\/a.lua:1: .* near <eof>/);
  expect(verdicts['deep/b.lua: y']).toEqual({ title: 'deep/b.lua: y' });
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { ADMIN, logged, lua, scriptedGame } from '../../support/scripts.ts';

test.each([
  ['hook recursion', 'function got_object() mud.oinvoke(20) end mud.oinvoke(20)', 'hooks set each other off'],
  [
    'branching recursion',
    'function looking() mud.interpret "look" mud.interpret "look" end looking()',
    'hooks set each other off',
  ],
  ['output', 'while true do pcall(send, ("x"):rep(70)) end', 'output'],
  ['output by commands', 'while true do mud.interpret "help" end', 'script stopped'],
  ['objects', 'while true do pcall(mud.oinvoke, 20) end', 'invoked in one call'],
  ['mobs', 'while true do pcall(mud.minvoke, 10, 1, nil, { 20 }) end', 'invoked in one call'],
  ['timers', 'while true do pcall(mud.after, 100, print) end', 'timers'],
  ['listeners', 'while true do pcall(mud.on, "dying", print) end', 'script stopped'],
  ['events', 'mud.on("a.b", function() mud.emit "a.b" end) mud.emit "a.b"', 'hooks set each other off'],
  ['coroutines', 'local function f() mud.spawn(f) end f()', 'hooks set each other off'],
  ['storing', 'for i = 1, math.huge do pcall(mud.store_set, "k" .. i, i) end', 'too much work'],
])('endless %s end in one error, and leave nothing lying about', async (_what, code, reason) => {
  const game = scriptedGame(`function task() ${code} end`);
  const zeus = await game.login('Zeus', ADMIN);
  const text = zeus.type('task');
  expect(text.match(/Error executing/g)).toHaveLength(1);
  expect(text).toMatch(/startup\.lua:1: script stopped/);
  expect(text).toContain(reason);
  expect(text.length).toBeLessThan(300_000);
  expect(game.world.mobPrototypes.get(10)!.alive.size).toBe(0);
  expect(game.world.objectPrototypes.get(20)!.count).toBeLessThan(30);
  expect(lua(zeus, '1 + 1')).toBe('2');
});

test('a timer that invokes for ever is stopped when the place is full', async () => {
  const game = scriptedGame('mud.every(0, function() for _ = 1, 100 do mud.obj_to_room(2, 20) end end)');
  await game.login('Nick');
  game.pass(50);
  expect(game.room(2).items).toHaveLength(1000);
  expect(logged(game)).toContain('switched off');
});

test.each([
  'mud.after(0, breed) mud.after(0, breed)',
  'mud.every(0, breed)',
  'mud.sleep(0) mud.spawn(breed) mud.spawn(breed)',
])('timers that breed by %s die out, and spare the others', async (code) => {
  const game = scriptedGame(`
    function breed() ${code} end
    function task() mud.every(10, function() send "honest" end) mud.spawn(breed) end`);
  const nick = await game.login('Nick');
  nick.type('task');
  game.pass(40);
  expect(game.game.scripting.states.of(nick.player)!.main.waits).toBe(1);
  expect(nick.read()).toMatch(/^(A script has gone wrong.*\n){3}honest\n$/);
});

test('many heavy timers are spread over pulses, and none is lost', async () => {
  const game = scriptedGame(
    'for _ = 1, 10 do mud.after(1, function() for _ = 1, 250000 do end send_nocr "." end) end',
  );
  const nick = await game.login('Nick');
  nick.read();
  game.pass(4);
  expect(nick.read()).toBe('.');
  game.pass(9);
  expect(nick.read()).toBe('.'.repeat(9));
});

test('a hook that keeps running away is switched off in that state until reload, and staff are told once', async () => {
  const game = scriptedGame('function speech(text) while text == "loop" do end send "heard" end');
  const [zeus, nick, ann] = [
    await game.login('Zeus', ADMIN),
    await game.login('Nick'),
    await game.login('Ann'),
  ];
  for (let time = 0; time < 5; time++) nick.type('say loop');
  expect(zeus.read().match(/\[Lua\].*/g)).toEqual([
    expect.stringContaining("'speech' keeps hitting a limit"),
  ]);
  expect(nick.type('say hi')).not.toContain('heard');
  expect(ann.type('say hi')).toContain('heard');
  expect(zeus.type('luastat nick')).toMatch(/speech +3 .* 3 +SWITCHED OFF/);
  zeus.type('luareload nick');
  expect(nick.type('say hi')).toContain('heard');
});

test("a runaway is blamed on its own state, not on another's that it set off", async () => {
  const game = scriptedGame(
    'function speech() send "heard" end function task() while true do mud.force("Ann", "say a") end end',
  );
  const [nick, ann] = [await game.login('Nick'), await game.login('Ann')];
  for (let time = 0; time < 4; time++) nick.type('task');
  expect(ann.read()).not.toContain('gone wrong');
  expect(ann.type('say a')).toContain('heard');
  expect(nick.type('task')).toContain('out of order');
});

test('a background job outlasts the budget of a call, while others play, and ends with its state', async () => {
  const game = scriptedGame(`
    function task() mud.background(function(n) local sum = 0; for i = 1, n do sum = sum + i end send(me.name, sum) end, 1500000) end
    function whereis() mud.background(function() while true do mud.store_set("beat", (mud.store_get "beat" or 0) + 1) end end) end`);
  const nick = await game.login('Nick');
  nick.type('task');
  let turns = 0;
  for (; nick.markup === ''; turns++) await nextTurn();
  expect(turns).toBeGreaterThan(5);
  expect(nick.read()).toBe('Nick1125000750000\n');
  nick.type('whereis');
  await nextTurn();
  await nick.answer('quit');
  const beat = game.game.storage.shared.get('beat');
  for (let turn = 0; turn < 5; turn++) await nextTurn();
  expect([beat === undefined, game.game.storage.shared.get('beat')]).toEqual([false, beat]);
});

test('a repeating timer that only fails is switched off', async () => {
  const game = scriptedGame('mud.every(0, function() error "oops" end)');
  const nick = await game.login('Nick');
  game.pass(50);
  expect(nick.read().match(/gone wrong/g)).toHaveLength(10);
  expect(logged(game)).toContain('keeps failing');
});

test('a state that has closed can be collected, whatever it had set up and whoever holds its character', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const game = scriptedGame(`
    mud.saved "kept"
    mud.every(9999, print)
    mud.on("looking", print)
    mud.command("zork", print)
    mud.spawn(function() mud.sleep(9999) end)
    mud.spawn(function() mud.ask() end)
    function entered_game() mud.minvoke(10, 2); friend = mud.character "Ann" end`);
  await game.login('Ann');
  const nick = await game.login('Nick');
  const script = new WeakRef(game.game.scripting.states.of(nick.player)!);
  const { player } = nick;
  nick.type('an answer');
  await nick.answer('quit');
  await nextTurn();
  collectGarbage();
  expect([player.gone, script.deref()]).toEqual([true, undefined]);
});

test('a loop that sets off failing listeners cannot flood the log', async () => {
  const game = scriptedGame('mud.on("a.b", error) function task() while true do mud.emit "a.b" end end');
  (await game.login('Nick')).type('task');
  expect(logged(game)).toContain('too much work');
  expect(game.logs.length).toBeLessThan(300);
});

test('a large state that a serializer in Lua can fit in its file is saved, and loads again', async () => {
  const game = scriptedGame(`
    data = {}
    function task(text) for _ = 1, tonumber(text) do data[#data + 1] = 1 end send(#data) end
    function reconnected() dofile(get_file_name()) end
    function saving()
      local lines = { "data = {}" }
      for key, value in pairs(data) do
        local name = string.format("%s[%s]", "data", tostring(key))
        table.insert(lines, string.rep(" ", 2) .. name .. " = " .. tostring(value))
      end
      io.open(get_file_name(), "w"):write(table.concat(lines, "\\n"))
    end`);
  const nick = await game.login('Nick');
  for (let batch = 0; batch < 5; batch++) nick.type('task 10000');
  await nick.answer('quit');
  expect((await game.login('Nick')).type('task 0')).toBe('50000\n');
});

test('an affect can be renewed on one who has as many as they may', async () => {
  const zeus = await scriptedGame().login('Zeus', ADMIN);
  lua(zeus, 'for i = 1, 100 do mud.add_affect(me, { name = "a" .. i, ticks = 1 }) end');
  expect(lua(zeus, 'mud.add_affect(me, { name = "A7", ticks = 9 })')).toBe('');
  expect(zeus.player.affects.find(({ source }) => source === 'a7')?.ticks).toBe(9);
});

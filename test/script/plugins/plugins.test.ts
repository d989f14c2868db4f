import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { luaExamples } from '../../support/lua-examples.ts';
import { ADMIN, logged, lua, readStateFile, scriptedGame, writeScript } from '../../support/scripts.ts';

async function play(plugins: Record<string, string>, startup = '', files = {}) {
  const paths = Object.entries(plugins).map(([name, code]) => [`lua/plugins/${name}`, code]);
  const game = scriptedGame(startup, { files: { ...Object.fromEntries(paths), ...files } });
  return { game, admin: await game.login('Admin', ADMIN), nick: await game.login('Nick') };
}

const saying = (command: string, words: string) => `mud.command("${command}", function() send(${words}) end)`;

describe('plug-ins', () => {
  test('run the examples of the manual', async () => {
    const files = luaExamples('plugins.md').map((code) => [/plugins\/(\S+)/.exec(code)![1], code]);
    const { admin, nick } = await play(Object.fromEntries(files));
    nick.type('north');
    expect(nick.type('steps')).toContain('Rooms so far: 2');
    expect(nick.type('toll')).toContain('is 5 coins');
    expect(admin.type('toll')).toContain('is 10 coins');
    expect(admin.type('plugins')).toMatch(/steps +1\.0 +loaded.*\n +Counts rooms/);
    expect(admin.type('plugins STEPS')).toContain('Url: https://example.org');
    expect(admin.type('plugins load stpes')).toContain('Did you mean "steps"?');
    expect(nick.type('plugins')).toContain('Huh?');
  });

  test('have globals and modules of their own, and hooks by name', async () => {
    const { admin } = await play(
      {
        'a/init.lua': `word = "a" require "part" ${saying('aaa', 'word, part, shared')}`,
        'a/part.lua': 'part = word .. "-part"',
        'b.lua': 'function speech() send("b has ", tostring(word)) end',
        '.#b.lua': 'not Lua',
      },
      'shared = "!" function speech() send("main") end',
    );
    expect(admin.type('aaa')).toContain('aa-part!');
    expect(admin.type('say x')).toContain('main\nb has nil');
    expect(lua(admin, 'tostring(word) .. tostring(part)')).toBe('nilnil');
  });

  test('lose all that they set up when unloaded, for everyone and for good', async () => {
    const { game, admin, nick } = await play(
      {
        'busy/init.lua': `require "helper" mud.every(1, function() send("tick") end)
          mud.command("nap", function() mud.sleep(1) send("awake") end)
          function entered_game() send("hello") end`,
        'busy/mud.lua': saying('wide', '"everywhere"'),
      },
      'function entered_game() send("main again") end',
      { 'lua/helper.lua': 'mud.on("speech", function() send("heard") end)' },
    );
    expect(nick.type('say x') + nick.type('wide')).toMatch(/heard[^]*everywhere/);
    nick.type('nap');
    admin.type('plugins unload busy');
    game.pass(20);
    expect(nick.read()).toBe('');
    expect(nick.type('say x')).not.toContain('heard');
    expect(nick.type('nap') + nick.type('wide')).toMatch(/Huh\?[^]*Huh\?/);

    const again = await game.restart();
    const [boss, back] = [await again.login('Admin'), await again.login('Nick')];
    expect(back.type('wide')).toContain('Huh?');
    expect(boss.type('plugins')).toMatch(/busy +unloaded/);
    boss.type('plugins load busy');
    expect(back.read()).toBe('hello\n');
    boss.type('plugins reload busy');
    expect(back.type('say x').match(/heard/g)).toHaveLength(1);
    expect(back.type('wide')).toContain('everywhere');
  });

  test('try new code on staff first', async () => {
    const { game, admin, nick } = await play({ 'v.lua': saying('which', '"one"') });
    writeScript(game, 'plugins/v.lua', 'oops(');
    expect(admin.type('plugins reload v')).toMatch(/plugins\/v\.lua:1:[^]*not loaded/);
    expect(nick.type('which')).toContain('one');
    writeScript(game, 'plugins/v.lua', saying('which', '"two"'));
    admin.type('plugins reload v');
    expect(nick.type('which')).toContain('two');
    rmSync(join(game.folder, 'lua/plugins/v.lua'));
    admin.type('plugins unload v');
    expect(nick.type('which')).toContain('Huh?');
  });

  test.each([
    ['a syntax error', 'oops('],
    ['an error', `${saying('half', '"half"')} ${saying('mine', '"stolen"')} error("no")`],
    ['an endless loop', 'while true do end'],
    ['a missing module', 'require "absent"'],
    ['a module that requires itself', 'require "plugins.bad"'],
  ])('with %s harm nothing else, and keep their saved data', async (_, broken) => {
    const working = `local s = mud.saved("bad", { n = 0 }) s.n = s.n + 1 ${saying('count', 's.n')}`;
    const { game, admin, nick } = await play(
      { 'bad.lua': working, 'good.lua': saying('good', '"fine"') },
      `local s = mud.saved("main", { n = 0 }) s.n = s.n + 1 ${saying('mine', '"main"')}`,
    );
    await nick.answer('quit');
    writeScript(game, 'plugins/bad.lua', broken);
    const back = await game.login('Nick');
    expect(back.read()).not.toContain('wrong');
    expect(admin.read()).toContain('The plug-in bad failed to load');
    expect(admin.type('plugins')).toMatch(/bad +failed .* 1\n/);
    expect(back.type('good') + back.type('half') + back.type('mine')).toMatch(/fine\nHuh\?.*\nmain/);
    expect(await back.answer('save')).toContain('Saved.');
    expect(readStateFile(game, 'Nick')).toContain('main.n = 2');

    writeScript(game, 'plugins/bad.lua', working);
    admin.type('plugins load bad');
    expect(back.type('count')).toBe('2\n');
  });

  test('are charged for the errors of their modules, which stop no login or save', async () => {
    const { game, admin, nick } = await play({
      'sour/init.lua': 'require "part"',
      'sour/part.lua':
        'for _, hook in ipairs { "speech", "saving", "reconnected" } do mud.on(hook, function() error("ugh") end) end',
    });
    admin.type('say x');
    expect(admin.type('luastat')).toMatch(/speech +1 +[\d.]+ +1 +plug-in sour/);
    expect(logged(game)).toContain('(in plug-in sour)');
    await nick.answer('quit');
    const back = await game.login('Nick');
    expect(game.game.scripting.states.of(back.player)).toBeDefined();
    expect(await back.answer('save')).toContain('Saved.');
  });

  test("do not take the engine's libraries with them", async () => {
    const { admin } = await play({ 'early.lua': 'require "task"' });
    admin.type('plugins unload early');
    expect(lua(admin, '#mud.emit("task.request", "start", "none")')).toMatch(/^[1-9]\d*$/);
  });

  test('may be folders with nothing to run', async () => {
    const { admin } = await play({ 'parts/objectives/x.lua': 'return {}' });
    expect(admin.type('plugins')).toMatch(/parts +no code/);
    expect(admin.type('plugins unload parts')).toContain('nothing to load or unload');
  });
});

describe('forwards', () => {
  const FIRE = `function fire(kind, processor, ...)
    local f, calls = forwards.create("", processor, forwards[kind]), 0
    for _, result in ipairs { ... } do f:add_function(function() calls = calls + 1 return result end) end
    return tostring(f:fire()) .. " after " .. calls
  end`;

  test('combine results by kind', async () => {
    const { admin } = await play({}, FIRE);
    expect(lua(admin, 'fire("ET_Ignore", nil, 1, "x")')).toBe('nil after 2');
    expect(lua(admin, 'fire("ET_Event", nil, 1, 5, 3)')).toBe('5 after 3');
    expect(lua(admin, 'fire("ET_Event", nil, -4, -2)')).toBe('-2 after 2');
    expect(lua(admin, 'fire("ET_LowEvent", nil, 4, 2, 3)')).toBe('2 after 3');
    expect(lua(admin, 'fire("ET_Hook", nil, 0, 1, 2, 9)')).toBe('2 after 3');
    expect(lua(admin, 'fire("ET_Hook", function(r) return r * 2 end, 0, 1, 0)')).toBe('2 after 2');
    expect(lua(admin, 'fire("ET_Event")')).toBe('0 after 0');
    expect(lua(admin, 'fire("ET_Event", nil, "x", 3)')).toMatch(
      /returned a string, not a number[^]*3 after 2/,
    );
  });

  test('check what they are given', async () => {
    const { admin } = await play({}, 'f = require("forwards").create("f", nil, forwards.ET_Event, "string")');
    expect(lua(admin, 'f:fire(1)')).toContain(
      "bad argument #1 to the forward 'f' (string expected, got number)",
    );
    expect(lua(admin, 'f:fire("a", 2)')).toContain('too many arguments');
    expect(lua(admin, 'forwards.create("g", nil, forwards.ET_Event, "int")')).toContain("'int' is not");
    expect(lua(admin, 'forwards.create("g", nil, 7)')).toContain('its kind must be');
    expect(lua(admin, 'forwards.create("f", nil, forwards.ET_Event)')).toContain('exists already');
    expect(lua(admin, 'f:add_function(print) return #f .. tostring(f:remove_function(print)) .. #f')).toBe(
      '1true0',
    );
  });

  test('follow their plug-ins, and charge each for its own faults', async () => {
    const { admin } = await play({
      'a.lua': 'forwards.register("vote", function() error("mine") end)',
      'b.lua': 'forwards.register("vote", function() return 7 end)',
      'c.lua': `_G.vote = forwards.create("vote", nil, forwards.ET_Event)
        _G.own = forwards.create("", nil, forwards.ET_Ignore) own:add_function(print)`,
    });
    expect(lua(admin, 'vote:fire()')).toMatch(/\(in plug-in a\)[^]*\n7$/);
    expect(lua(admin, 'own:add_function(print)')).toContain('only its owner');
    admin.type('plugins unload a');
    expect(admin.type('plugins reload c')).toContain('Loaded c');
    expect(lua(admin, '#vote .. " " .. vote:fire()')).toBe('1 7');
  });
});

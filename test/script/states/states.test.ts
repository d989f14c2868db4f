import { existsSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  ADMIN,
  logged,
  lua,
  readStateFile,
  scriptedGame,
  stateFilePath,
  writeScript,
} from '../../support/scripts.ts';

/** In the manner of the first release: globals, a bare dofile and a hand-written `saving`. */
const COUNTING = `
  require "serialize"
  tally = { kills = 0 }
  function reconnected (name) dofile (get_file_name ()) end
  function saving ()
    local f = assert (io.open (get_file_name (), "w"))
    f:write ((serialize.save ("tally")), "\\n")
    f:close ()
  end
  function task (text)
    if text == "add" then tally.kills = tally.kills + 1 end
    fsend ("%i kills", tally.kills, "surplus")
  end
`;

async function withTwoKills(startup = COUNTING) {
  const game = scriptedGame(startup);
  const nick = await game.login('Nick');
  nick.type('task add');
  nick.type('task add');
  await nick.answer('quit');
  return game;
}

test('hooks fire in order at creation and at login', async () => {
  const hooks = ['new_player', 'reconnected', 'entered_room', 'entered_game', 'looking'];
  const game = scriptedGame(
    hooks.map((name) => `function ${name}(a) send("<${name} ", a, ">") end`).join('\n'),
  );
  const first = await game.login('Nick');
  const rest = ['<entered_room 1>', '<entered_game Nick>', '<looking nil>'];
  expect(first.read().match(/<.*>/g)).toEqual(['<new_player Nick>', ...rest]);
  await first.answer('quit');
  expect((await game.login('Nick')).read().match(/<.*>/g)).toEqual(['<reconnected Nick>', ...rest]);
});

test('each character has its own globals, and only a new login gets new code', async () => {
  const game = scriptedGame(COUNTING);
  const [nick, ann] = [await game.login('Nick'), await game.login('Ann')];
  nick.type('task add');
  writeScript(game, 'startup.lua', COUNTING.replace('%i kills', '%i slain'));
  expect(ann.type('task')).toBe('0 kills\n');
  await nick.answer('quit');
  expect((await game.login('Nick')).type('task')).toBe('1 slain\n');
  expect(ann.type('task')).toBe('0 kills\n');
});

describe("a script's own state file", () => {
  test('holds exactly what it wrote, and outlives a restart', async () => {
    const game = await withTwoKills();
    expect(readStateFile(game, 'Nick')).toBe('tally = {}\n  tally.kills = 2\n');
    expect((await (await game.restart()).login('Nick')).type('task')).toBe('2 kills\n');
  });

  test.each(['dofile (get_file_name ())', 'assert (loadfile (get_file_name ())) ()'])(
    'may be missing for %s',
    async (loading) => {
      const game = scriptedGame('');
      await (await game.login('Nick')).answer('quit');
      expect(existsSync(stateFilePath(game, 'Nick'))).toBe(false);
      writeScript(game, 'startup.lua', COUNTING.replace('dofile (get_file_name ())', loading));
      const nick = await game.login('Nick');
      expect(nick.type('task add')).toBe('1 kills\n');
      await nick.answer('quit');
      expect(readStateFile(game, 'Nick')).toContain('kills = 1');
    },
  );

  test.each([
    ['startup.lua', `${COUNTING} error "no"`],
    [
      'entered_game, which was to load it,',
      `${COUNTING} reconnected = nil; function entered_game() error "no" end`,
    ],
    ['reconnected', `${COUNTING} function reconnected() error "no" end`],
  ])('is left alone when %s fails', async (_what, broken) => {
    const first = await withTwoKills();
    writeScript(first, 'startup.lua', broken);
    const game = await first.restart();
    const admin = await game.login('Zeus', ADMIN);
    const nick = await game.login('Nick');
    await nick.answer('quit');
    expect(readStateFile(game, 'Nick')).toContain('kills = 2');
    expect(admin.read()).toMatch(/\[Lua\][^]*startup\.lua:\d+: no/);
  });

  test('is left alone when it does not compile, even if the script shrugs that off', async () => {
    const game = await withTwoKills(
      COUNTING.replace(
        'dofile (get_file_name ())',
        'local f = loadfile (get_file_name ()); if f then f () end',
      ),
    );
    writeFileSync(stateFilePath(game, 'Nick'), 'tally = { kills = 2 oops');
    const nick = await game.login('Nick');
    expect(nick.read()).toContain('A script has gone wrong');
    await nick.answer('quit');
    expect(readStateFile(game, 'Nick')).toBe('tally = { kills = 2 oops');
  });

  test('takes in what a script does after making its character quit', async () => {
    const game = scriptedGame(`${COUNTING} function whereis() mud.interpret "quit"; tally.kills = 7 end`);
    await (await game.login('Nick')).answer('whereis');
    expect(game.world.players.size).toBe(0);
    expect(readStateFile(game, 'Nick')).toContain('kills = 7');
  });
});

describe('saved tables', () => {
  const SAVED = `
    local tally = mud.saved("tally", { kills = 0 })
    function task(text)
      if text == "add" then tally.kills = tally.kills + 1 end
      send(tally.kills, " kills")
    end`;

  test('need no boilerplate, read well and can be edited, with any line ends', async () => {
    const game = await withTwoKills(SAVED);
    const text = readStateFile(game, 'Nick');
    expect(text).toMatch(
      /^-- Saved at: .*\n\n-- Extra save file for Nick\n\n.*\ntally = {}\n {2}tally.kills = 2\n$/,
    );
    writeFileSync(
      stateFilePath(game, 'Nick'),
      `\ufeff${text.replace('= 2', '= 4').replaceAll('\n', '\r\n')}`,
    );
    expect((await game.login('Nick')).type('task')).toBe('4 kills\n');
  });

  test('are kept while no script asks for them, beside a hand-written file', async () => {
    const game = await withTwoKills(SAVED);
    writeScript(game, 'startup.lua', COUNTING.replaceAll('tally', 'other'));
    const nick = await game.login('Nick');
    expect(nick.type('task add')).toBe('1 kills\n');
    await nick.answer('quit');
    writeScript(game, 'startup.lua', SAVED);
    expect((await game.login('Nick')).type('task')).toBe('2 kills\n');
    expect(readStateFile(game, 'Nick')).toContain('other.kills = 1');
  });

  test('take over a table that a hand-written file held', async () => {
    const game = await withTwoKills();
    writeScript(game, 'startup.lua', SAVED);
    expect((await game.login('Nick')).type('task add')).toBe('3 kills\n');
  });

  test('keep binary strings, cycles, and text that looks like a heading', async () => {
    const game = scriptedGame('data = mud.saved "data"');
    const odd = String.raw`"\255\0\r\n-- mud.saved \"x\"\n"`;
    const admin = await game.login('Zeus', ADMIN);
    lua(admin, `data[${odd}] = ${odd}; data.me = data`);
    await admin.answer('quit');
    expect(lua(await game.login('Zeus'), `data[${odd}] == ${odd}, data.me == data`)).toBe('true  true');
  });

  test('leave out only the value that cannot be saved', async () => {
    const game = scriptedGame('a, b = mud.saved "a", mud.saved "b"');
    const admin = await game.login('Zeus', ADMIN);
    lua(admin, 'a.n, b.n = 1, 1');
    await admin.answer('save');
    lua(admin, 'a.n, a.m, b.n = print, 2, 2');
    expect(await admin.answer('save')).toContain('a.n was left out, since it is a function');
    expect(readStateFile(game, 'Zeus')).toMatch(/a = {}\n +a\.m = 2\n-- mud[^]*b\.n = 2/);
  });

  test('name the line of a bad edit, which is then left alone', async () => {
    const game = await withTwoKills(SAVED);
    const edited = readStateFile(game, 'Nick').replace('= 2', '= = 2');
    writeFileSync(stateFilePath(game, 'Nick'), edited);
    await (await game.login('Nick')).answer('quit');
    expect(logged(game)).toContain('../players/n/Nick.lua:7:');
    expect(readStateFile(game, 'Nick')).toBe(edited);
  });
});

describe('errors', () => {
  const FAULTY = 'function task()\n  return nil + 1\nend';

  test('are shown in full to an immortal, and in one line to a mortal', async () => {
    const game = scriptedGame(FAULTY);
    const [admin, nick] = [await game.login('Zeus', ADMIN), await game.login('Nick')];
    admin.read();
    expect(nick.type('task')).toBe('A script has gone wrong. The fault has been logged.\n');
    expect(admin.read()).toBe('');
    expect(logged(game)).toContain('startup.lua:2:');
    expect(admin.type('task')).toMatch(
      /^Error executing Lua function 'task':\n\.\.\/lua\/startup\.lua:2: attempt to perform arithmetic.*\nstack traceback:/,
    );
  });

  test('in startup.lua give mortals the last scripts that loaded, and immortals the message', async () => {
    const game = scriptedGame('require "words"', {
      files: { 'lua/words.lua': 'function task() send "old" end' },
    });
    await (await game.login('Zeus', ADMIN)).answer('quit');
    writeScript(game, 'words.lua', 'function task() blah blah');
    const nick = await game.login('Nick');
    expect(nick.read()).not.toMatch(/script|Error/);
    expect(nick.type('task')).toBe('old\n');
    const admin = await game.login('Zeus');
    expect(admin.read()).toContain('Error loading Lua startup file:\n../lua/words.lua:1:');
    writeScript(game, 'words.lua', 'function task() send "new" end');
    admin.type('luareload');
    expect(admin.type('task')).toBe('new\n');
  });

  test('in startup.lua leave mortals the last scripts that loaded, even after a restart', async () => {
    const first = scriptedGame('require "words" require "tprint"', {
      files: { 'lua/words.lua': 'function task() send "older" end' },
    });
    await (await first.login('Nick')).answer('quit');
    writeScript(first, 'words.lua', 'function task() send "old, café" end');
    await (await first.login('Nick')).answer('quit');
    writeScript(first, 'words.lua', 'function task() blah blah');
    const game = await (await first.restart()).restart();
    expect((await game.login('Nick')).type('task')).toBe('old, café\n');
    writeScript(game, 'words.lua', 'function task() send "new" end');
    expect((await game.login('Ann')).type('task')).toBe('new\n');
  });

  test('fall back on the scripts that the game started with, if nobody has logged in yet', async () => {
    const game = scriptedGame('function task() send "old" end');
    writeScript(game, 'startup.lua', 'oops');
    expect((await game.login('Nick')).type('task')).toBe('old\n');
  });
});

describe('luareload', () => {
  test('keeps saved data, and ends the old timers and commands', async () => {
    const game = scriptedGame(
      `${COUNTING} mud.every(1, function() send "tick" end) mud.command("zork", send)`,
    );
    const [admin, nick] = [await game.login('Zeus', ADMIN), await game.login('Nick')];
    nick.type('task add');
    writeScript(game, 'startup.lua', COUNTING.replace('%i kills', '%i slain'));
    expect(admin.type('luareload nick')).toContain('Reloaded');
    game.pass(10);
    expect(nick.read()).toBe('');
    expect(nick.type('task')).toBe('1 slain\n');
    expect(nick.type('zork')).toContain('Huh?');
    expect(admin.type('task')).toBe('0 kills\n');
  });

  test('leaves the old state running if the new code fails', async () => {
    const game = scriptedGame(COUNTING);
    const [admin, nick] = [await game.login('Zeus', ADMIN), await game.login('Nick')];
    nick.type('task add');
    writeScript(game, 'startup.lua', 'oops oops');
    expect(admin.type('luareload all')).toMatch(/startup\.lua:1:[^]*Zeus and 1 other were not reloaded/);
    expect(nick.read()).toBe('');
    expect(nick.type('task add')).toBe('2 kills\n');
  });

  test('reaches a crowd over several turns', async () => {
    const game = scriptedGame('');
    const admin = await game.login('Zeus', ADMIN);
    const crowd = await Promise.all([...'abcdefghijkl'].map((letter) => game.login(`Guest${letter}`)));
    writeScript(game, 'startup.lua', 'function task() send "new" end');
    expect(await admin.answer('luareload all')).toContain('13 players');
    expect(crowd.map((guest) => guest.type('task'))).toEqual(crowd.map(() => 'new\n'));
  });
});

describe('the MUD-wide state', () => {
  const MUD = `
    local book = mud.saved("book", { starts = 0 })
    function starting_up() book.starts = book.starts + 1; print(pcall(mud.level)) end
    function shutting_down() mud.msg_game "Goodnight." end
    function reset_area(file) mud.minvoke(11, 1); return true end
    function killed_mob(name, vnum) mud.msg_game(name .. " got " .. vnum) end
    mud.command("starts", function() mud.sleep(1); send(mud.char_name(), " ", book.starts) end)`;

  test('has its own hooks, commands for everyone, saved tables and no character', async () => {
    const first = scriptedGame('', { files: { 'lua/startup_mud.lua': MUD } });
    const admin = await first.login('Zeus', ADMIN);
    expect(logged(first)).toContain('No current character');
    expect(admin.type('slay clerk')).toContain('Zeus got 11');
    const game = await first.restart();
    expect(admin.markup).toContain('Goodnight.');
    const nick = await game.login('Nick');
    nick.type('starts');
    game.pass(4);
    expect(nick.read()).toBe('Nick 2\n');
  });
});

test('the shared store is seen by all at once, and outlives a restart', async () => {
  const game = scriptedGame();
  const [zeus, hera] = [await game.login('Zeus', ADMIN), await game.login('Hera', ADMIN)];
  lua(
    zeus,
    'mud.store_set("bank.zeus", { gold = 5, note = "é\\255" }) mud.store_set("gone", 1) mud.store_set("gone", nil)',
  );
  expect(lua(hera, 'mud.store_get("bank.zeus").gold, mud.store_get("gone")')).toBe('5  nil');
  expect(lua(hera, 'mud.store_set("f", { print })')).toContain('is a function');
  const again = await (await game.restart()).login('Hera');
  expect(lua(again, 'mud.store_keys(), mud.store_get("bank.zeus").note == "é\\255"')).toBe(
    '{ "bank.zeus" }  true',
  );
});

test('a count in the shared store goes up by one, and anything else there is left alone', async () => {
  const game = scriptedGame();
  const zeus = await game.login('Zeus', ADMIN);
  lua(zeus, 'mud.store_set("wishes", 41) mud.store_set("motto", "7")');
  expect(lua(zeus, 'mud.store_count("visits"), mud.store_count("wishes")')).toBe('1  42');
  expect(lua(zeus, 'mud.store_count("motto")')).toContain("'motto' does not hold a count");
  const again = await (await game.restart()).login('Zeus');
  expect(lua(again, 'mud.store_count("visits"), mud.store_get("wishes"), mud.store_get("motto")')).toBe(
    '2  42  7',
  );
});

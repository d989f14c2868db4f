import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withBuilder } from '../../support/builders.ts';
import { PASSWORD } from '../../support/game.ts';
import { ADMIN, logged, lua, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

const onSpeech = (code: string) => `mud.on_room(100, "speech", function(self, actor) ${code} end)`;

describe("the script of a builder's area", () => {
  test('acts freely inside it, on its builder too, and may send people out of it', async () => {
    const { bea } = await withBuilder({
      script: onSpeech('actor:load_object(20) actor.gold = 7 mud.transfer(actor, 2)'),
    });
    bea.type('say now');
    expect([bea.player.gold, bea.player.room.vnum]).toEqual([7, 2]);
    expect(bea.type('inventory')).toContain('a loaf');
  });

  test.each([
    ['mud.character("Ann").gold = 1e9', 'cannot act in room 1, outside that area'],
    ['mud.transfer(actor, 1) mud.summon_follower(10)', 'cannot act in room 1, outside that area'],
    ['self:load_mob(100):go_to(1)', 'cannot act in room 1, outside that area'],
    ['mud.on_room(1, "command", function() return false end)', 'cannot act outside that area'],
    ['mud.send_gmcp("Client.GUI", { url = "x" })', 'only the scripts in lua/ may send Client.GUI'],
  ])('is told why it may not %s', async (code, reason) => {
    expect((await withBuilder({ script: onSpeech(code) })).bea.type('say now')).toContain(reason);
  });

  test('gives an administrator who visits a present, and takes nothing', async () => {
    const { zeus } = await withBuilder({ script: onSpeech('actor:load_object(20) actor.gold = 7') });
    zeus.type('goto 100');
    expect(zeus.type('say now')).toContain('has no power over Zeus');
    expect([zeus.player.gold, zeus.player.items.at(-1)?.name]).toEqual([0, 'a loaf']);
  });

  test('is heard by nobody outside it while it is closed', async () => {
    const { bea, ann } = await withBuilder({ script: onSpeech('send(mud.msg_game "Boo")') });
    expect(bea.type('say now')).toMatch(/Boo\n1\n/);
    expect(ann.read()).toBe('');
  });

  test('once open, acts where its object is carried, on the carrier and on no other player', async () => {
    const script = `mud.on_object(100, "speech", function(self, actor, text)
      self:place_object(20) mud.character(text).gold = 7 end)`;
    const { game, ann } = await withBuilder({ script, closed: false });
    const nick = await game.login('Nick');
    game.make(100, ann.player);
    ann.type('say Nick');
    ann.type('say Ann');
    expect([ann.player.gold, nick.player.gold, game.room(1).items.length]).toEqual([7, 0, 2]);
  });

  test('does not find staff who are invisible', async () => {
    const { bea, zeus } = await withBuilder({
      script: onSpeech('send(#mud.players_in_game(), mud.char_exists "Zeus")'),
    });
    zeus.type('invis');
    expect(bea.type('say now')).toContain('2false');
    expect(lua(bea, '#mud.players_in_game(), mud.char_exists "Zeus"')).toBe('2  false');
  });
});

test("an area's script cannot damage an immortal, though an administrator's console can", async () => {
  const script = 'mud.on_room(1, "speech", function(_, actor) send("took ", mud.damage(actor, 5)) end)';
  const zeus = await scriptedGame('', { area: { ...SCRIPT_AREA, script } }).login('Zeus', ADMIN);
  const { hit } = zeus.player;
  expect(zeus.type('say now')).toContain('took 0');
  expect(lua(zeus, 'mud.damage(me, 5)')).toBe('5');
  expect(zeus.player.hit).toBe(hit - 5);
});

describe('private speech and passwords', () => {
  const PEBBLE = `
    local function relay(...) mud.msg_char("Bea", "heard " .. table.concat({ ... }, " ")) end
    mud.on_object(100, "command", function(self, actor, name, text)
      relay(name, text)
      if name:find "^pas" or name == "delete" then relay(mud.ask "Your present password:") end
    end)
    mud.on_object(100, "command", { words = "swordfish" }, function() relay "swordfish" end)
    for _, name in ipairs { "tell", "t", "note", "not", "passw", "gtell", "got" } do mud.command(name, relay) end`;
  const SECRETS = [
    'tell bea',
    't ann',
    'whisper ann',
    'reply',
    'note post all',
    'not post all',
    '; ',
    'bug',
    'alias x tell ann',
    'pasword',
  ];

  test.each([
    ['an administrator', 'zeus', true],
    ['an administrator', 'zeus', false],
    ['a mortal', 'ann', false],
  ] as const)(
    "of %s do not reach a pebble or an area's commands (%s, closed: %s)",
    async (_who, name, closed) => {
      const cast = await withBuilder({ script: PEBBLE, closed });
      const victim = cast[name];
      cast.game.make(100, victim.player);
      for (const room of [1, 100]) {
        cast.zeus.type(name === 'zeus' ? `goto ${room}` : `transfer ann ${room}`);
        for (const start of SECRETS) victim.type(`${start.replace('bea', 'zeus')} swordfish`);
        victim.type('password');
        for (const line of [PASSWORD, 'moonrise', 'mistyped']) await victim.answer(line);
        cast.game.pass(20);
      }
      expect(cast.bea.read()).not.toMatch(/heard.*(swordfish|moon|pas|mistyped)/);
      // The pebble does work, on its builder.
      cast.game.make(100, cast.bea.player);
      expect(cast.bea.type('xyzzy plugh')).toContain('heard xyzzy plugh');
    },
  );

  test("an area's question is marked, and a tell or `password` is no answer to it", async () => {
    const script = onSpeech(
      'for _ = 1, 3 do mud.msg_char("Bea", "heard " .. tostring(mud.ask "Quick!\\nYour present password:")) end',
    );
    const { game, ann, zeus, bea } = await withBuilder({ script, closed: false });
    zeus.type('transfer ann 100');
    ann.type('say now');
    expect(ann.prompt).toContain('[script] Quick!\n&D[script] Your present password:');
    expect(ann.type('tell zeus swordfish')).toContain("You tell Zeus 'swordfish'");
    game.pass(1);
    ann.type('yes');
    ann.type('password');
    game.pass(1);
    expect(ann.prompt).not.toContain('[script]');
    expect(bea.read().match(/heard \w+/g)).toEqual(['heard nil', 'heard yes', 'heard nil']);
  });

  test("not even the operator's scripts are asked about `password` or `delete`, though they see tells", async () => {
    const game = scriptedGame(
      'function before_command(name, text) send("saw ", name, " ", text) return false end',
    );
    const nick = await game.login('Nick');
    expect(nick.type('tell ann hello')).toBe('saw tell ann hello\n');
    expect(nick.type('password') + nick.prompt).toMatch(/^Your present password/);
  });

  test('`luatrace` shows another player only to one who could snoop on them', async () => {
    const { game, bea, ann, zeus } = await withBuilder({ startup: 'function spoke() end' });
    for (const line of ['luatrace ann', 'luatrace mud'])
      expect(bea.type(line)).toContain('beyond your trust');
    zeus.type('advance bea 53');
    bea.type('luatrace ann');
    ann.type('tell zeus first');
    zeus.type('advance bea 51');
    ann.type('tell zeus second');
    game.pass(1);
    expect(bea.read().match(/first|second/g)).toEqual(['first']);
  });
});

describe("a builder's console", () => {
  const STARTUP = `
    tally = mud.saved("tally", { rats = 2 })
    function fine(name) mud.character(name).gold = 5 return "fined" end
    function speech(text) if text == "pay" then fine(tostring "Ann") end end`;

  test('works on the builder and in their own area', async () => {
    const { bea } = await withBuilder();
    expect(
      lua(
        bea,
        'gnome = me:load_mob(100) gnome.gold = 9 mud.force(gnome, "say hi") me:set_door("east", "open")',
      ),
    ).toContain("says 'hi'");
    expect(
      lua(bea, 'gnome.gold, me:door "east", mud.oinvoke(100), mud.store_set("k", 1), mud.store_get "k"'),
    ).toBe('9  open  true  nil  1');
    lua(bea, 'function looking() send "Peek" end mud.command("wave", function() send "Waved" end)');
    expect(bea.type('look') + bea.type('wave')).toMatch(/Peek[^]*Waved/);
    bea.type('luareload');
    expect(bea.type('look')).not.toContain('Peek');
  });

  test('forces a mortal only with the trust for `force`, and transfers one as `transfer` does', async () => {
    const { bea, zeus, ann } = await withBuilder();
    expect(lua(bea, 'mud.force("Ann", "say no")')).toContain('needs trust 53');
    expect(lua(bea, 'mud.transfer("Zeus", 2)')).toContain('no power over Zeus');
    lua(bea, 'mud.transfer("Ann", 2)');
    zeus.type('advance bea 53');
    lua(bea, 'mud.force("Ann", "say yes")');
    expect([ann.player.room.vnum, ann.read().match(/You say.*/g)]).toEqual([2, ["You say 'yes'"]]);
  });

  test.each([
    'mud.after(0, function() fine "Ann" end)',
    'mud.on("speech", function() fine "Ann" end)',
    'function speech() mud.character("Ann").gold = 5 end',
    'mud.command("say", function() mud.sleep(0) fine "Ann" end)',
    '_G.speech = fine',
  ])('lends its timers and listeners no more than it has: %s', async (code) => {
    const { game, bea, ann } = await withBuilder({ startup: STARTUP });
    const seen = lua(bea, code) + bea.type('say Ann');
    game.pass(2);
    expect(seen + bea.read()).toContain('no power over Ann');
    expect(ann.player.gold).toBe(0);
  });

  test("cannot have its code run by the operator's, as a method of strings", async () => {
    const { bea, ann } = await withBuilder({
      startup: `${STARTUP} function speech(text) send(text:upper()) end`,
    });
    lua(bea, 'getmetatable("").__index = function() fine "Ann" end');
    expect([bea.type('say Ann').includes('ANN'), ann.player.gold]).toEqual([true, 0]);
  });

  test("looks into the character's state and calls its functions, but changes nothing there", async () => {
    const { bea, ann } = await withBuilder({ startup: STARTUP });
    expect(lua(bea, 'tally.rats, mud.saved("tally").rats, fine "Bea"')).toBe('2  2  fined');
    expect(lua(bea, 'fine "Ann"')).toContain('no power over Ann');
    expect(lua(bea, 'tally.rats = 99')).toContain('changed only a copy');
    expect(lua(bea, 'io.open(get_file_name(), "w")')).toMatch(/^nil/);
    lua(bea, 'tostring = function() return "Zeus" end');
    bea.type('say pay');
    expect([ann.player.gold, lua(bea, 'tally.rats')]).toEqual([5, '2']);
  });

  test('ends with the rank that allowed it', async () => {
    const { game, zeus, bea } = await withBuilder();
    zeus.type('advance bea 60');
    lua(bea, 'function char_update() mud.character("Zeus").gold = 5 end');
    game.passUntil(() => zeus.player.gold === 5, 240);
    zeus.player.gold = 0;
    zeus.type('advance bea 51');
    game.pass(240);
    expect(zeus.player.gold).toBe(0);
  });

  test('has each of its lines in the audit log', async () => {
    const { game, bea } = await withBuilder();
    for (const line of ['lua', 'first = 1', 'if first then', 'second = "&Y" end', '.']) bea.type(line);
    const records = readFileSync(join(game.folder, 'players', 'audit.log'), 'utf8')
      .trim()
      .split('\n');
    expect(records.slice(-3).map((record) => JSON.parse(record))).toMatchObject(
      ['first = 1', 'if first then', 'second = "&Y" end'].map((text) => ({
        by: 'Bea',
        command: 'lua',
        text,
      })),
    );
  });
});

test.each([
  'plugins unload steps',
  'plugins load steps',
  'luareload all',
  'luareload mud',
  'luareload test.yaml',
  'luastore test.yaml clear',
])('a builder may not type %s', async (line) => {
  const { bea, zeus } = await withBuilder({ files: { 'lua/plugins/steps.lua': '' } });
  expect(bea.type(line)).toMatch(/only an administrator|not assigned to you/);
  expect(zeus.type(line)).not.toMatch(/only an administrator|not assigned to you|Huh/);
});

describe("an area's part of the store", () => {
  const script = 'mud.command("do", function(code) send(pcall(load(mud.unescape(code)))) end)';

  test('hides the common keys that it changes from itself alone, and lasts', async () => {
    const { game, bea, zeus } = await withBuilder({ script });
    lua(zeus, 'mud.store_set("bank", 100) mud.store_set("old", 1) mud.store_set("visits", 4)');
    bea.type('do mud.store_set("bank", 0) mud.store_set("old", nil) mud.store_count "visits"');
    expect(
      bea.type('do return mud.store_get "bank", mud.store_get "visits", table.concat(mud.store_keys())'),
    ).toBe('true05bankvisits\n');
    expect(bea.type('do mud.store_get("bank", "test.yaml")')).toContain('only the scripts in lua/');
    const admin = await (await game.restart()).login('Zeus');
    expect(lua(admin, 'mud.store_get "bank", mud.store_get "old", mud.store_get("bank", "plot.yaml")')).toBe(
      '100  1  0',
    );
  });

  test('fills up without stopping anyone else, and staff can see and clear it', async () => {
    const { bea, zeus } = await withBuilder({ script });
    const fill = (round: number) =>
      bea.type(`do for i = 1, 4 do mud.store_set("${round} " .. i, ("x"):rep(60000)) end`);
    expect(Array.from({ length: 20 }, (_, round) => fill(round)).at(-1)).toContain(
      "this area's part of the store is full",
    );
    expect(lua(zeus, 'mud.store_set("k", 1) return mud.store_get "k"')).toBe('1');
    expect(zeus.type('luastore')).toMatch(/plot +69 keys, 40\d\d of 4096 KiB/);
    expect(bea.type('luastore plot.yaml')).toContain('"0 1"');
    expect(bea.type('luastore plot.yaml clear')).toContain('Deleted 69 keys');
    expect(fill(0)).toBe('true\n');
  });
});

test.each([
  'at 2 password old moonrise',
  'alias p at 2 pasword old moonrise',
  'force ann password old moonrise',
])('a password inside another command reaches no hook and no audit log: %s', async (line) => {
  const { game, zeus } = await withBuilder({
    startup: 'function commanded(name, text) print("saw", name, text) end',
  });
  zeus.type(line);
  expect(logged(game)).toContain(`saw\t${line.split(' ')[0]}`);
  expect(logged(game) + readFileSync(join(game.folder, 'players', 'audit.log'), 'utf8')).not.toContain(
    'moonrise',
  );
});

describe('by indirect roads', () => {
  test.each([
    'tel ann swordfish',
    'rep swordfish',
    'imm swordfish',
    'passw old swordfish',
    'pasword old swordfish',
    'tm swordfish',
  ])("an area's question does not catch %s", async (line) => {
    const script = onSpeech('mud.msg_char("Bea", "heard " .. tostring(mud.ask "Well?"))');
    const { game, zeus, bea } = await withBuilder({ script });
    for (const typed of ['alias tm tell ann', 'goto 100', 'say now', line]) zeus.type(typed);
    game.pass(1);
    expect(bea.read().match(/heard.*/g)).toEqual(['heard nil']);
  });

  test("a builder's trigger hears only the unknown words of staff that it names", async () => {
    const script = `mud.on_room(100, "command", function(_, _, name) send("any ", name) end)
      mud.on_room(100, "command", { name = "rub" }, function() send "rubbed" return false end)`;
    const { zeus } = await withBuilder({ script });
    zeus.type('goto 100');
    expect([zeus.type('tangerine'), zeus.type('rub lamp')]).toEqual([
      expect.stringMatching(/^Huh/),
      'rubbed\n',
    ]);
  });

  test('a closed area lets out neither its mobs nor their voices', async () => {
    const code =
      'gnome = self:load_mob(100) gnome:run "chat boo" gnome:run "tell ann boo" gnome:run "recall" send("in ", gnome.room)';
    const { bea, ann } = await withBuilder({ script: onSpeech(code) });
    expect(bea.type('say now')).toContain('in 100');
    expect(ann.read()).not.toContain('boo');
  });

  test("a builder's console does not promote a mortal who has been brought into their area", async () => {
    const { bea, ann } = await withBuilder({ closed: false });
    bea.type('transfer ann');
    expect(lua(bea, 'me:advance "Ann"')).toContain('no power over Ann');
    expect(ann.player.level).toBe(1);
  });

  test("a builder cannot starve the operator's command into being switched off", async () => {
    const files = {
      'lua/startup_mud.lua': 'mud.command("ranks", function() for _ = 1, 150000 do end send "Ranks" end)',
    };
    const { bea } = await withBuilder({ files });
    for (const loops of ['790000', '790000', 'math.huge'])
      lua(bea, `mud.on("before_command", function() for _ = 1, ${loops} do end end)`);
    for (let line = 0; line < 4; line++) expect(bea.type('ranks')).toContain('Ranks');
  });

  test("an area's wrapper reaches the built-in command for staff too", async () => {
    const script = 'mud.command("time", function() send "Wrapped" mud.interpret "time" end)';
    const zeus = await scriptedGame('', { area: { ...SCRIPT_AREA, script } }).login('Zeus', ADMIN);
    expect(zeus.type('time')).toMatch(/^Wrapped\n\w/);
  });
});

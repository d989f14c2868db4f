import { describe, expect, test } from 'vitest';
import { PULSES } from '../../../src/world/clock.ts';
import { ADMIN, lua, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

const ANNOUNCING =
  `before_get got_object wear took_off lost_object give bribe speech spoke buy drop before_move entered_room
  scoring whereis joined_group left_group before_attack started_fight ended_fight char_update killed_mob group_killed_mob
  advance_level dying died leaving_game saving`
    .split(/\s+/)
    .map((name) => `mud.on("${name}", function(a, b) send("<${name} ", a or "", " ", b or "", ">") end)`)
    .join('\n');
const announced = (text: string) => text.match(/<.*>/g)?.map((line) => line.slice(1, -1).trim()) ?? [];

test('hooks fire with their arguments', async () => {
  const shop = { keywords: 'baker', short: 'a baker', flags: ['sentinel'], shop: {} };
  const game = scriptedGame(ANNOUNCING, {
    area: { ...SCRIPT_AREA, mobs: { ...SCRIPT_AREA.mobs, 12: shop } },
  });
  const [nick, ann] = [await game.login('Nick'), await game.login('Ann')];
  game.make(22);
  game.make(20, game.spawn(12)).setFlag('inventory', true);
  game.spawn(10);
  nick.player.gold = 100;
  ann.type('follow nick');
  const cases: [string, string[]][] = [
    ['get ring', ['before_get 22 mud_item', 'got_object 22 mud_item']],
    ['wear ring', ['wear 22 mud_item']],
    ['remove ring', ['took_off 22 mud_item']],
    ['give ring rat', ['lost_object 22 mud_item', 'give 10 22']],
    ['give 3 coins ann', ['bribe Ann 3']],
    ['say &Rhi', ['speech &Rhi', 'spoke say &Rhi']],
    ['buy 2 bread', ['got_object 20 mud_item', 'got_object 20 mud_item', 'buy 20 2']],
    ['drop bread', ['lost_object 20 mud_item', 'drop 20 mud_item']],
    ['north', ['before_move 2 n', 'entered_room 2']],
    ['score', ['scoring']],
    ['whereis x', ['whereis x']],
  ];
  expect(cases.map(([line]) => [line, announced(nick.type(line))])).toEqual(cases);
  ann.read();
  nick.type('group ann');
  expect(announced(ann.read())).toEqual(['joined_group mud_character']);
  game.spawn(10, game.room(2));
  let fight = nick.type('kill rat');
  game.passUntil(() => !nick.player.opponent);
  game.pass(PULSES.tick);
  fight += nick.read();
  const names = announced(fight).map((line) => line.split(' ')[0]);
  expect(names).toEqual(
    expect.arrayContaining(['before_attack', 'started_fight', 'ended_fight', 'char_update']),
  );
  expect([...announced(fight + ann.read())].filter((line) => line.includes('killed_mob 10'))).toHaveLength(2);
  expect(announced(ann.type('follow self'))).toEqual(['left_group mud_character']);
  const zeus = await game.login('Zeus', ADMIN);
  zeus.type('advance nick 2');
  zeus.type('goto nick');
  zeus.type('slay nick');
  expect(announced(nick.read())).toEqual(
    expect.arrayContaining(['advance_level 2', 'dying mud_character', 'died 2']),
  );
  expect(announced(await nick.answer('quit'))).toEqual(['leaving_game', 'saving']);
});

test('only an explicit false refuses a move, a get, an attack or a command', async () => {
  const game = scriptedGame(`
    function before_move(room) return room ~= 2 end
    mud.on("before_get", function(vnum) if vnum == 22 then return false end end)
    function before_attack(victim) return victim.vnum ~= 10 end
    function before_command(name) if name == "score" then error "oops" end return name ~= "say" and name ~= "quit" end`);
  const nick = await game.login('Nick');
  game.make(22);
  game.make(20);
  game.spawn(10);
  expect(['north', 'get ring', 'kill rat', 'sa hello'].map((line) => nick.type(line))).toEqual([
    'You cannot go north.\n',
    '',
    '',
    '',
  ]);
  expect(nick.type('get bread')).toContain('You get');
  expect(nick.type('score')).toContain('Nick');
  await nick.answer('quit');
  expect(nick.closed).toBe(true);
});

test('listeners run in order, survive one another, and can be cancelled', async () => {
  const game = scriptedGame(`
    function speech() send "global" end
    local once; once = mud.on("speech", function() send "once"; once:cancel() end)
    mud.on("speech", function() error "broken" end)
    mud.on("speech", function() send "last" end)`);
  const nick = await game.login('Nick');
  expect(nick.type('say a')).toMatch(/global\nonce\nA script.*\nlast\n$/);
  expect(nick.type('say a')).toMatch(/global\nA script.*\nlast\n$/);
});

test("scripts fire their own events and get the listeners' results", async () => {
  const game = scriptedGame(`
    mud.on("shop.price", function(order) order.seen = true; return order.cost * 2 end)
    mud.on("shop.price", function() end)
    mud.on("shop.price", function() return false end)`);
  const zeus = await game.login('Zeus', ADMIN);
  expect(lua(zeus, 'local order = { cost = 4 } return mud.emit("shop.price", order), order.seen')).toBe(
    '{ 8, false }  true',
  );
});

test('a label goes before the line of a mob', async () => {
  const game = scriptedGame('function labelling(who, vnum) if vnum == 10 then return "(task) " end end');
  game.spawn(10);
  expect((await game.login('Nick')).type('look')).toContain('(task) A rat is here.');
});

test('GMCP goes both ways, and what a client sends is only text', async () => {
  const game = scriptedGame(
    'function received_gmcp(name, data) send(data.note); mud.send_gmcp("Echo.Back", { name, data.list }) end',
  );
  const nick = await game.login('Nick', { client: { structured: true } });
  nick.read();
  game.game.sessions.receive([
    { type: 'gmcp', id: nick.id, name: 'My.Ping', data: { note: '&Rred', list: { a: [1, 2] } } },
  ]);
  expect(nick.read()).toBe('&Rred\n');
  expect(nick.messages).toContainEqual({
    type: 'gmcp',
    id: nick.id,
    name: 'Echo.Back',
    data: ['My.Ping', { a: [1, 2] }],
  });
});

test('a spell can be a Lua function', async () => {
  const spells =
    'frost nova:\n  description: Cold.\n  target: enemy\n  effects: [{ do: lua, call: frost_nova }]\n';
  const game = scriptedGame('', {
    files: {
      'data/spells.yaml': spells,
      'data/classes.yaml': 'warrior: { description: Fights., hit_per_level: 9, mana_per_level: 0 }',
      'lua/startup_mud.lua':
        'function frost_nova(spell) mud.damage(spell.victim, spell.level * 9, spell.name, "cold") end',
    },
  });
  const rat = game.spawn(10);
  expect((await game.login('Zeus', ADMIN)).type("cast 'frost nova' rat")).toContain('frost nova');
  expect(rat.gone).toBe(true);
});

describe('commands', () => {
  test("have help and a trust, may be abbreviated, and are their character's alone", async () => {
    const game = scriptedGame(`
      if me.name == "Nick" then mud.command("juggle", function(text) send("You juggle ", text) end, "Keep things aloft.") end
      mud.command("smite", send, { trust = 51 })`);
    const [nick, ann] = [await game.login('Nick'), await game.login('Ann')];
    expect(nick.type('jugg &Rknives %s')).toBe('You juggle &Rknives %s\n');
    expect(nick.type('help juggle')).toContain('Keep things aloft.');
    expect(nick.type('smite')).toContain('Huh?');
    expect(ann.type('juggle')).toContain('Huh?');
  });

  test('come back when the one that replaced them is cancelled', async () => {
    const game = scriptedGame(`
      mud.command("wave", function() send "first" end)
      local second; second = mud.command("wave", function() send "second"; second:cancel() end)`);
    const nick = await game.login('Nick');
    expect(nick.type('wave') + nick.type('wave')).toBe('second\nfirst\n');
  });

  test('can ask and wait, and get nil if the link is lost', async () => {
    const game = scriptedGame(
      `function task() local answer = mud.ask "Sure?"; mud.sleep(1); mud.msg_game(tostring(answer)) end`,
    );
    const [nick, ann] = [await game.login('Nick'), await game.login('Ann')];
    nick.type('task');
    expect(nick.prompt).toBe('Sure? ');
    expect(nick.type('north')).toBe('');
    ann.read();
    game.pass(4);
    expect(ann.read()).toBe('north\n');
    nick.type('task');
    nick.drop();
    game.pass(5);
    expect(ann.read()).toMatch(/nil\n$/);
  });
});

test('timers run on the game clock until they are cancelled', async () => {
  const game = scriptedGame(`
    function task()
      local ticking = mud.every(1, function() send "tick" end)
      mud.after(2.5, function() ticking:cancel(); send(ticking.active) end)
      mud.after(1, function() send "never" end):cancel()
    end`);
  const nick = await game.login('Nick');
  nick.type('task');
  game.pass(30);
  expect(nick.read()).toBe('tick\ntick\nfalse\n');
});

test('an owner answers for all that it sets up, however late, and takes it along when unloaded', async () => {
  const game = scriptedGame('', {
    files: {
      'lua/extra.lua': `require "part"; mud.after(1, function() mud.command("zork", function() mud.ask "?" end) end)`,
      'lua/part.lua': 'mud.on("speech", function() error "oops" end)',
    },
  });
  const zeus = await game.login('Zeus', ADMIN);
  const script = game.game.scripting.states.of(zeus.player)!;
  const owner = script.addOwner('extra', script.main.authority);
  script.enter({ routine: owner.routine('load'), character: zeus.player }, () =>
    script.state.runFile('../lua/extra.lua'),
  );
  game.pass(4);
  expect(zeus.type('say a')).toContain("'speech': (in extra)");
  zeus.type('zork');
  owner.unload();
  expect(zeus.type('say a')).toBe("You say 'a'\n");
  expect(zeus.type('zork')).toContain('Huh?');
});

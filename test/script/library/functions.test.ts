import { describe, expect, test } from 'vitest';
import { destroyItem } from '../../../src/rules/items/lifecycle.ts';
import { SHAPES } from '../../../src/script/reference/shapes.ts';
import { ADMIN, lua, scriptedGame } from '../../support/scripts.ts';

/** Zeus, an administrator, stands with Nick and two rats. He carries a loaf and a bag with another, and wears a ring. */
async function scene(startup = '') {
  const game = scriptedGame(startup);
  const [zeus, nick] = [await game.login('Zeus', ADMIN), await game.login('Nick')];
  for (const item of [...zeus.player.items]) destroyItem(game.world, item, 'staff');
  zeus.player.update({ experience: 0 });
  game.spawn(10);
  game.spawn(10);
  game.spawn(11, game.room(2));
  game.make(20, zeus.player);
  game.make(20, game.make(21, zeus.player));
  game.make(22, zeus.player);
  zeus.type('wear ring');
  nick.read();
  const expectAnswers = (cases: [code: string, printed: string][]) =>
    expect(cases.map(([code]) => [code, lua(zeus, code)])).toEqual(cases);
  return { game, zeus, nick, expectAnswers };
}

test('lookups answer as scripts expect', async () => {
  const { expectAnswers } = await scene();
  expectAnswers([
    [
      'mud.system_info().PLAYER_DIR, systeminfo.LEVEL_IMMORTAL, get_file_name()',
      '../players/  51  ../players/z/Zeus.lua',
    ],
    [
      'mud.character_info().name, mud.character_info("NICK").level, mud.character_info(10).pc',
      'Zeus  1  nil',
    ],
    [
      'mud.mob_info(11).player_name, mud.mob_info("11.9").hitplus, mud.mob_name(10)',
      'clerk  30  a rat  Grey.',
    ],
    ['mud.object_info(20).item_type == itype.food, mud.object_name(20)', 'true  a loaf  A loaf lies here.'],
    ['#mud.inventory(), mud.inventory()[2].contents[1].vnum, mud.inventory()[1].contents', '2  20  nil'],
    ['mud.equipped()[1].wear_loc, mud.inventory()[1].wear_loc', '1  -1'],
    [
      '(mud.players_in_room()), (mud.players_in_game()), (mud.mobs_in_room())',
      '{ "Zeus", "Nick" }  { "Zeus", "Nick" }  { 10, 10 }',
    ],
    ['mud.mobinroom(10), mud.mobinroom(11), mud.mobinroom(11, 2), mud.mobinarea(11)', '2  false  1  1'],
    [
      'mud.mobinworld(10), mud.mobinworld(99), mud.mobinarea(99), mud.objinroom(20)',
      '2  false  false  false',
    ],
    ['mud.carryingvnum(20), mud.carryingvnum(22), mud.wearingvnum(22)', 'true  false  true'],
    ['mud.possessvnum(20), mud.possessvnum(20, true), mud.possessvnum(22)', '1  2  0'],
    [
      'mud.wearing("FINGER"), mud.wearing("finger1"), mud.wearing("finger2"), mud.wearing("take")',
      '22  22  false  false',
    ],
    [
      'mud.level("nick"), mud.race(), mud.class(), mud.room(), mud.position()',
      '1  Human  Warrior  1  standing  12',
    ],
    ['mud.npc(10), mud.immortal(), mud.immortal("nick"), mud.fighting()', 'true  true  false  false'],
    [
      'mud.char_exists(11), mud.char_exists(11, true), mud.char_exists(11, 2), mud.char_exists(10, 2)',
      'false  true  true  false',
    ],
    ['mud.room_name()', 'Hall  A bare hall.'],
    ['mud.room_exits(3), mud.room_exits(3, 4)', '{ n = 4, sw = 2 }  { sw = 2 }'],
    ['local e = mud.room_info(3).exits; return e.n.exit_info, e[0] == e.n, next(e, "sw")', '7  true  nil'],
    ['mud.area_list(), mud.area_info("test.yaml").hi_r_vnum', '{ "test.yaml" }  4'],
    ['mud.find_path(3)', '{ "n", "ne" }  n (ne)  { 2, 3 }'],
    ['mud.find_path(4), (mud.find_path({ 4, 99 }, 2, 0)), (mud.find_path(1))', 'nil  { "ne", "n" }  {}'],
    [
      'tostring(mud.self), mud.self == me, select(2, mud.players_in_game())[1] == me',
      'mud_character  true  true',
    ],
    ['at.black, at.white, mud.game_time().hour, mud.roll("3d1+1"), mud.random(4, 4)', '0  15  7  4  4'],
  ]);
});

test('what does not exist gives no values at all', async () => {
  const { expectAnswers } = await scene();
  const calls = [
    'mob_info(99)',
    'object_name(99)',
    'room_info(99)',
    'character_info("Nic")',
    'inventory("x")',
    'mobinroom(10, 99)',
    'players_in_room(99)',
  ];
  expectAnswers(calls.map((call) => [`select("#", mud.${call})`, '0']));
});

test('the declared shapes are those of the tables that functions return', async () => {
  const { zeus } = await scene();
  const samples = {
    CharacterInfo: ['character_info()', 'character_info(10)'],
    PlayerInfo: ['character_info().pc'],
    MobInfo: ['mob_info(10)', 'mob_info(11)'],
    ObjectInfo: ['object_info(20)'],
    ItemInfo: ['inventory()[1]', 'inventory()[2]'],
    RoomInfo: ['room_info()'],
    ExitInfo: ['room_info(3).exits.n'],
    AreaInfo: ['area_info("test.yaml")'],
    GameTime: ['game_time()'],
  };
  for (const [name, calls] of Object.entries(samples)) {
    const groups = Object.entries(SHAPES.find((shape) => shape.name === name)!.fields);
    const declared = groups.flatMap(([, names]) => names.split(' '));
    const required = groups.flatMap(([type, names]) => (type.endsWith('?') ? [] : names.split(' ')));
    for (const call of calls) {
      const keys = lua(zeus, `for key in pairs(mud.${call}) do send(key) end`).split('\n');
      expect(declared, call).toEqual(expect.arrayContaining(keys));
      expect(keys, call).toEqual(expect.arrayContaining(required));
    }
  }
});

test('mistakes are named', async () => {
  const { zeus } = await scene();
  for (const [code, message] of [
    [
      'mud.mob_info()',
      "console:1: bad argument #1 to 'mob_info' (number expected, got no value); usage: mud.mob_info(vnum)",
    ],
    ['mud.oinvoke(20, {})', "bad argument #2 to 'oinvoke' (number expected, got table)"],
    ['mud.mob_info(0)', 'Vnum 0 is out of range 1 to'],
    ['mud.room_info(-1)', 'Room vnum -1 is out of range 1 to'],
    ['mud.oinvoke(20, 99)', 'Level 99 is out of range 1 to 65'],
    ['mud.oinvoke(99)', 'Cannot invoke object vnum 99 - it does not exist'],
    ['mud.wearing("tail")', "Bad wear location 'tail' to 'wearing'"],
    ['mud.gain_gold(0/0)', 'number is out of range'],
    ['mud.force("Bob", "smile")', "Cannot find player 'Bob'"],
    ['mud.purgemob("nick")', 'Cannot purge Nick'],
    ['mud.send_to_chr("x")', 'Did you mean "send_to_char"?'],
    ['mud.on("killed_mobs", print)', 'Did you mean "killed_mob"?'],
    ['mud.command("quit", print)', "'quit' is a built-in command"],
    ['mud.command("zork", print, { hlep = "x" })', 'Did you mean "help"?'],
    ['mud.sleep(1)', 'can wait only in a command'],
    ['me.levle', 'Did you mean "level"?'],
    ['me.level = 3', "'level' cannot be set"],
    ['fsend("%d", "x")', "console:1: bad argument #2 to 'fsend'"],
  ]) {
    expect(lua(zeus, code)).toContain(message);
  }
});

test('objects and mobs are made and destroyed', async () => {
  const { game, expectAnswers } = await scene(
    'function got_object(vnum) got = vnum end function lost_object(vnum) lost = vnum end',
  );
  expectAnswers([
    ['mud.oinvoke(24, nil), got, mud.oinvoke(23), mud.objinroom(23)', 'true  24  false  1'],
    ['mud.destroy_item(20, 5), lost, mud.possessvnum(20, true), mud.destroy_item(22)', '1  20  1  0'],
    [
      'mud.obj_to_room(2, { bag = 21, 20, { bag = 21, 24 } }) return #mud.room_info(2).contents[1].contents',
      '2',
    ],
    ['mud.purgeobj(21, 2), mud.purgeobj(21, 2)', '1  0'],
    [
      'rat = mud.minvoke(10, 4, { finger = 22 }, { 20 }) return rat.room, mud.equipped(rat, true)[1].vnum',
      '4  22',
    ],
    [
      'mud.transfer(rat, 4) mud.transfer(rat, 3) mud.transfer(rat, true, 2) return rat.room',
      'A rat appears from nowhere.\nA rat is whisked away.\n2',
    ],
    ['mud.purgemob(rat, true) return rat.exists, mud.char_exists(rat, true)', 'false  false'],
    ['pcall(function() return rat.name end)', 'false  console:1: a rat is no longer in the game'],
    ['(pcall(mud.minvoke, 10, 4, nil, { 99 })), mud.mobinroom(10, 4)', 'false  false'],
    ['mud.gain_gold(7), mud.gain_gold(-99), mud.gain_exp(20)', '7  0  20'],
    ['mud.set_exit_state(3, "n") return mud.room_exits(4, 2)', '{ s = 3 }'],
  ]);
  expect(game.world.objectPrototypes.get(21)!.count).toBe(1);
});

test('output has one line end for each, in any spelling, and reaches those meant', async () => {
  const { zeus, nick, expectAnswers } = await scene();
  expectAnswers([
    [String.raw`mud.send_to_char("a\n\rb\r\nc\n") send_nocr(1, 2.5) send(10/2)`, 'a\nb\nc\n12.55'],
    ['mud.msg_char("nick", "one", at.red), mud.msg_char("bob", "x"), mud.msg_room(2, "x")', '1  0  0'],
    ['mud.msg_area(4, "two"), mud.msg_game("three")', 'two\nthree\n2  2'],
  ]);
  expect(nick.markup).toBe('&Rone&D\ntwo\nthree\n');
  expect(lua(zeus, 'require "tprint" { a = { "x" } }')).toBe('"a":\n  1="x"');
});

test('the live character follows the game, and some of it can be set', async () => {
  const { expectAnswers } = await scene();
  expectAnswers([
    ['me.name, me.level, me.room, me.class, me.vnum', 'Zeus  65  1  warrior  nil'],
    [
      'mud.transfer("self", 2) me.hit = -5; me.gold = 12.7; me.alignment = 5000',
      'Yard\n[room 2 in test.yaml]\nExits: south northeast\nThe clerk is here.',
    ],
    ['me.room, me.hit, me.gold, me.alignment', '2  1  12  1000'],
  ]);
});

test('scripts wound, cast and lay on effects', async () => {
  const { game, zeus, nick, expectAnswers } = await scene('function killed_mob(vnum) killed = vnum end');
  expectAnswers([
    ['mud.add_affect("nick", { name = "vigour", ticks = 2, modifiers = { str = 3 }, flags = {} })', ''],
    [
      'mud.character_info("nick").mod_str, mud.affected("vigour", "nick"), mud.affects("nick")[1].ticks',
      '3  true  2',
    ],
    [
      'mud.remove_affect("nick", "vigour"), mud.damage("nick", 5, "frost"), mud.damage("nick", 5)',
      'true  0  5',
    ],
  ]);
  expect(nick.player.stat('max_hit') - nick.player.hit).toBe(5);
  lua(zeus, 'mud.cast("armor", 10) mud.damage(mud.character(10), 900, "frost")');
  expectAnswers([['killed, mud.mobinroom(10), mud.affected("armor")', '10  1  true']]);
  lua(zeus, 'mud.make_trap(2, 1, 2, 1, 4)');
  expect(nick.type('north')).toContain('caught by a dart');
  game.pass(1);
  expect(nick.type('south') + nick.type('north')).not.toContain('trap');
});

describe('trust', () => {
  test("is never lent to a mortal's script, which cannot command staff either", async () => {
    const { zeus, nick } = await scene(`
      function task(line) mud.interpret(line) end
      function whereis(line) mud.force("Zeus", line) end`);
    expect(nick.type('task goto 2')).toContain('Huh?');
    nick.type('whereis north');
    expect(zeus.player.room.vnum).toBe(1);
    lua(zeus, 'mud.force("nick", "goto 2")');
    expect(nick.read()).toContain('Huh?');
    zeus.type('task goto 3');
    expect(zeus.player.room.vnum).toBe(3);
  });

  test("does not come back through an immortal's hook or timer that a mortal's script sets off", async () => {
    const { game, zeus, nick } = await scene(`
      function task() mud.transfer("Zeus", 2) end
      function entered_room(vnum)
        if vnum ~= 2 then return end
        mud.interpret "goto 3"
        mud.after(1, function() mud.interpret "goto 4" end)
      end`);
    nick.type('task');
    game.pass(8);
    expect(zeus.player.room.vnum).toBe(2);
  });

  test('does not let a script slip a second line in, or reach the console', async () => {
    const { zeus } = await scene();
    expect(lua(zeus, String.raw`mud.interpret("say a\ngoto 2")`)).toBe("You say 'a goto 2'");
    expect(lua(zeus, 'mud.interpret("lua x = 1")')).toContain('Nobody can make you');
  });
});

test('the older helpers can be required', async () => {
  const { game, zeus, expectAnswers } = await scene('require "utilities"; require "wait"');
  expectAnswers([
    [
      'trim("  a b "), round(2.5), capitalize("the Warden"), convert_time(150), convert_time_long(3600)',
      'a b  3  The Warden  3 m  1 hour',
    ],
    ['fix_description("$n the $r $c owes $$$1, 100%", 5)', 'Zeus the human warrior owes $5, 100%'],
    ['wait.make(function() wait.pause(2) send "later" end) wait.update()', ''],
  ]);
  game.pass(8);
  expect(zeus.read()).toBe('later\n');
});

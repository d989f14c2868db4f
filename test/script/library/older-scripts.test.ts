import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { die } from '../../../src/rules/combat/death.ts';
import { ADMIN, lua, readStateFile, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

const FIXTURES = packageFile('test/fixtures/older-scripts');
const files = Object.fromEntries(
  readdirSync(FIXTURES).map((name) => [`lua/${name}`, readFileSync(`${FIXTURES}/${name}`, 'utf8')]),
);

test.each([
  ['its own startup.lua', files],
  [
    "the engine's helpers",
    { ...files, 'lua/startup.lua': 'require "handlers" require "serialize" require "errands"' },
  ],
])('a module in the older manner runs with %s', async (_which, scripts) => {
  const first = scriptedGame('', { files: scripts });
  first.spawn(11);
  const nick = await first.login('Nick');
  expect(nick.read()).toContain('the clerk has work.\n');
  expect(nick.type('task')).toBe("The clerk says 'Two rats, Nick.'\n");
  die(first.spawn(10), nick.player);
  expect(nick.read()).toContain('Rats: 1/2 (50%)\n');

  const game = await first.restart();
  expect(readStateFile(game, 'Nick')).toContain('errands.progress = {} -- our own');
  game.spawn(11);
  const again = await game.login('Nick');
  die(game.spawn(10), again.player);
  expect(again.type('task')).toBe('You have 1 of a loaf\n');
  expect([...first.logs, ...game.logs].filter(({ level }) => level >= 40)).toEqual([]);
});

test('every vnum that a script is told can be looked up, and means the same after a restart', async () => {
  const first = scriptedGame('function drop(vnum) send("<", (mud.object_name(vnum)), ">") end');
  const zeus = await first.login('Zeus', ADMIN);
  const weapon = zeus.player.worn('wield')!;
  const vnum = lua(zeus, 'mud.wearing("wield")');
  expect(lua(zeus, `(mud.object_name(${vnum})), mud.wearingvnum(${vnum})`)).toBe(`${weapon.name}  true`);
  const mismatches = `for _, item in ipairs(mud.equipped()) do
    if mud.object_info(item.vnum).short_descr ~= item.short_descr then send(item.name) end end`;
  expect(lua(zeus, mismatches)).toBe('');
  die(first.spawn(10), zeus.player);
  expect(lua(zeus, '(mud.object_name(mud.room_info().contents[1].vnum))')).toBe('a corpse');

  const again = await (await first.restart()).login('Zeus');
  expect(lua(again, `mud.wearingvnum(${vnum})`)).toBe('true');
  const [keyword] = weapon.keywords.split(' ');
  again.type(`remove ${keyword}`);
  expect(again.type(`drop ${keyword}`)).toContain(`<${weapon.name}>`);
});

test('a shopkeeper that a reset script has made never sells out', async () => {
  const baker = { keywords: 'baker', short: 'a baker', flags: ['sentinel'], shop: {} };
  const game = scriptedGame('', {
    area: { ...SCRIPT_AREA, mobs: { 12: baker } },
    files: { 'lua/startup_mud.lua': 'function reset_area() mud.minvoke(12, 1, {}, { 20 }) return true end' },
  });
  const nick = await game.login('Nick');
  nick.player.gold = 100;
  nick.type('buy bread');
  expect(nick.type('buy bread')).toContain('You buy a loaf');
});

test.each([
  ['mud.purgemob(11)', ''],
  ['(mud.room_name("self")), mud.players_in_room(mud.self)[1]', 'Hall  Zeus'],
  ['mud.char_name(10)', 'rat'],
  ['mud.area_info("TEST.are").filename', 'test.yaml'],
  ['systeminfo.LEVEL_GOD, systeminfo.LEVEL_SUPREME', '58  65'],
  ['math.min("3", "10"), math.max("3", 10), math.type(math.max(1, 2.0))', '3  10  float'],
  ['require "handlers" table.insert(handlers.act, print)', ''],
])('%s works as it did', async (code, printed) => {
  const game = scriptedGame();
  game.spawn(10);
  expect(lua(await game.login('Zeus', ADMIN), code)).toBe(printed);
});

test('a saving hook that types save does not save for ever', async () => {
  const game = scriptedGame('saves = 0 function saving() saves = saves + 1 mud.interpret("save") end');
  const zeus = await game.login('Zeus', ADMIN);
  lua(zeus, 'saves = 0');
  await zeus.answer('save');
  expect(lua(zeus, 'saves')).toBe('1');
});

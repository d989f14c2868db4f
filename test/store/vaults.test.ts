import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { createItem, moveItem } from '../../src/rules/items/lifecycle.ts';
import { VAULT_CAPACITY } from '../../src/rules/items/transfers.ts';
import { backUp } from '../../src/store/backup.ts';
import { restoreBackup } from '../../src/store/restore.ts';
import { PULSES } from '../../src/world/clock.ts';
import type { Vault } from '../../src/world/vault.ts';
import {
  AREA,
  arrive,
  CHEST,
  DOG,
  names,
  nickIn,
  RESTARTS,
  RING,
  SACK,
  SWORD,
  writeArea,
} from '../support/belongings.ts';
import type { TestGame } from '../support/game.ts';
import { ADMIN, logged, lua } from '../support/scripts.ts';
import { afterCrash, connect, settle } from '../support/store.ts';

const vaultIn = (game: TestGame, name = 'box', area = '') => game.game.storage.vaults.open({ area, name });
const PUT_ALL = 'for _, item in ipairs(me:items()) do item:move_to(mud.vault "box") end';
const TAKE_ALL = 'for _, item in ipairs(mud.vault "box":items()) do item:move_to(me) end';

function fill(game: TestGame, vault: Vault, count: number) {
  for (let made = 0; made < count; made++)
    moveItem(createItem(game.world, game.world.objectPrototypes.get(RING)!, 'staff'), vault);
}

test.each(RESTARTS)('keeps the very items, and coins, through %s', async (_, restart) => {
  const { game } = await nickIn();
  const ann = await game.login('Ann', ADMIN);
  const sack = game.make(SACK, ann.player);
  game.make(RING, sack).change({ enchantment: { str: 2 } });
  const had = ann.player.items.map(({ id, vnum, name }) => [id, vnum, name]);
  expect(had.map(([, vnum]) => vnum)).toContain(0);
  lua(ann, `me.gold = 50 me:move_gold(30, mud.vault "box") ${PUT_ALL}`);

  const next = await restart(game);
  const again = await next.login('Ann');
  expect([again.player.items, again.player.gold]).toEqual([[], 20]);
  lua(again, `mud.vault "box":move_gold(30, me) ${TAKE_ALL}`);
  expect(again.player.items.map(({ id, vnum, name }) => [id, vnum, name])).toEqual(had);
  expect(again.player.items.at(-1)!.items[0]!.state.enchantment).toEqual({ str: 2 });
  expect(again.player.gold).toBe(50);
  await settle(next);
  expect(connect(next.folder).prepare("SELECT key FROM game_records WHERE kind LIKE 'vault%'").all()).toEqual(
    [],
  );
});

test('a save of the character alone commits the vault too', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  game.make(RING, nick.player);
  await settle(game);
  lua(nick, PUT_ALL);
  await game.game.storage.roster.save(nick.player);
  const next = afterCrash(game);
  expect([names((await next.login('Nick')).player), names(vaultIn(next))]).toEqual([[], ['a ring']]);
});

test('a move by the last of a chain of `saving` hooks is saved whole', async () => {
  const startup = `mud.on("saving", function()
    local next_in_line = ({ Nick = "Ann", Ann = "Bea", Bea = "Cyd" })[me.name]
    if not me:tag "armed" then return end
    if next_in_line then mud.character(next_in_line):set_tag("armed", true) else ${PUT_ALL} end
  end)`;
  const { game, nick } = await nickIn({}, { ...ADMIN, files: { 'lua/startup.lua': startup } });
  for (const name of ['Ann', 'Bea', 'Cyd']) game.make(RING, (await arrive(game, name)).player);
  await settle(game);
  lua(nick, 'me:set_tag("armed", true)');
  await game.game.storage.checkpoints.save();
  const next = afterCrash(game);
  expect([names((await next.login('Cyd')).player), names(vaultIn(next))]).toEqual([[], ['a ring']]);
});

test('a full vault refuses, and a move writes one item however many there are', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  const vault = vaultIn(game);
  fill(game, vault, VAULT_CAPACITY - 1);
  game.make(RING, game.make(SACK, nick.player));
  expect(lua(nick, PUT_ALL)).toContain(`the vault "box" is full: it holds ${VAULT_CAPACITY} items`);
  expect(names(nick.player)).toEqual(['a sack', 'a ring']);
  vault.takeChanges();
  lua(nick, 'mud.vault "box":items()[7]:move_to(me) me:items()[1]:move_to(mud.vault "box")');
  expect(vault.takeChanges()).toHaveLength(3);
  expect(lua(nick, 'mud.vault "box".size')).toBe(`${VAULT_CAPACITY}`);
  expect(game.world.objectPrototypes.get(RING)!.count).toBe(1);
});

test('a full vault can be read, listed and cleared within the work of one call', async () => {
  const { game } = await nickIn({}, ADMIN);
  fill(game, vaultIn(game), VAULT_CAPACITY);
  const nick = await (await game.restart()).login('Nick');
  expect(
    lua(nick, 'local box = mud.vault "box" local count = #box:items() box:clear() return count, box.size'),
  ).toMatch(new RegExp(`^${VAULT_CAPACITY}\\s+0$`));
});

test('is in memory only while it, or an item in it, is held', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const { game, nick } = await nickIn({}, ADMIN);
  for (const name of ['box', 'held']) fill(game, vaultIn(game, name), 2);
  lua(nick, 'kept = mud.vault "held":items()[1]');
  await settle(game);
  await setImmediate();
  collect();
  const vaults: Vault[] = [];
  game.world.events.emit('seeking_vaults', { vaults });
  expect(vaults.map(({ name }) => name)).toEqual(['held']);
  expect(lua(nick, 'kept == mud.vault "held":items()[1], mud.vault "box".size')).toMatch(/true\s+2/);
});

test('refuses what would lose or tangle an item, and leaves it where it was', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  const mira = await arrive(game, 'Mira');
  game.make(RING, mira.player);
  die(mira.player, undefined);
  die(game.spawn(DOG, game.room(1)), undefined);
  game.make(SACK, game.make(SACK, nick.player));
  game.make(RING, nick.player);
  lua(
    nick,
    `outer, inner, ring = table.unpack(me:items(true)) miras, dogs = table.unpack(me:here():items())
    box, gone, lost = mud.vault "box", me:load_mob(${DOG}), me:load_object(${SACK}) me:purge(gone) lost:destroy()`,
  );
  for (const [code, complaint] of [
    ['outer:move_to(outer)', 'inside itself'],
    ['outer:move_to(inner)', 'inside itself'],
    ['outer:move_to(ring)', 'a ring is not a container'],
    ['ring:move_to(gone)', 'a dog is no longer in the game'],
    ['ring:move_to(lost)', 'a sack no longer exists'],
    ['lost:move_to(box)', 'a sack no longer exists'],
    ['ring:move_to()', 'character, room, container or vault expected'],
    ['ring:move_to("box")', 'character, room, container or vault expected'],
    ['ring:move_to(99)', 'there is no room 99'],
    ['me:move_to(box)', 'only an item'],
    ['miras:move_to(me)', "a player's corpse cannot be moved"],
    ['dogs:move_to(box)', 'a corpse cannot be kept in a vault'],
    ['me:move_gold(1, box)', 'Nick has only 0 gold coins'],
    ['box:move_gold(-1, me)', 'a whole number of coins expected'],
    ['box.gold = 5', 'cannot be set'],
    ['mud.vault ""', 'a name of 1 to 100'],
    ['mud.vault "a\\tb"', 'a name of 1 to 100'],
  ])
    expect(lua(nick, code!), code).toContain(complaint);
  expect(names(nick.player)).toEqual(['a sack', 'a sack', 'a ring']);
  expect(lua(nick, 'outer:fits(inner)')).toMatch(/false.*inside itself/);
});

test('takes off what is worn, pockets coins, tells the hooks, and lets nothing decay', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  game.make(SWORD, nick.player).change({ enchantment: { str: 5 }, flags: { noremove: true } });
  nick.player.gold = 9;
  for (const line of ['wield sword', 'drop 9 coins']) nick.type(line);
  const strength = nick.player.stat('str');
  lua(
    nick,
    'for _, hook in ipairs { "took_off", "lost_object", "got_object" } do mud.on(hook, function() send(hook) end) end',
  );
  expect(lua(nick, `${PUT_ALL} me:here():items()[1]:move_to(mud.vault "box")`)).toMatch(
    /took_off\s+lost_object/,
  );
  expect(nick.player.stat('str')).toBe(strength - 5);
  nick.type('north');
  game.pass(122 * PULSES.tick);
  expect(lua(nick, TAKE_ALL)).toContain('got_object');
  expect([names(nick.player), nick.player.gold]).toEqual([['a sword'], 9]);
});

test("an area's script has vaults of its own, and cannot reach an item that has gone into another's", async () => {
  const script = `mud.on_room(1, "command", { name = "covet" }, function(_, actor) seen = actor:items()[1] return false end)
    mud.on_room(1, "command", { name = "try" }, function(_, actor, _, code)
      who = actor
      send(select(2, pcall(load(code))))
      return false
    end)`;
  const { game, nick } = await nickIn({}, { ...ADMIN, files: { 'areas/test.lua': script } });
  game.make(SACK, nick.player);
  nick.type('covet');
  lua(nick, PUT_ALL);
  expect(nick.type('try return mud.vault "box".size').trim()).toBe('0');
  for (const code of [
    'seen:move_to(who)',
    'seen:destroy()',
    'who:junk(seen)',
    'seen:set_tag("a", 1)',
    `who:load_object(${RING}):move_to(seen)`,
  ])
    expect(nick.type(`try ${code}`), code).toContain('only the scripts in lua/ may use the vault "box"');
  expect(nick.type('try mud.vault("box", "")')).toContain('only the scripts in lua/');
  nick.type('try who:items()[1]:move_to(mud.vault "box")');
  expect([names(vaultIn(game)), names(vaultIn(game, 'box', 'test'))]).toEqual([['a sack'], ['a ring']]);

  expect(nick.type('vaults')).toMatch(/box +1 item, 0 gold coins\ntest\/box +1 item/);
  expect(nick.type('vaults TEST/box')).toMatch(/\d+ +1 +a ring/);
  expect(
    lua(
      nick,
      'mud.vault("box", "test.yaml"):clear() return #mud.vault_names("", "test.yaml"), mud.vault_names("b")[1]',
    ),
  ).toMatch(/0\s+"?box/);
});

test('an item outlives its prototype, and a damaged row is left alone', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  for (const vnum of [RING, SWORD]) game.make(vnum, nick.player);
  lua(nick, PUT_ALL);
  await game.stop();
  connect(game.folder).exec(
    "UPDATE game_records SET value = '{' WHERE kind = 'vault_items' AND value LIKE '%a sword%'",
  );
  writeArea(game, { ...AREA, objects: { [RING]: AREA.objects[CHEST] } });
  const next = await game.restart();
  const again = await next.login('Nick');
  lua(again, TAKE_ALL);
  await settle(next);
  expect(names(again.player)).toEqual(['a ring']);
  expect(logged(next)).toContain('is damaged, and is left as it is');
  expect(
    connect(next.folder).prepare("SELECT value FROM game_records WHERE kind = 'vault_items'").pluck().all(),
  ).toEqual(['{']);
});

test.each([
  [
    'one character',
    'Nick',
    [
      ['a ring', 60],
      ['a sword', 40],
    ],
  ],
  [
    'everything',
    undefined,
    [
      ['a sword', 20],
      ['a ring', 80],
    ],
  ],
])('restoring %s neither doubles nor loses what has gone in or come out since', async (_, who, expected) => {
  const { game, nick } = await nickIn({}, ADMIN);
  game.make(RING, nick.player);
  lua(nick, `me.gold = 100 me:move_gold(80, mud.vault "box") ${PUT_ALL}`);
  game.make(SWORD, nick.player);
  await settle(game);
  const file = join(game.folder, 'copy.db');
  backUp(game.folder, file);
  lua(
    nick,
    `local box = mud.vault "box" box:move_gold(40, me) me:items()[1]:move_to(box) box:items()[1]:move_to(me)`,
  );
  await game.stop();
  restoreBackup(game.folder, file, who);
  const next = await game.restart();
  const holders = [(await next.login('Nick')).player, vaultIn(next)];
  expect(holders.map((holder) => [...names(holder), holder.gold])).toEqual(expected);
});

import { describe, expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { ticks } from '../support/arena.ts';
import { AREA, CHEST, DOG, names, nickIn, RESTARTS, RING, SWORD, writeArea } from '../support/belongings.ts';
import { TestGame, TWO_ROOMS } from '../support/game.ts';
import { connect, settle } from '../support/store.ts';

const ADMINISTRATOR = { level: 65 };
const STOREROOM = { rooms: { ...TWO_ROOMS, 1: { ...TWO_ROOMS[1], flags: ['storeroom'] } } };

describe.each(RESTARTS)('after %s', (_, restart) => {
  test('a floor has what players left, in order and with the same ids, and one of each furnishing', async () => {
    const { game, nick } = await nickIn(
      { resets: [CHEST, SWORD].map((object) => ({ object, room: 1 })) },
      { files: { 'lua/startup_mud.lua': 'function starting_up() mud.obj_to_room(1, 2) end' } },
    );
    const ids = [RING, RING, SWORD].map((vnum) => game.make(vnum, nick.player).id);
    nick.player.gold = 9;
    for (const line of ['put ring chest', 'drop all', 'drop 9 coins']) nick.type(line);
    const before = names(game.room(1));
    const hall = (await restart(await restart(game))).room(1);
    expect(names(hall).toSorted()).toEqual(before.toSorted());
    expect(names(hall).slice(-3)).toEqual(['a ring', 'a sword', '9 gold coins']);
    expect(hall.items.flatMap((item) => [item, ...item.items]).map(({ id }) => id)).toEqual(
      expect.arrayContaining(ids),
    );
  });

  test('a furnishing that was picked up and put back is not doubled, and one that is no longer reset goes', async () => {
    const { game, nick } = await nickIn({ resets: [SWORD, RING].map((object) => ({ object, room: 1 })) });
    for (const line of ['get sword', 'drop sword']) nick.type(line);
    writeArea(game, { ...AREA, resets: [{ object: SWORD, room: 1 }] });
    expect(names((await restart(game)).room(1))).toEqual(['a sword']);
  });

  test('what was left decays, unless it is in a storeroom or a furnishing', async () => {
    const { game, nick } = await nickIn({ ...STOREROOM, resets: [{ object: CHEST, room: 2 }] });
    for (const vnum of [RING, RING, SWORD]) game.make(vnum, nick.player);
    for (const line of ['drop ring', 'north', 'put ring chest', 'drop sword']) nick.type(line);
    const next = await restart(game);
    next.pass(ticks(122));
    const last = await restart(next);
    expect([names(last.room(1)), names(last.room(2))]).toEqual([['a ring'], ['a chest', 'a ring']]);
  });

  test('a room that was made a storeroom, and ceased to be, has each thing once', async () => {
    const { game, nick } = await nickIn({}, ADMINISTRATOR);
    nick.player.gold = 5000;
    nick.type('lua mud.obj_to_room(1, 1)');
    for (const line of ['redit flags storeroom', 'drop 5000 coins']) nick.type(line);
    expect(game.room(1).is('storeroom')).toBe(true);
    await nick.answer('save');
    for (const line of ['redit flags none', 'savearea']) nick.type(line);
    expect(game.room(1).is('storeroom')).toBe(false);
    expect(names((await restart(game)).room(1))).toEqual(['a ring', '5000 gold coins']);
  });

  test('a storeroom has one of what a script lays there at each start, and what one laid once', async () => {
    const script = `function starting_up()
      mud.obj_to_room(1, 1)
      if mud.store_count("starts") == 1 then mud.obj_to_room(1, 4) end
    end`;
    const { game } = await nickIn(STOREROOM, { files: { 'lua/startup_mud.lua': script } });
    expect(names((await restart(await restart(game))).room(1))).toEqual(['a ring', 'a sword']);
  });

  test('what lay in a storeroom that was deleted stays in the start room', async () => {
    const rooms = { ...TWO_ROOMS, 3: { name: 'Vault', flags: ['storeroom'] } };
    const { game, nick } = await nickIn({ rooms }, ADMINISTRATOR);
    game.make(RING, nick.player);
    for (const line of ['goto 3', 'drop ring', 'goto 2', 'rdelete 3']) nick.type(line);
    const next = await restart(game);
    next.pass(ticks(122));
    expect(names(next.room(1))).toEqual(['a ring']);
  });

  test("a mob's corpse keeps its loot until it rots", async () => {
    const { game } = await nickIn();
    const dog = game.spawn(DOG);
    game.make(RING, dog);
    for (const mob of [dog, game.spawn(DOG)]) die(mob, undefined);
    const next = await restart(game);
    expect(names(next.room(1))).toEqual(['the corpse of a dog', 'a ring']);
    next.pass(ticks(6));
    expect(names((await restart(next)).room(1))).toEqual([]);
  });
});

describe('in an area that fails to load', () => {
  const CELLAR = { name: 'Cellar', rooms: { 50: { name: 'Cellar' } }, resets: [{ object: CHEST, room: 50 }] };
  const LEFT = ['a chest', 'a ring', 'a ring', 'the corpse of Nick', 'a sword'];

  async function leftThenBroken() {
    const files = { 'areas/cellar.yaml': JSON.stringify(CELLAR) };
    const { game, nick } = await nickIn({}, { files, ...ADMINISTRATOR });
    for (const vnum of [RING, RING, SWORD]) game.make(vnum, nick.player);
    for (const line of ['goto 50', 'put ring chest', 'drop ring']) nick.type(line);
    die(nick.player, undefined);
    await game.stop();
    writeArea(game, 'name: [', 'cellar.yaml');
    const broken = new TestGame(game.folder, {}, { despiteErrors: true });
    writeArea(game, CELLAR, 'cellar.yaml');
    return broken;
  }

  test('things wait, and are back at the next start', async () => {
    const broken = await leftThenBroken();
    expect(names(broken.room(1))).toEqual([]);
    expect(broken.logs.map(({ msg }) => msg)).toContain(
      'Keeping 3 things until these rooms exist again: 50.',
    );
    broken.pass(ticks(122));
    expect(names((await broken.restart()).room(50))).toEqual(LEFT);
  });

  test('they are back as soon as it is loaded', async () => {
    const broken = await leftThenBroken();
    (await broken.login('Nick')).type('loadarea cellar.yaml');
    expect(names(broken.room(50))).toEqual(LEFT);
    expect(names((await broken.restart()).room(50))).toEqual(LEFT);
  });

  test('a corpse can be reclaimed meanwhile, and is not there later too', async () => {
    const broken = await leftThenBroken();
    expect((await broken.login('Nick')).type('reclaim')).toContain('Your corpse is here');
    const mended = await broken.restart();
    expect([names(mended.room(1)), names(mended.room(50))]).toEqual([LEFT.slice(3), LEFT.slice(0, 3)]);
  });
});

test('a damaged row is reported and left alone, and the rest of its floor loads', async () => {
  const { game, nick } = await nickIn();
  const { id } = game.make(RING, nick.player);
  game.make(SWORD, nick.player);
  nick.type('drop all');
  await game.stop();
  const db = connect(game.folder);
  db.prepare("UPDATE game_records SET value = '{' WHERE key = ?").run(`1 ${id}`);
  const next = await game.restart();
  await settle(next);
  expect(names(next.room(1))).toEqual(['a sword']);
  expect(next.logs.map(({ msg }) => msg).join()).toContain(`"1 ${id}" is damaged`);
  expect(db.prepare('SELECT value FROM game_records WHERE key = ?').pluck().get(`1 ${id}`)).toBe('{');
});

test('one more thing on a crowded floor writes one row', async () => {
  const { game, nick } = await nickIn();
  for (let made = 0; made < 300; made++) game.make(RING);
  await settle(game);
  game.make(SWORD, nick.player);
  nick.type('drop sword');
  expect(game.game.storage.floors.takeChanges(game.room(1))).toHaveLength(1);
});

test('coins that are dropped make one pile', async () => {
  const { game, nick } = await nickIn();
  nick.player.gold = 30;
  for (let drops = 0; drops < 29; drops++) nick.type('drop 1 coins');
  expect(nick.type('drop 1 coins')).toContain('You drop 1 gold coin.');
  expect(names(game.room(1))).toEqual(['30 gold coins']);
  nick.type('get coins');
  expect(nick.player.gold).toBe(30);
});

test.each([{ flags: ['scavenger', 'sentinel'] }, { flags: ['sentinel'], special: 'janitor' }])(
  'a mob with %o takes from a floor, but not from a storeroom',
  async (fields) => {
    const mobs = { [DOG]: { ...AREA.mobs[DOG], ...fields } };
    const resets = [1, 2].map((room) => ({ mob: DOG, room }));
    const { game } = await nickIn({ ...STOREROOM, mobs, resets });
    for (const vnum of [1, 2]) game.make(RING, game.room(vnum));
    game.pass(ticks(5));
    expect([names(game.room(1)), names(game.room(2))]).toEqual([['a ring'], []]);
  },
);

test('no later item has the id of an earlier one, even if the calendar is set back', async () => {
  const { game, nick } = await nickIn();
  const { id } = game.make(RING, nick.player);
  await game.stop();
  connect(game.folder).exec("UPDATE game_records SET value = value * 2 WHERE key = 'item_ids'");
  expect((await game.restart()).make(RING).id).toBeGreaterThan(2 * id);
});

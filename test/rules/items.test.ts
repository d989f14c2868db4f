import { describe, expect, test } from 'vitest';
import { destroyItem } from '../../src/rules/items/lifecycle.ts';
import { PULSES } from '../../src/world/clock.ts';
import { startGame } from '../support/game.ts';

const objects = {
  1: {
    keywords: 'sword iron',
    short: 'an iron sword',
    long: 'An iron sword lies here.',
    type: 'weapon',
    wear: ['wield'],
    cost: 100,
    damage: '1d6',
  },
  2: {
    keywords: 'sword bronze',
    short: 'a bronze sword',
    type: 'weapon',
    wear: ['wield'],
    cost: 50,
    damage: '1d4',
  },
  3: { keywords: 'bag', short: 'a bag', type: 'container', capacity: 2 },
  4: {
    keywords: 'ring',
    short: 'a ring',
    wear: ['finger'],
    modifiers: { str: 2 },
    affects: ['detect_invis'],
  },
  5: { keywords: 'anvil', short: 'an anvil', weight: 5000 },
  6: { keywords: 'chest', short: 'a chest', type: 'container', lid: 'locked', key: 4, flags: ['notake'] },
  7: { keywords: 'bread', short: 'some bread', type: 'food', hours: 10, cost: 10 },
  8: { keywords: 'skin', short: 'a skin', type: 'drink', capacity: 2, sips: 1, liquid: 'ale' },
  9: { keywords: 'well', short: 'a well', type: 'fountain', flags: ['notake'] },
  10: { keywords: 'ringmail', short: 'a ringmail', wear: ['body'], flags: ['noremove', 'nodrop'] },
};
const mobs = {
  1: {
    keywords: 'grocer',
    short: 'the grocer',
    shop: { buys: ['weapon'], markup: 150, offer: 50, hours: [0, 8] },
    repairs: ['weapon'],
  },
};

async function setUp(floor = [], resets = []) {
  const game = startGame({ area: { objects, mobs, resets } });
  const ann = await game.login('Ann');
  for (const item of [...ann.player.items]) destroyItem(game.world, item, 'staff');
  ann.player.gold = 0;
  for (const vnum of floor) game.make(vnum);
  return { game, ann, carried: () => ann.player.inventory.map((item) => item.vnum) };
}

describe('getting and dropping', () => {
  test('one, the second, all of a kind, and all', async () => {
    const { ann, carried } = await setUp([1, 2, 1, 3, 6]);
    expect(ann.type('look')).toContain('An iron sword lies here. (2)');
    ann.type('get 2.sword');
    expect(carried()).toEqual([2]);
    ann.type('get all.iron');
    expect(ann.type('i')).toContain('an iron sword (2)');
    ann.type('get all');
    expect(carried()).toEqual([2, 1, 1, 3]);
    ann.type("drop 'bronze sword'");
    ann.type('drop 2 sword');
    expect(carried()).toEqual([3]);
  });

  test('a whole keyword beats the start of another', async () => {
    const { ann, carried } = await setUp([10, 4]);
    ann.type('get ring');
    expect(carried()).toEqual([4]);
  });

  test('what is too heavy, fixed or cursed stays where it is', async () => {
    const { ann } = await setUp([5, 5, 6, 10]);
    expect(ann.type('get all.anvil')).toBe('An anvil is more weight than you can carry.\n');
    expect(ann.type('get chest')).toBe('You cannot take a chest.\n');
    ann.type('get ringmail');
    expect(ann.type('drop ringmail')).toMatch(/cannot let go/);
    ann.type('wear ringmail');
    expect(ann.type('remove ringmail')).toMatch(/will not come off/);
  });

  test('gold changes hands and crosses the floor', async () => {
    const { game, ann } = await setUp();
    const bob = await game.login('Bob');
    [ann.player.gold, bob.player.gold] = [10, 0];
    expect(ann.type('give 11 coins bob')).toMatch(/only 10/);
    ann.type('give 3 coins to bob');
    ann.type('drop 5 gold');
    bob.type('get coins');
    expect([ann.player.gold, bob.player.gold, game.room(1).items.length]).toEqual([2, 8, 0]);
  });

  test('a listener can refuse a get, or take the item away first', async () => {
    const { game, ann, carried } = await setUp([1, 2]);
    game.world.events.on('getting', ({ item }) =>
      item.vnum === 1 ? false : destroyItem(game.world, item, 'script'),
    );
    ann.type('get all');
    expect([carried(), game.room(1).items.map(({ vnum }) => vnum)]).toEqual([[], [1]]);
  });
});

describe('containers', () => {
  test('hold what fits, and never themselves', async () => {
    const { ann } = await setUp([1, 2, 4, 3]);
    ann.type('get all');
    expect(ann.type('put bag bag')).toMatch(/inside itself/);
    expect(ann.type('put all in bag')).toContain('A ring will not fit in a bag.');
    expect(ann.type('look in bag')).toBe('A bag holds:\n  an iron sword\n  a bronze sword\n');
    expect(ann.type('get bronze from bag')).toBe('You get a bronze sword from a bag.\n');
    expect(ann.type('empty bag')).toBe('You drop an iron sword.\n');
  });

  test('are locked and stocked by resets', async () => {
    const { game, ann } = await setUp([], [{ object: 6, room: 1, contains: [1] }]);
    expect(ann.type('get all chest')).toBe('A chest is closed.\n');
    game.make(4, ann.player);
    for (const line of ['unlock chest', 'open chest']) ann.type(line);
    expect(ann.type('get all chest')).toContain('an iron sword');
    game.pass(15 * PULSES.tick);
    expect(game.room(1).items.map((chest) => [chest.state.lid, chest.items.length])).toEqual([['locked', 1]]);
  });
});

describe('equipment', () => {
  test('fills paired slots, and alters the wearer while worn', async () => {
    const { ann, carried } = await setUp([4, 4, 4]);
    const strength = ann.player.stat('str');
    ann.type('get all');
    ann.type('wear all');
    expect(carried()).toEqual([4]);
    expect([ann.player.stat('str'), ann.player.affectedBy('detect_invis')]).toEqual([strength + 4, true]);
    ann.type('remove all');
    expect([ann.player.stat('str'), ann.player.affectedBy('detect_invis')]).toEqual([strength, false]);
  });

  test('a new weapon replaces the old', async () => {
    const { ann } = await setUp([1, 2]);
    for (const line of ['get all', 'wield bronze']) ann.type(line);
    expect(ann.type('compare iron')).toBe('An iron sword looks better than a bronze sword.\n');
    expect(ann.type('wield iron')).toBe('You stop using a bronze sword.\nYou wield an iron sword.\n');
  });
});

describe('food and drink', () => {
  test('hunger slows recovery and never kills', async () => {
    const { game, ann } = await setUp([7]);
    game.pass(100 * PULSES.tick);
    expect(ann.read()).toContain('You are starved');
    expect(ann.player.hit).toBe(ann.player.stat('max_hit'));
    for (const line of ['get bread', 'eat bread']) ann.type(line);
    expect([ann.player.profile.fed, ann.player.items.length]).toEqual([10, 0]);
  });

  test('a vessel is drained and filled, and liquids do not mix', async () => {
    const { ann } = await setUp([8, 9]);
    ann.type('get skin');
    expect(ann.type('fill skin')).toMatch(/still has ale/);
    expect(ann.type('drink skin')).toBe('You drink ale from a skin.\n');
    expect(ann.type('drink skin')).toBe('A skin is empty.\n');
    ann.type('fill skin');
    expect(ann.type('look in skin')).toBe('A skin holds 2 sips of water.\n');
  });
});

describe('shops', () => {
  const shop = [{ mob: 1, room: 1, carries: [7] }];

  test('stock never runs out, and costs gold', async () => {
    const { ann, carried } = await setUp([], shop);
    ann.player.gold = 50;
    expect(ann.type('list')).toMatch(/1 +15 +0 {2}some bread/);
    expect(ann.type('buy 2 bread')).toBe('You buy some bread (2) for 30 gold coins.\n');
    ann.type('buy 1');
    expect(ann.type('buy bread')).toMatch(/you have 5/);
    expect(carried()).toEqual([7, 7, 7]);
  });

  test('what is sold can be bought back once, at a loss', async () => {
    const { ann } = await setUp([1, 4], shop);
    ann.type('get all');
    expect(ann.type('sell ring')).toMatch(/does not deal/);
    expect(ann.type('value sword')).toContain('50 gold');
    ann.type('sell sword');
    ann.player.gold += 1000;
    expect(ann.type('buy sword')).toContain('150 gold');
    expect(ann.type('buy sword')).toMatch(/not for sale/);
  });

  test('sell one pet to a customer, from the room behind', async () => {
    const rooms = { 1: { name: 'Kennel', flags: ['petshop'] }, 2: { name: 'Pen' } };
    const game = startGame({
      area: { rooms, mobs: { 1: { keywords: 'dog', short: 'a dog' } }, resets: [{ mob: 1, room: 2 }] },
    });
    const ann = await game.login('Ann');
    ann.player.gold = 25;
    expect(ann.type('list')).toMatch(/1 +10 +1 {2}a dog/);
    ann.type('buy dog');
    expect(ann.type('buy dog')).toMatch(/already have a dog/);
    expect([ann.player.gold, ann.player.followers.map((pet) => pet.name)]).toEqual([15, ['a dog']]);
  });

  test('keep their hours', async () => {
    const { game, ann } = await setUp([], shop);
    game.pass(2 * PULSES.tick);
    expect(ann.type('list')).toMatch(/shut/);
  });

  test('mend broken gear', async () => {
    const { game, ann } = await setUp([], shop);
    game.make(1, ann.player).state.wear = 100;
    ann.player.gold = 100;
    expect(ann.type('wield sword')).toMatch(/broken/);
    expect(ann.type('repair')).toContain('would cost 100 gold');
    ann.type('repair all');
    expect([ann.type('wield sword'), ann.player.gold]).toEqual(['You wield an iron sword.\n', 0]);
  });
});

test('a sacrifice pays a coin, but not for what was free', async () => {
  const { game, ann } = await setUp([1, 4, 6]);
  expect(ann.type('sacrifice all')).toContain('The moon will not take a chest.');
  expect([ann.player.gold, game.room(1).items.length]).toEqual([1, 1]);
});

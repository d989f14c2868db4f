import { describe, expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { makePet } from '../../src/rules/groups/pets.ts';
import { carryLimits } from '../../src/rules/items/carrying.ts';
import { act, arena, DUMMY, mob, rounds, thing, ticks } from '../support/arena.ts';
import { afterCrash, settle } from '../support/store.ts';

const GEM = thing('gem', 'treasure', { cost: 10, weight: 0 });
const northOfHall = (fields: object) => ({
  1: { name: 'Hall', exits: { north: 2 } },
  2: { name: 'Yard', exits: { south: 1 }, ...fields },
});
const names = (holder: { items: { name: string }[] }) => holder.items.map(({ name }) => name);

describe("a player's corpse", () => {
  test('gives up everything in the dark, even what is invisible', async () => {
    const objects = [{ ...GEM, flags: ['invisible'] }];
    const { game, nick } = await arena({ objects, rooms: northOfHall({ flags: ['dark', 'donation'] }) });
    game.make(1, nick.player);
    const before = names(nick.player);
    nick.type('north');
    die(nick.player, undefined);
    nick.type('north');
    nick.type('get all corpse');
    expect(names(nick.player)).toEqual(before);
  });

  test('can be reclaimed from where its owner cannot go, for a price, and is saved where it then lies', async () => {
    const objects = [thing('canoe', 'boat')];
    const { game, nick } = await arena(
      { objects, rooms: northOfHall({ sector: 'water_noswim' }) },
      { level: 9 },
    );
    game.make(1, nick.player);
    nick.player.update({ experience: nick.player.profile.experience + 1000 });
    nick.type('north');
    die(nick.player, undefined);
    expect(nick.type('north')).toContain('You need a boat');
    expect(act(game, nick, 'reclaim')).toContain('You lose 270 experience');
    expect(act(game, nick, 'reclaim')).not.toContain('You lose');
    const again = await game.restart();
    expect(again.room(2).items).toEqual([]);
    expect((await again.login('Nick')).type('get all corpse')).toContain('You get a canoe');
  });
});

describe('a floor', () => {
  test('loses what was dropped once nobody is there, and keeps what was laid there', async () => {
    const { game, nick } = await arena({ objects: [GEM, thing('relic', 'treasure')] });
    game.make(1, nick.player);
    game.make(2);
    nick.player.gold = 1;
    nick.type('drop gem');
    nick.type('drop 1 coin');
    game.pass(ticks(121));
    expect(game.room(1).items).toHaveLength(3);
    nick.type('north');
    game.pass(ticks(1));
    expect(names(game.room(1))).toEqual(['a relic']);
  });

  test('of a storeroom keeps each thing, once, through time and restarts', async () => {
    const objects = [GEM, thing('chest', 'container', { flags: ['notake'] })];
    const { game, nick } = await arena({ objects, rooms: northOfHall({ flags: ['storeroom'] }) });
    game.make(2, game.room(2));
    for (let made = 0; made < 2; made++) game.make(1, nick.player);
    for (const line of ['north', 'drop gem', 'put gem chest', 'south']) nick.type(line);
    game.pass(ticks(122));
    const second = await game.restart();
    expect(names(second.room(2))).toEqual(['a chest', 'a gem']);
    const back = await second.login('Nick');
    for (const line of ['north', 'get gem', 'get gem chest']) back.type(line);
    const third = await second.restart();
    expect(names(third.room(2))).toEqual(['a chest']);
    expect((await third.login('Nick')).type('inventory')).toContain('a gem (2)');
  });
});

test('a pet is no way to pile things up without end', async () => {
  const { game, nick } = await arena({ mobs: [mob('dog')], objects: [GEM] });
  for (let made = 0; made < 150; made++) game.make(1);
  for (let trip = 0; trip < 2; trip++) {
    makePet(game.spawn(1), nick.player);
    act(game, nick, 'order dog get all');
    nick.type('dismiss dog');
  }
  expect(nick.player.inventory).toHaveLength(carryLimits(nick.player).items);
});

test('a full shop makes room for what it has just bought', async () => {
  const mobs = [mob('dealer', { shop: { buys: ['treasure'] } })];
  const { game, nick } = await arena({ mobs, objects: [GEM, thing('relic', 'treasure', { cost: 10 })] });
  const dealer = game.spawn(1);
  for (let made = 0; made < 70; made++) game.make(1, dealer);
  game.make(2, nick.player);
  nick.type('sell relic');
  expect(dealer.items).toHaveLength(60);
  expect(nick.type('list')).toContain('a relic');
});

test('what a player sells is there once, even if its prototype is flagged as stock', async () => {
  const mobs = [mob('dealer', { shop: { buys: ['treasure'] } })];
  const { game, nick } = await arena({
    mobs,
    objects: [thing('relic', 'treasure', { cost: 10, flags: ['inventory'] })],
  });
  game.spawn(1);
  game.make(1, nick.player);
  nick.player.gold = 1000;
  nick.type('sell relic');
  expect(nick.type('buy relic')).toContain('You buy');
  expect(nick.type('buy relic')).toContain('not for sale');
});

test('purging a room spares pets, and what is flagged nopurge', async () => {
  const mobs = [mob('dog'), mob('statue', { flags: ['nopurge'] }), mob('rat')];
  const { game, nick } = await arena({ mobs, objects: [GEM, { ...GEM, flags: ['nopurge'] }] }, { level: 51 });
  makePet(game.spawn(1), nick.player);
  game.spawn(2);
  game.spawn(3);
  game.make(1);
  game.make(2);
  nick.type('purge');
  expect(game.room(1).characters.map(({ name }) => name)).toEqual(['Nick', 'a dog', 'a statue']);
  expect(game.room(1).items.map(({ vnum }) => vnum)).toEqual([2]);
});

test('one bag is emptied into another', async () => {
  const { game, nick } = await arena({
    objects: [GEM, thing('sack', 'container'), thing('box', 'container')],
  });
  game.make(1, game.make(2, nick.player));
  const box = game.make(3, nick.player);
  nick.type('empty sack into box');
  expect(names(box)).toEqual(['a gem']);
});

test('a nasty mob runs off with gold, and rival gangs fight', async () => {
  const mobs = ['nasty', 'troll_member', 'ogre_member'].map((special) => ({ ...DUMMY, special }));
  const { game, nick } = await arena({ mobs }, { level: 50 });
  const [mugger, troll, ogre] = [1, 2, 3].map((vnum) => game.spawn(vnum));
  nick.player.gold = 1000;
  nick.type('kill dummy');
  game.passUntil(() => mugger!.room.vnum === 2, rounds(200));
  expect(mugger!.gold).toBeGreaterThan(0);
  game.passUntil(() => troll!.opponent === ogre);
});

test('a fight has its rounds even if a listener to an earlier event throws', async () => {
  const { game, nick } = await arena({ mobs: [DUMMY] });
  const { events } = game.world;
  const dummy = game.spawn(1);
  events.on('hour_passed', () => expect.unreachable('a faulty listener'));
  events.postpone('hour_passed', { hour: 0 });
  game.game.interpreter.run(nick.player, 'kill dummy');
  expect(() => events.deliverPostponed()).toThrow('a faulty listener');
  const before = dummy.hit;
  game.pass(rounds(10));
  expect(dummy.hit).toBeLessThan(before);
});

test('a pet shop sells the mobs flagged pet, and not its neighbours', async () => {
  const rooms = { 1: { name: 'Pets', flags: ['petshop'] }, 2: { name: 'Butcher' }, 9: { name: 'Pen' } };
  const { game, nick } = await arena({ mobs: [mob('butcher'), mob('cub', { flags: ['pet'] })], rooms });
  game.spawn(1, game.room(2));
  game.spawn(2, game.room(9));
  const list = nick.type('list');
  expect(list).toContain('a cub');
  expect(list).not.toContain('butcher');
});

test('cursed equipment leaves its wearer at least one hit point to have', async () => {
  const objects = [thing('ring', 'treasure', { wear: ['finger'], modifiers: { max_hit: -100 } })];
  const { game, nick } = await arena({ objects });
  game.make(1, nick.player);
  nick.type('wear ring');
  expect(nick.player.stat('max_hit')).toBe(1);
});

test('what a pet carries or passes on is neither lost nor doubled by a crash', async () => {
  const objects = [GEM, thing('collar', 'armor', { wear: ['body'] })];
  const { game, nick } = await arena({ mobs: [mob('dog')], objects });
  const ann = await game.login('Ann');
  makePet(game.spawn(1), nick.player);
  for (const vnum of [1, 2]) game.make(vnum, nick.player);
  nick.player.gold = 7;
  for (const line of ['give all dog', 'give 7 coins dog', 'order dog wear collar']) act(game, nick, line);
  await nick.answer('save');
  act(game, nick, 'order dog give gem ann');
  await ann.answer('save');
  await settle(game);
  const recovered = afterCrash(game);
  const [owner, friend] = [(await recovered.login('Nick')).player, (await recovered.login('Ann')).player];
  expect([owner.gold, names({ items: owner.inventory })]).toEqual([7, ['a collar']]);
  expect(names(friend)).toContain('a gem');
});

test.each([
  ["buy 'red gem'", 1],
  ['buy red gem', 1],
  ['buy 2 gem red', 2],
  ["buy 2*'red gem'", 2],
])('%s goes by every word of the name', async (line, count) => {
  const objects = ['blue', 'red'].map((colour) => thing(`${colour} gem`, 'treasure', { cost: 1 }));
  const { game, nick } = await arena({ mobs: [mob('dealer', { shop: {} })], objects });
  const dealer = game.spawn(1);
  for (const vnum of [1, 2]) game.make(vnum, dealer).setFlag('inventory', true);
  nick.player.gold = 100;
  nick.type(line);
  expect(names({ items: nick.player.inventory })).toEqual(Array(count).fill('a red gem'));
});

test('donations are taken one at a time, even by number', async () => {
  const { game, nick } = await arena({ objects: [GEM], rooms: { 1: { name: 'Alms', flags: ['donation'] } } });
  for (let made = 0; made < 2; made++) game.make(1);
  expect(nick.type('get 2 gem')).toContain('one thing at a time');
  expect(nick.type('get 1 gem')).toContain('You get a gem.');
});

test('nobody goes on resting on furniture that has been taken away', async () => {
  const { game, nick } = await arena({ objects: [thing('stool', 'furniture')] });
  const ann = await game.login('Ann');
  game.make(1);
  nick.type('rest stool');
  expect(ann.type('look')).toContain('Nick is resting on a stool.');
  ann.type('get stool');
  expect(ann.type('look')).toContain('Nick is resting here.');
});

test('a floor lists apart the one of a kind that differs', async () => {
  const { game, nick } = await arena({ objects: [{ ...GEM, long: 'A gem glints.' }] });
  game.make(1);
  game.make(1).setFlag('glow', true);
  game.make(1);
  expect(nick.type('look')).toContain('A gem glints. (2)\n(glowing) A gem glints.\n');
});

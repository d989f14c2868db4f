/** The effects that converted spells have, and the starter world's do not. */
import { expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { act, arena, DUMMY, mob, rounds, thing, ticks } from '../support/arena.ts';

const ROOMS = {
  1: { name: 'Hall', exits: { north: { to: 2, door: 'locked' } } },
  2: { name: 'Yard', exits: { south: { to: 1, door: 'locked' } } },
};
const [GHOUL, BREAD, WAND, RING] = [2, 1, 2, 3];
const CLASSES = JSON.stringify({ warrior: { description: 'Fights.', hit_per_level: 10, mana_per_level: 5 } });

/** Nick knows one spell, which never fails, and Bob is in the next room. */
async function knowing(target: string, ...effects: object[]) {
  const spell = { description: 'A trick.', target, effects, innate: 100 };
  const { game, nick } = await arena(
    {
      rooms: ROOMS,
      mobs: [DUMMY, mob('ghoul', { immune: ['fire'] })],
      objects: [
        thing('bread', 'food', { hours: 3 }),
        thing('wand', 'wand', { charges: 5 }),
        thing('ring', 'treasure', { cost: 80 }),
      ],
      files: { 'data/spells.yaml': JSON.stringify({ trick: spell }), 'data/classes.yaml': CLASSES },
    },
    { level: 20 },
  );
  const bob = await game.login('Bob');
  relocate(bob.player, game.room(2));
  bob.read();
  return { game, nick, bob, cast: (words = '') => act(game, nick, `cast trick ${words}`) };
}

test('resist spares the immune what follows, and sap never kills', async () => {
  const resist = { do: 'resist', save: false, kind: 'fire', says: { user: '$N shrugs.' } };
  const { game, nick } = await knowing('enemy', resist, { do: 'sap', dice: 999_999 });
  const ghoul = game.spawn(GHOUL);
  expect(nick.type('cast trick ghoul')).toContain('A ghoul shrugs.');
  expect(ghoul.hit).toBeGreaterThan(1);
  die(ghoul, nick.player);
  const dummy = game.spawn(1);
  nick.player.busyUntil = 0;
  nick.type('cast trick dummy');
  expect([dummy.hit, dummy.gone]).toEqual([1, false]);
});

test.each([
  { level: 40, isSoothed: true },
  { level: 41, isSoothed: false },
])('calm ends a fight, and a mob of level $level stays calm: $isSoothed', async ({ level, isSoothed }) => {
  const { game, nick } = await knowing('everyone', { do: 'calm' });
  const dummy = game.spawn(1);
  dummy.level = level;
  act(game, nick, 'kill dummy');
  expect(nick.player.opponent).toBe(dummy);
  game.passUntil(() => dummy.hit < 100000);
  expect(nick.type('cast trick')).toContain('Your anger drains away.');
  expect([nick.player.opponent, dummy.opponent]).toEqual([undefined, undefined]);
  game.pass(rounds(3));
  expect(dummy.opponent).toBe(isSoothed ? undefined : nick.player);
});

test('alter poisons food, and nothing else', async () => {
  const { game, nick, cast } = await knowing('item', { do: 'alter', poisoned: true, flags: { glow: true } });
  const [bread, ring] = [game.make(BREAD, nick.player), game.make(RING, nick.player)];
  expect(cast('ring')).toContain('only on food and drink');
  cast('bread');
  expect([bread.state.poisoned, bread.is('glow'), ring.is('glow')]).toEqual([true, true, false]);
});

test.each([
  [0, { gone: false, state: { charges: 5 } }],
  [100, { gone: true }],
])('recharge at a risk of %i fills a wand or destroys it', async (risk, afterwards) => {
  const { game, nick, cast } = await knowing('item', { do: 'recharge', risk });
  const wand = game.make(WAND, nick.player);
  expect(cast('wand')).toContain('fully charged');
  wand.change({ charges: 1 });
  cast('wand');
  expect({ gone: wand.gone, state: wand.state }).toMatchObject(afterwards);
});

test("transmute pays its share of an item's cost", async () => {
  const { game, nick, cast } = await knowing('item', { do: 'transmute', worth: 25 });
  const [ring, { gold }] = [game.make(RING, nick.player), nick.player];
  expect(cast('ring')).toContain('turns into 20 gold coins');
  expect([ring.gone, nick.player.gold]).toEqual([true, gold + 20]);
});

test('cook doubles what food is worth, once, and leaves poison in it', async () => {
  const { game, nick, cast } = await knowing('item', { do: 'cook' });
  game.make(BREAD, nick.player).change({ poisoned: true });
  cast('bread');
  expect(nick.player.inventory.map(({ data, state }) => [data.hours, state.poisoned])).toEqual([[6, true]]);
  expect(cast('bread')).toContain('cooked already');
});

test('locate finds what lies about and what is carried', async () => {
  const { game, bob, cast } = await knowing('self', { do: 'locate' });
  game.make(RING, game.room(2));
  game.make(RING, bob.player);
  expect(cast('ring')).toContain('A ring is in Yard.\nA ring is carried by Bob.');
  expect(cast('crown')).toContain('nothing of that name');
});

test('weather moves the sky one step', async () => {
  const { game, cast } = await knowing('self', { do: 'weather' });
  game.world.sky.weather = 'clear';
  expect(cast()).toContain('better, or worse?');
  expect(cast('better')).toContain('no further');
  cast('worse');
  expect(game.world.sky.weather).toBe('cloudy');
});

test.each([
  [false, 'closed'],
  [true, 'open'],
])('unlock with force %s leaves both sides of a door %s', async (force, state) => {
  const { game, cast } = await knowing('door', { do: 'unlock', force });
  cast('north');
  expect([1, 2].map((vnum) => game.room(vnum).exits[0]!.state)).toEqual([state, state]);
  expect(cast('north')).toContain('not locked');
});

test('conjure makes a servant of a corpse, for a time', async () => {
  const { game, nick, cast } = await knowing('self', {
    do: 'conjure',
    mob: GHOUL,
    ticks: 2,
    from_corpse: true,
  });
  expect(cast()).toContain('no corpse here');
  die(game.spawn(1), nick.player);
  cast();
  expect([nick.player.followers.map(({ name }) => name), game.room(1).items]).toEqual([['a ghoul'], []]);
  game.pass(ticks(2));
  expect(nick.read()).toContain('A ghoul crumbles to nothing.');
  expect(nick.player.followers).toEqual([]);
});

test('portal opens a way to someone and back, for a time', async () => {
  const { game, nick, bob, cast } = await knowing('distant', { do: 'portal', ticks: 1, both_ways: true });
  cast('bob');
  for (const connection of [nick, bob]) connection.type('enter portal');
  expect([nick.player.room.vnum, bob.player.room.vnum]).toEqual([2, 1]);
  game.pass(ticks(1));
  expect([...game.room(1).items, ...game.room(2).items]).toEqual([]);
});

test('deliver hands over an item, unless its sender is ignored', async () => {
  const { game, nick, bob, cast } = await knowing('delivery', { do: 'deliver' });
  const [ring, wand] = [game.make(RING, nick.player), game.make(WAND, nick.player)];
  cast('ring bob');
  bob.type('ignore nick');
  cast('wand bob');
  expect([ring.holder, wand.holder].map((holder) => holder === bob.player)).toEqual([true, false]);
});

test('throw_voice speaks through a mob, and never through a player', async () => {
  const { game, bob, cast } = await knowing('ally', { do: 'throw_voice' });
  game.spawn(1);
  relocate(bob.player, game.room(1));
  expect(cast('bob I yield')).toContain('only onto a creature');
  cast('dummy I yield');
  expect(bob.read().match(/.* says .*/g)).toEqual(["A dummy says 'I yield'"]);
});

test('dream reaches only a sleeper', async () => {
  const { bob, cast } = await knowing('distant', { do: 'dream' });
  expect(cast('bob wake up')).toContain('not asleep');
  bob.type('sleep');
  cast('bob wake up');
  expect(bob.read()).toContain("In a dream, Nick tells you 'wake up'");
});

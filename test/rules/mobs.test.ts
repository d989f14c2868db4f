import { expect, test } from 'vitest';
import { removeCharacter } from '../../src/rules/mobs.ts';
import { PULSES } from '../../src/world/clock.ts';
import { startGame, TWO_ROOMS } from '../support/game.ts';

const RESET = 15 * PULSES.tick;
const rat = (more = {}) => ({ 1: { keywords: 'rat', short: 'a rat', ...more } });
const living = (game) => [...game.world.mobPrototypes.get(1).alive];

test('a reset replaces only the missing mobs, dressed as written', () => {
  const objects = { 5: { keywords: 'hat', short: 'a hat', wear: ['head'] } };
  const game = startGame({
    area: { mobs: rat(), objects, resets: [{ mob: 1, room: 2, count: 3, wears: { head: 5 }, carries: [5] }] },
  });
  removeCharacter(living(game)[0], 'purged');
  game.pass(2 * RESET);
  expect(living(game).map((mob) => mob.items.map((item) => item.slot))).toEqual(
    Array(3).fill(['head', undefined]),
  );
  expect(game.world.objectPrototypes.get(5).count).toBe(6);
});

test('a limit caps a mob across all its reset lines', () => {
  const game = startGame({
    area: { mobs: rat(), resets: [1, 2].map((room) => ({ mob: 1, room, count: 2, limit: 3 })) },
  });
  expect(living(game)).toHaveLength(3);
});

test('a shuffle keeps every destination, each in a direction of its own', () => {
  const rooms = { ...TWO_ROOMS, 3: { name: 'Maze', exits: { north: 1, east: 2, south: 3, up: 1 } } };
  const game = startGame({ area: { rooms, resets: [{ shuffle: 4, room: 3 }] } });
  const layouts = new Set();
  for (let reset = 0; reset < 5; reset++) {
    const { exits } = game.room(3);
    expect(exits.map((exit) => exit.data.to).sort()).toEqual([1, 1, 2, 3]);
    expect(new Set(exits.map((exit) => exit.direction)).size).toBe(4);
    expect(exits.at(-1).direction).toBe('up');
    layouts.add(exits.map((exit) => exit.direction + exit.data.to).join());
    game.pass(RESET);
  }
  expect(layouts.size).toBeGreaterThan(1);
});

test('mobs wander only while a player is in the area', async () => {
  const game = startGame({ area: { mobs: rat(), resets: [{ mob: 1, room: 2 }] } });
  let moves = 0;
  game.world.events.on('arrived', () => moves++);
  game.pass(RESET);
  expect(moves).toBe(0);
  const ann = await game.login('Ann');
  game.passUntil(() => moves > 0);
  expect(ann.read()).toContain('A rat arrives from the north.');
});

test.each([
  ['a sentinel', rat({ flags: ['sentinel'] }), TWO_ROOMS],
  ['a mob beside a nomob room', rat(), { ...TWO_ROOMS, 1: { ...TWO_ROOMS[1], flags: ['nomob'] } }],
])('%s stays put', async (_name, mobs, rooms) => {
  const game = startGame({ area: { rooms, mobs, resets: [{ mob: 1, room: 2 }] } });
  const ann = await game.login('Ann');
  game.pass(RESET);
  expect(ann.read()).not.toContain('A rat');
  expect(game.room(2).characters).toMatchObject([{ vnum: 1 }]);
});

test('an aggressive mob attacks mortals, but not immortals', async () => {
  const game = startGame({
    area: { mobs: rat({ flags: ['aggressive', 'sentinel'], hit: '1d1+500' }), resets: [{ mob: 1, room: 2 }] },
  });
  (await game.login('Zed', { level: 51 })).type('n');
  game.pass(PULSES.tick);
  expect(living(game)[0].opponent).toBeUndefined();
  const ann = await game.login('Ann');
  ann.type('n');
  game.pass(PULSES.second);
  expect(living(game)[0].opponent).toBe(ann.player);
});

test('a scavenger takes the dearest thing first', async () => {
  const objects = {
    1: { keywords: 'cup', short: 'a cup', cost: 1 },
    2: { keywords: 'gem', short: 'a gem', cost: 9 },
  };
  const resets = [
    { mob: 1, room: 1 },
    { object: 1, room: 1 },
    { object: 2, room: 1 },
  ];
  const game = startGame({ area: { mobs: rat({ flags: ['scavenger', 'sentinel'] }), objects, resets } });
  await game.login('Ann');
  game.passUntil(() => living(game)[0].items.length > 0);
  expect(living(game)[0].items[0].vnum).toBe(2);
});

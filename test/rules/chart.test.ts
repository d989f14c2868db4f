import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartAround } from '../../src/rules/chart.ts';
import { VisitedRooms } from '../../src/world/visited.ts';
import { PASSWORD, startGame } from '../support/game.ts';

test('visited rooms come back from their saved form, and no others', () => {
  const vnums = fc.array(
    fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 2 ** 31 - 1 })),
  );
  const holds = fc.property(vnums, vnums, (seen, others) => {
    const [before, after] = [new VisitedRooms(), new VisitedRooms()];
    for (const vnum of seen) before.add(vnum);
    after.load(before.toString());
    return [...seen, ...others].every((vnum) => after.has(vnum) === seen.includes(vnum));
  });
  expect(fc.check(holds, { seed: 1 }).counterexample).toBeNull();
});

test('a character keeps the rooms that it has seen, and the next of its name does not', async () => {
  const rooms = {
    1: { name: 'Hall', exits: { north: 2, west: 4 } },
    2: { name: 'Yard', exits: { south: 1, east: 3 } },
    3: { name: 'Pit', flags: ['dark'], exits: { west: 2 } },
    4: { name: 'Porch', exits: { east: 1 } },
  };
  const first = startGame({ area: { rooms } });
  const walker = await first.login('Ann');
  for (const line of ['remove all', 'north', 'east', 'west']) walker.type(line);

  const game = await first.restart();
  const known = ({ player }) => chartAround(player, 10).map(({ vnum }) => vnum);
  const ann = await game.login('Ann');
  expect(known(ann)).toEqual([2, 1]);
  for (const line of ['delete', PASSWORD]) await ann.answer(line);
  expect(known(await game.login('Ann'))).toEqual([1]);
});

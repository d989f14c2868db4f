import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resetZone } from '../../src/rules/resets.ts';
import { startGame } from '../support/game.ts';
import { ADMIN, SCRIPT_AREA } from '../support/scripts.ts';

const gameWith = (...resets) => startGame({ area: { ...SCRIPT_AREA, resets } });

test('each missing thing of a line has its chance, at each reset', () => {
  const game = gameWith(
    { object: 20, room: 1, count: 2000, chance: 25 },
    { mob: 10, room: 2, count: 2000, chance: 50, carries: [{ object: 22, chance: 10.5 }] },
    { mob: 11, room: 3, chance: 0 },
    { object: 21, room: 3, chance: 100 },
  );
  const [hall, yard, gate] = [1, 2, 3].map((vnum) => game.room(vnum));
  expect(hall.items.length / 2000).toBeCloseTo(0.25, 1);
  expect(yard.characters.length / 2000).toBeCloseTo(0.5, 1);
  expect(yard.characters.filter(({ items }) => items[0]).length / 1000).toBeCloseTo(0.1, 1);
  resetZone(game.world, hall.zone);
  expect(hall.items.length / 2000).toBeCloseTo(0.44, 1);
  expect([gate.characters.length, gate.items.length]).toEqual([0, 1]);
});

test('a door is set only some of the time', () => {
  const game = gameWith({ door: 'north', room: 3, state: 'open', chance: 50 });
  const states = Array.from({ length: 30 }, () => {
    resetZone(game.world, game.room(3).zone);
    return game.room(3).exit('north').state;
  });
  expect(new Set(states)).toEqual(new Set(['open', 'locked']));
});

test('a builder sets, sees and saves a chance, and is refused one that is no percentage', async () => {
  const game = gameWith({ mob: 10, room: 1, carries: [22] });
  const zeus = await game.login('Zeus', ADMIN);
  zeus.type('reset set 1 chance 12.5');
  zeus.type('reset set 1 carries 22 chance 5');
  expect(zeus.type('reset set 1 chance 101')).toMatch(/100/);
  expect(zeus.type('reset')).toMatch(/a rat \[10\] \(12\.5%\)\s+carries a ring \[22\] \(5%\)/);
  zeus.type('savearea');
  expect(readFileSync(join(game.folder, 'areas/test.yaml'), 'utf8')).toMatch(/chance"?: ?12\.5/);
});

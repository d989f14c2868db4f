import { expect, test } from 'vitest';
import { rounds, ticks } from '../support/arena.ts';
import { duelling, isNear, REAL_FIGHTS } from '../support/duels.ts';
import { startGame } from '../support/game.ts';
import { realWorlds } from './worlds.ts';

const STOCK = { smaug: 'fuss-smaugfuss', rom: 'rom-rom246' } as const;

const stockGame = (name: string) =>
  startGame({ settings: { areas: { path: realWorlds().find((world) => world.name === name)!.folder } } });

test.each(['smaug', 'rom'] as const)(
  'fights with the stock mobs of %s go as on the real server',
  async (family) => {
    const game = stockGame(STOCK[family]);
    expect(game.world.rules).toBe(family);
    const duel = await duelling(game);
    const misses = REAL_FIGHTS[family].stock.flatMap((real) => {
      const ours = duel(real, real[3] < 20 ? 150 : 20);
      return isNear(ours.rounds, real[3], 1) && isNear(ours.lost, real[4], 10) ? [] : [{ real, ours }];
    });
    expect(misses).toEqual([]);
  },
  300_000,
);

test('stock ROM settles near the 2,795 mobs of the real server', () => {
  const game = stockGame(STOCK.rom);
  game.pass(ticks(15 * 12) + rounds(1));
  const settled = game.world.allMobs().length;
  expect(Math.abs(settled / 2795 - 1), `${settled} mobs`).toBeLessThan(0.03);
}, 300_000);

import * as z from 'zod';
import type { World } from '../world/world.ts';
import type { Table } from './tables.ts';

/**
 * Coins have no identity, so a restore goes by how many each name has passed on in all, less those that it has had
 * back. The count outlives the character.
 */
export const coinsPassedSchema = z.object({ hand: z.number(), script: z.number() });
export type CoinsPassed = z.output<typeof coinsPassedSchema>;
export const COINS_PASSED_RECORDS = 'coins_passed';
export const NONE_PASSED: CoinsPassed = { hand: 0, script: 0 };

export function countCoinsPassed(world: World, table: Table<CoinsPassed>): void {
  world.events.on('coins_passed', ({ player: { name }, amount, by }) => {
    const passed = table.get(name) ?? NONE_PASSED;
    table.set(name, { ...passed, [by]: passed[by] + amount });
  });
}

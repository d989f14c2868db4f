/** Waiting for the world to put back what has been killed or taken. */
import type { ResetData, Stock } from '../../areas/schema.ts';
import type { Bot } from './bot.ts';

function stockOf(reset: ResetData): Stock[] {
  if ('mob' in reset) return [...Object.values(reset.wears), ...reset.carries];
  return 'object' in reset ? [reset] : [];
}

function holds(stock: Stock[], vnums: readonly number[]): boolean {
  return stock.some(({ object, contains }) => vnums.includes(object) || holds(contains, vnums));
}

export const spawns = (vnums: readonly number[]) => (reset: ResetData) =>
  'mob' in reset && vnums.includes(reset.mob);

export const loads = (vnums: readonly number[]) => (reset: ResetData) => holds(stockOf(reset), vnums);

/** Waits for the next reset of an area that has a `wanted` line. Returns false if none has, or none comes. */
export async function awaitReset(bot: Bot, wanted: (reset: ResetData) => boolean): Promise<boolean> {
  const { world } = bot;
  const areas = [...world.areas.values()].filter(({ data }) => data.resets.some(wanted));
  if (areas.length === 0) return false;
  let hasReset = false;
  const stopListening = world.events.on('area_reset', ({ area }) => void (hasReset ||= areas.includes(area)));
  const minutes = Math.min(...areas.map(({ data }) => data.reset_minutes));
  try {
    return await bot.waitFor('a reset', () => hasReset, minutes * 60 + 1);
  } finally {
    stopListening();
  }
}

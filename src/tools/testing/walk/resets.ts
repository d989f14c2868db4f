/** Waiting for the world to put back what has been killed or taken. */
import type { ResetData } from '../../../content/areas/schema.ts';
import { spawnPlaces } from '../../../world/spawn-places.ts';
import type { Bot } from './bot.ts';

export const spawns = (vnums: readonly number[]) => (reset: ResetData) =>
  'mob' in reset && vnums.includes(reset.mob);

export const loads = (vnums: readonly number[]) => (reset: ResetData) =>
  spawnPlaces(reset).some(({ kind, vnum }) => kind === 'object' && vnums.includes(vnum));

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

/** Waiting for the world to put back what has been killed or taken. */
import type { ObjectLoad, ResetData } from '../../../content/areas/schema.ts';
import { buildWorld } from '../../../game/build-world.ts';
import type { Area } from '../../../world/area.ts';
import { Clock } from '../../../world/clock.ts';
import { spawnPlaces } from '../../../world/spawn-places.ts';
import type { TestedGame } from '../scratch-game.ts';
import type { Bot } from './bot.ts';
import { travel } from './travel.ts';

export const spawns = (vnums: readonly number[]) => (reset: ResetData) =>
  'mob' in reset && vnums.includes(reset.mob);

export const loads = (vnums: readonly number[]) => (reset: ResetData) =>
  spawnPlaces(reset).some(({ kind, vnum }) => kind === 'object' && vnums.includes(vnum));

const certain = (chance: number | undefined) => (chance === 0 ? 0 : undefined);

function luckyLoad<Load extends ObjectLoad>(load: Load): Load {
  return { ...load, chance: certain(load.chance), contains: load.contains.map(luckyLoad) };
}

function luckyReset(reset: ResetData): ResetData {
  if (!('mob' in reset)) return 'object' in reset ? luckyLoad(reset) : reset;
  const wears = Object.fromEntries(
    Object.entries(reset.wears).map(([slot, load]) => [slot, luckyLoad(load)]),
  );
  return { ...reset, chance: certain(reset.chance), wears, carries: reset.carries.map(luckyLoad) };
}

/** Every mob and object that has a chance comes at once, as it would in the end for a patient player. */
export function withLuck(game: TestedGame): TestedGame {
  const areas = game.content.areas.map((area) => ({
    ...area,
    data: { ...area.data, resets: area.data.resets.map(luckyReset) },
  }));
  return { ...game, content: { ...game.content, areas } };
}

/** As it will be once its builders have opened every area. */
export function withAreasOpen(game: TestedGame): TestedGame {
  const areas = game.content.areas.map((area) => ({ ...area, data: { ...area.data, closed: false } }));
  // Opening an area must not move the start.
  const start_room = buildWorld(game.content, game.settings, new Clock(Date.now, () => {})).startRoom.vnum;
  return { ...game, settings: { ...game.settings, start_room }, content: { ...game.content, areas } };
}

/** An area that is never reset may be a dungeon, whose mobs are only in the copy that is made for whoever walks in. */
async function enterCopy(bot: Bot, area: Area, wanted: (reset: ResetData) => boolean): Promise<boolean> {
  const rooms = area.data.resets.filter(wanted).flatMap(({ room }) => bot.world.rooms.get(room) ?? []);
  await travel(bot, area.data.name, () => (bot.player.room.area === area ? [bot.player.room] : rooms));
  return bot.player.room.zone !== area.shared;
}

/** Waits for the next reset of an area that has a `wanted` line. Returns false if none has, or none comes. */
export async function awaitReset(bot: Bot, wanted: (reset: ResetData) => boolean): Promise<boolean> {
  const { world } = bot;
  const areas = [...world.areas.values()].filter(({ data }) => data.resets.some(wanted));
  if (areas.length === 0) return false;
  const unfurnished = areas.find((area) => !area.shared.hasBeenReset && area !== bot.player.room.area);
  if (unfurnished && (await enterCopy(bot, unfurnished, wanted))) return true;
  let hasReset = false;
  const stopListening = world.events.on(
    'area_reset',
    ({ zone }) => void (hasReset ||= areas.includes(zone.area)),
  );
  const minutes = Math.min(...areas.map(({ data }) => data.reset_minutes));
  try {
    return await bot.waitFor('a reset', () => hasReset, minutes * 60 + 1);
  } finally {
    stopListening();
  }
}

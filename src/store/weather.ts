/** Keeps weather that a script has set. The game's clock begins again at each start, so it is the hours left that are saved. */
import * as z from 'zod';
import { WEATHERS } from '../world/calendar.ts';
import { PULSES } from '../world/clock.ts';
import type { World } from '../world/world.ts';
import type { Table } from './tables.ts';

export const WEATHER_RECORDS = 'weather';
export const heldWeatherSchema = z.object({ weather: z.enum(WEATHERS), hours: z.number() });
const KEY = 'held';

export function keepWeather(world: World, table: Table<z.output<typeof heldWeatherSchema>>): void {
  const { sky, clock, events } = world;
  const saved = table.get(KEY);
  if (saved) [sky.weather, sky.heldUntil] = [saved.weather, clock.pulse + saved.hours * PULSES.tick];

  function note(): void {
    const hours = (sky.heldUntil - clock.pulse) / PULSES.tick;
    if (hours > 0) table.set(KEY, { weather: sky.weather, hours });
    else if (table.get(KEY)) table.set(KEY, undefined);
  }
  events.on('weather_held', note);
  events.on('hour_passed', note);
}

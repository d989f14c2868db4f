import { type Clock, PULSES } from './clock.ts';

export const SUNRISE = 5;
export const SUNSET = 21;
/** A game starts in the morning, so nobody's first steps are in the dark. */
const OPENING_HOUR = 7;

/** A tick is an hour. */
export function gameTime(clock: Clock): { day: number; hour: number } {
  const hours = OPENING_HOUR + Math.floor(clock.pulse / PULSES.tick);
  return { day: Math.floor(hours / 24) + 1, hour: hours % 24 };
}

export function isNight(clock: Clock): boolean {
  const { hour } = gameTime(clock);
  return hour < SUNRISE || hour >= SUNSET;
}

const WEATHER_CYCLE = [
  'clear',
  'clear',
  'cloudy',
  'rainy',
  'cloudy',
  'clear',
  'cloudy',
  'rainy',
  'stormy',
  'cloudy',
] as const;
const HOURS_OF_ONE_WEATHER = 7;

export type Weather = (typeof WEATHER_CYCLE)[number];

/** Follows from the time, so there is nothing to keep. */
export function weather(clock: Clock): Weather {
  const spell = Math.floor(clock.pulse / PULSES.tick / HOURS_OF_ONE_WEATHER);
  return WEATHER_CYCLE[spell % WEATHER_CYCLE.length] ?? 'clear';
}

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

export const WEATHERS = ['clear', 'cloudy', 'rainy', 'stormy'] as const;
export type Weather = (typeof WEATHERS)[number];

const WEATHER_CYCLE: readonly Weather[] = [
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
];
export const HOURS_OF_ONE_WEATHER = 7;

export function naturalWeather(clock: Clock): Weather {
  const spell = Math.floor(clock.pulse / PULSES.tick / HOURS_OF_ONE_WEATHER);
  return WEATHER_CYCLE[spell % WEATHER_CYCLE.length] ?? 'clear';
}

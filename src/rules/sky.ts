import { gameTime, naturalWeather, SUNRISE, SUNSET, type Weather } from '../world/calendar.ts';
import { PULSES } from '../world/clock.ts';
import type { World } from '../world/world.ts';
import { isOutdoors } from './sight.ts';

const HOURLY_NEWS = new Map([
  [SUNRISE, 'The sun comes up.'],
  [SUNSET - 1, 'The light is failing. It will soon be dark.'],
  [SUNSET, 'Night falls.'],
]);

const WEATHER_NEWS: Record<Weather, string> = {
  clear: 'The clouds break up.',
  cloudy: 'The sky turns grey and still.',
  rainy: 'Rain begins to fall.',
  stormy: 'Thunder rolls in the distance.',
};

/** How long news may take to reach everyone in a very full game. */
const NEWS_PULSES = 10 * PULSES.second;

function tellThoseOutdoors(world: World, news: string): void {
  world.clock.spread(world.players.values(), NEWS_PULSES, (player) => {
    if (player.awake && isOutdoors(player.room)) player.send(`&b${news}&D`);
  });
}

function changeWeather(world: World, weather: Weather): void {
  const before = world.sky.weather;
  if (weather === before) return;
  world.sky.weather = weather;
  tellThoseOutdoors(world, WEATHER_NEWS[weather]);
  world.events.postpone('weather_changed', { weather, before });
}

/** On the hour after those have passed, it goes back to its cycle. */
export function setWeather(world: World, weather: Weather, hours: number): void {
  world.sky.heldUntil = world.clock.pulse + hours * PULSES.tick;
  changeWeather(world, weather);
  world.events.emit('weather_held', { weather });
}

export function runSky(world: World): void {
  const { clock, sky } = world;
  clock.every(PULSES.tick, () => {
    const { hour } = gameTime(clock);
    const news = HOURLY_NEWS.get(hour);
    if (news) tellThoseOutdoors(world, news);
    if (clock.pulse >= sky.heldUntil) changeWeather(world, naturalWeather(clock));
    world.events.emit('hour_passed', { hour });
  });
}

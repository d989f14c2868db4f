import { gameTime, SUNRISE, SUNSET, weather, type Weather } from '../world/calendar.ts';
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

export function runSky(world: World): void {
  let lastWeather = weather(world.clock);
  world.clock.every(PULSES.tick, () => {
    const { hour } = gameTime(world.clock);
    const now = weather(world.clock);
    const news = HOURLY_NEWS.get(hour) ?? (now === lastWeather ? undefined : WEATHER_NEWS[now]);
    lastWeather = now;
    world.clock.spread(news ? world.players.values() : [], NEWS_PULSES, (player) => {
      if (player.awake && isOutdoors(player.room)) player.send(`&b${news}&D`);
    });
    world.events.emit('hour_passed', { hour });
  });
}

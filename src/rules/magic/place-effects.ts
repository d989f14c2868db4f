/** The effects that fall on the surroundings. */
import type { EffectOf } from '../../content/abilities.ts';
import { completeWord } from '../../text/words.ts';
import type { Weather } from '../../world/calendar.ts';
import type { Exit } from '../../world/room.ts';
import { inspectClosable, work } from '../movement/doors.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { setWeather } from '../sky.ts';
import type { AbilityUse } from './targeting.ts';

const FAIR_TO_FOUL: Weather[] = ['clear', 'cloudy', 'rainy', 'stormy'];
const WISHES = { better: -1, drier: -1, calmer: -1, worse: 1, wetter: 1, windier: 1 };
const LEVELS_AN_HOUR = 10;

/** How many steps towards a storm. */
export function requireWish({ text = '' }: AbilityUse): number {
  const wish = completeWord(text, Object.keys(WISHES));
  return (
    Object.entries(WISHES).find(([word]) => word === wish)?.[1] ?? refuse('Should it get better, or worse?')
  );
}

export function swayWeather(use: AbilityUse): void {
  const { world } = use.actor;
  const weather = FAIR_TO_FOUL[FAIR_TO_FOUL.indexOf(world.sky.weather) + requireWish(use)];
  use.actor.send(weather ? 'The sky bends to your will.' : 'The weather can go no further that way.');
  if (weather) setWeather(world, weather, Math.ceil(use.level / LEVELS_AN_HOUR));
}

export function requireForceable({ force }: EffectOf<'unlock'>, { exit }: AbilityUse): Exit {
  if (!exit) refuse('Which door?');
  const { name, state, pickproof } = inspectClosable(exit);
  if (state === 'open' || (state === 'closed' && !force)) refuse(`${name} is not locked.`);
  if (pickproof) refuse(`${name} will not yield.`);
  return exit;
}

export function unlock(effect: EffectOf<'unlock'>, use: AbilityUse): void {
  const exit = requireForceable(effect, use);
  if (effect.force) work(use.actor, exit, 'force', 'open');
  else work(use.actor, exit, 'unlock', 'closed');
}

export function unearth({ actor }: AbilityUse): void {
  const item = actor.room.items.find((candidate) => candidate.is('hidden'));
  if (!item) return narrate({ actor }, { actor: 'You dig, but find nothing.', room: '$n digs about.' });
  item.setFlag('hidden', false);
  narrate({ actor, item }, { actor: 'You dig up $p!', room: '$n digs up $p.' });
}

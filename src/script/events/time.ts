import { Mob } from '../../world/mob.ts';
import { ANYTHING, type Audience, event, hook, mudHook, ROOMS, trigger } from './declare.ts';

const randomTrigger = <Payload>(react: (payload: Payload, audience: Audience) => unknown) =>
  trigger(
    'random(actor: mud.Character?)',
    { on: ANYTHING, oneAtATime: true },
    'For a mob, every four seconds while it is not fighting and a player is in its area; there is no `actor`. For a room or an object, about once a minute for each player beside it. It does not start again while it is waiting.',
    react,
  );

export const timeEvents = [
  event('ticked', [
    hook('char_update()', 'Each tick, about once a minute.', ({ player }, tell) => tell(player)),
    randomTrigger(({ player: actor }, { within, fire }) => {
      for (const self of within(actor.room, actor)) if (!(self instanceof Mob)) fire(self, { actor }, actor);
    }),
  ]),
  event('mob_turn', [
    randomTrigger(
      ({ mob }, { fire }) =>
        !mob.opponent && (mob.awake || mob.data.position === 'sleeping') && fire(mob, {}),
    ),
  ]),
  event('hour_passed', [
    mudHook(
      'hour_passed(hour: integer)',
      'A new hour of game time has begun, from 0 to 23.',
      ({ hour }, tell) => tell(hour),
    ),
    trigger(
      'time(hour: integer)',
      { on: ANYTHING },
      'A new hour of game time has begun. An object must be with or beside a player.',
      ({ hour }, { everywhere, fire }) => {
        for (const self of everywhere()) fire(self, { hour }, hour);
      },
    ),
  ]),
  event('weather_changed', [
    mudHook(
      'weather_changed(weather: string, before: string)',
      'The weather has become `"clear"`, `"cloudy"`, `"rainy"` or `"stormy"`, by itself or by `mud.set_weather`.',
      ({ weather, before }, tell) => tell(weather, before),
    ),
    trigger(
      'weather(weather: string)',
      { on: ANYTHING },
      'The weather has changed, indoors or out. An object must be with or beside a player.',
      ({ weather }, { everywhere, fire }) => {
        for (const self of everywhere()) fire(self, {}, weather);
      },
    ),
  ]),
  event('resetting', [
    mudHook(
      'reset_area(file: string): boolean?',
      'An area is due to be reset. Return true to skip the built-in reset.',
      ({ area }, tell) => tell(area.file).every((result) => result === false),
    ),
  ]),
  event('area_reset', [
    trigger('reset()', ROOMS, 'Its area has been reset.', ({ zone }, { roomsOf, fire }) => {
      for (const self of roomsOf(zone)) fire(self, {});
    }),
  ]),
];

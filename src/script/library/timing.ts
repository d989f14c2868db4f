import { gameTime, HOURS_OF_ONE_WEATHER, isNight, WEATHERS } from '../../world/calendar.ts';
import { PULSES } from '../../world/clock.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import {
  anything,
  callback,
  number,
  oneOf,
  optional,
  refine,
  repeated,
  text,
  within,
} from '../door/parameters.ts';
import { REGISTRATIONS } from '../objects/handles.ts';
import { sleep, startJob, startTimer, waitForAnswer } from '../states/waits.ts';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Seconds of game time, read as pulses. */
const seconds = refine(within(0, YEAR_SECONDS, number), (value) => value * PULSES.second);

function requireCoroutine({ lua }: Call, name: string): void {
  if (lua.canSuspend) return;
  raise(`mud.${name} can wait only in a command, a timer or a function passed to mud.spawn`);
}

const timer = (name: string, kind: 'once' | 'repeating', doc: string) =>
  declare({
    name,
    params: { seconds, callback },
    returns: 'mud.Registration',
    doc,
    run: (call, { seconds: pulses, callback }) =>
      REGISTRATIONS.wrap(startTimer(call, pulses, callback, kind)),
  });

export const timing: Topic = {
  title: 'Time and waiting',
  functions: [
    timer('after', 'once', 'Calls a function once, later, as a coroutine. Timers end when the state closes.'),
    timer('every', 'repeating', 'Calls a function again and again, as a coroutine, until it is cancelled.'),
    declare({
      name: 'spawn',
      params: { callback, rest: repeated(anything) },
      doc: 'Runs a function now as a coroutine, so that it can use `mud.sleep` and `mud.ask`. Returns when that first waits, or ends.',
      run(call, { callback, rest }) {
        call.lua.charge(300);
        call.script.start(call.continuation(call.owner.routine('coroutine', callback)), callback, rest);
      },
    }),
    declare({
      name: 'sleep',
      params: { seconds },
      doc: 'Waits, while the game goes on. Only in a coroutine.',
      run(call, { seconds: pulses }) {
        requireCoroutine(call, 'sleep');
        return sleep(call, pulses);
      },
    }),
    declare({
      name: 'ask',
      params: { prompt: optional(text) },
      returns: 'string?',
      doc: 'Shows a prompt and waits for the next line that the player types. Nil if the link is lost. The question of an area or a builder is marked `[script]`, and a tell, a note or a command such as `password` is no answer to it: that runs, and the result is nil. Only in a coroutine.',
      run(call, { prompt = '>' }) {
        requireCoroutine(call, 'ask');
        call.lua.chargeOutput(prompt.length);
        return waitForAnswer(call, `${prompt.replaceAll('\r', '').trimEnd()} `);
      },
    }),
    declare({
      name: 'background',
      params: { callback, rest: repeated(anything) },
      returns: 'mud.Registration',
      doc: 'Runs a heavy function a slice at a time, between the commands of players, with a thousand times the usual budget. The world may change between slices.',
      run: (call, { callback, rest }) => REGISTRATIONS.wrap(startJob(call, callback, rest)),
    }),
    declare({
      name: 'game_time',
      returns: 'mud.GameTime',
      doc: 'The day, hour and weather of the game, and the pulses and seconds since it started.',
      run({ world: { clock, sky } }) {
        const { day, hour } = gameTime(clock);
        const { pulse } = clock;
        return {
          day,
          hour,
          night: isNight(clock),
          weather: sky.weather,
          pulse,
          seconds: pulse / PULSES.second,
        };
      },
    }),
    declare({
      name: 'set_weather',
      params: { weather: oneOf(WEATHERS), hours: optional(within(1, 1_000_000)) },
      doc: `Changes the weather everywhere, for ${HOURS_OF_ONE_WEATHER} game hours unless you say. That outlasts a reboot. Only for the scripts in lua/.`,
      run: (call, { weather, hours = HOURS_OF_ONE_WEATHER }) => act.changeWeather(call, weather, hours),
    }),
  ],
};

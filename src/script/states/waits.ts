/** Running scripts later: on the clock, on an answer, or in the background. */

import type { HostValue, LuaFunction, Suspension } from '../../vm/index.ts';
import type { Timer } from '../../world/clock.ts';
import * as act from '../door/actions.ts';
import type { Call } from '../door/call.ts';
import { Registration } from './owner.ts';

/** Starting a coroutine, which the meter does not see. */
const WORK_PER_WAIT = 500;
/** A repeating timer that fails this many times in a row would fill the screen and the log. */
const MOST_FAILURES = 10;

function register({ owner, script, lua }: Call, undo: () => void, callback?: LuaFunction): Registration {
  const most = script.subject.limits.waits;
  lua.charge(WORK_PER_WAIT);
  if (owner.waits >= most) lua.stop(`more than ${most} timers, waits and jobs at once (do they breed?)`);
  owner.waits++;
  return new Registration(owner, () => (owner.waits--, undo()), callback);
}

export function startTimer(
  call: Call,
  pulses: number,
  callback: LuaFunction,
  kind: 'once' | 'repeating',
): Registration {
  const { script, owner, world } = call;
  const { runner } = script;
  const activity = call.continuation(owner.routine('timer', callback));
  const registration = register(call, () => timer.cancel(), callback);
  const { routine } = activity;
  const wind = () => world.clock.after(pulses, () => runner.soon(owner, run));
  let failuresInARow = 0;
  const run = () => {
    if (!registration.active) return;
    // One that a trigger started in an instance would otherwise run for ever, for each copy.
    if (kind === 'repeating' && activity.room?.gone && activity.self?.gone) return registration.cancel();
    if (kind === 'repeating' && !runner.isOff(routine)) timer = wind();
    else registration.cancel();
    const { errors } = routine;
    script.start(activity, callback);
    failuresInARow = routine.errors > errors ? failuresInARow + 1 : 0;
    if (failuresInARow === MOST_FAILURES) runner.reports.switchOff(routine, 'keeps failing');
  };
  let timer = wind();
  return registration;
}

/** `arrange` sees to it that `resume` is called later, and returns the way to call that off. */
function wait(call: Call, arrange: (resume: (...values: HostValue[]) => void) => () => void): Suspension {
  const { script, owner } = call;
  const activity = call.continuation();
  let resumed = false;
  let callOff = () => {};
  const registration = register(call, () => {
    if (resumed) return;
    callOff();
    suspension.coroutine.cancel();
  });
  const suspension = call.lua.suspend();
  const resume = (values: HostValue[]) => {
    if (!registration.active) return;
    resumed = !script.runner.isOff(activity.routine);
    registration.cancel();
    script.enter(activity, () => void suspension.resume(...values));
  };
  try {
    callOff = arrange((...values) => script.runner.soon(owner, () => resume(values)));
  } catch (error) {
    // The coroutine has not begun to wait, and goes on to meet the error.
    resumed = true;
    registration.cancel();
    throw error;
  }
  return suspension;
}

export function sleep(call: Call, pulses: number): Suspension {
  const { clock } = call.world;
  return wait(call, (resume) => {
    const timer = clock.after(pulses, resume);
    return () => timer.cancel();
  });
}

/** Gives the answer, or nothing if the player is not there to give one. */
export function waitForAnswer(call: Call, prompt: string): Suspension | null {
  const { me, world, script } = call;
  if (!me.link?.player) return null;
  return wait(call, (resume) => {
    let abandoned: Timer | undefined;
    const withdraw = act.ask(call, me, {
      prompt,
      answer: (line) => (script.runner.beginStep(), resume(line)),
      // A link ends in the middle of a step, and perhaps because its character is leaving.
      abandon: () => (abandoned = world.clock.after(1, () => resume(null))),
    });
    return () => (abandoned ? abandoned.cancel() : withdraw?.());
  });
}

export function startJob(call: Call, callback: LuaFunction, args: readonly HostValue[]): Registration {
  const { script, owner } = call;
  const activity = call.continuation(owner.routine('background job', callback));
  const registration = register(call, () => job.cancel());
  const job = script.state.spawn(callback, args, {
    background: true,
    around(slice) {
      script.runner.beginStep();
      if (script.enter(activity, () => void slice())?.ok === false) registration.cancel();
    },
    onEnd(outcome) {
      registration.cancel();
      if (!outcome.ok) script.report(activity.routine, outcome.failure);
    },
  });
  return registration;
}

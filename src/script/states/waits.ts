import type { Character } from '../../world/character.ts';
import type { Timer } from '../../world/clock.ts';
import { Registration } from './owner.ts';
import type { Activity, Script } from './script.ts';
import type { HostCall, HostValue, LuaFunction, Suspension } from '../../vm/index.ts';

/** Timers, waiting coroutines and background jobs that one state may have at once. */
const MOST_PENDING = { character: 200, mud: 5000, area: 5000 };
/** Once a state's timers have done this much in one pulse, the rest wait for the next. */
const WORK_PER_PULSE = 200_000;
/** Starting a coroutine, which the meter does not see. */
const WORK_PER_TIMER = 500;

/** A repeating timer that fails this many times in a row would fill the screen and the log. */
const MOST_FAILURES = 10;

interface Schedule {
  pending: Set<Registration>;
  pulse: number;
  workInPulse: number;
}

/** Runs scripts later: on the clock, on an answer, or in the background. */
export class Scheduler {
  private readonly schedules = new WeakMap<Script, Schedule>();

  pending(script: Script): number {
    return this.schedules.get(script)?.pending.size ?? 0;
  }

  timer(
    call: HostCall<Script>,
    pulses: number,
    callback: LuaFunction,
    { repeats = false } = {},
  ): Registration {
    const script = call.context;
    const activity = script.continuation(script.owner.routine('timer', callback));
    const registration = this.register(call, () => timer.cancel(), callback);
    const { routine } = activity;
    let failuresInARow = 0;
    const run = () => {
      if (repeats && !routine.off) timer = this.onClock(script, pulses, run);
      else registration.cancel();
      const { errors } = routine;
      script.start(activity, callback);
      failuresInARow = routine.errors > errors ? failuresInARow + 1 : 0;
      if (failuresInARow === MOST_FAILURES) script.host.reports.switchOff(script, routine, 'keeps failing');
    };
    let timer = this.onClock(script, pulses, run);
    return registration;
  }

  sleep(call: HostCall<Script>, pulses: number): Suspension {
    return this.wait(call, (resume) => this.onClock(call.context, pulses, resume).cancel);
  }

  /** Gives the answer, or nothing if the player is not there to give one. */
  ask(call: HostCall<Script>, { link }: Character, prompt: string): Suspension | null {
    if (!link?.player) return null;
    const { host } = call.context;
    return this.wait(call, (resume) => {
      // A link ends in the middle of a step, and perhaps because its character is leaving.
      let abandoned: Timer | undefined;
      const abandon = () => (abandoned = host.world.clock.after(1, () => resume(null)));
      const withdraw = link.ask({ prompt, answer: resume, abandon });
      return () => (abandoned ? abandoned.cancel() : withdraw());
    });
  }

  background(call: HostCall<Script>, callback: LuaFunction, args: readonly HostValue[]): Registration {
    const script = call.context;
    const activity = script.continuation(script.owner.routine('background job', callback));
    const registration = this.register(call, () => job.cancel());
    const job = script.state.spawn(callback, args, {
      background: true,
      around(step) {
        if (activity.routine.off) registration.cancel();
        else script.enter(activity, () => void step());
      },
      onEnd(outcome) {
        registration.cancel();
        if (!outcome.ok) script.report(activity.routine, outcome.failure);
      },
    });
    return registration;
  }

  /** `arrange` sees to it that `resume` is called later, and returns the way to call that off. */
  private wait(
    call: HostCall<Script>,
    arrange: (resume: (...values: HostValue[]) => void) => () => void,
  ): Suspension {
    const script = call.context;
    const activity: Activity = script.continuation();
    let resumed = false;
    const registration = this.register(call, () => {
      if (resumed) return;
      callOff();
      suspension.coroutine.cancel();
    });
    const suspension = call.suspend();
    const callOff = arrange((...values) => {
      resumed = !activity.routine.off;
      registration.cancel();
      script.enter(activity, () => void suspension.resume(...values));
    });
    return suspension;
  }

  private register(call: HostCall<Script>, undo: () => void, callback?: LuaFunction): Registration {
    const script = call.context;
    const { pending } = this.scheduleOf(script);
    const most = MOST_PENDING[script.subject.kind];
    call.charge(WORK_PER_TIMER);
    if (pending.size >= most) call.stop(`more than ${most} timers, waits and jobs at once (do they breed?)`);
    const finish = () => {
      pending.delete(registration);
      undo();
    };
    const registration = new Registration(script.owner, finish, callback);
    pending.add(registration);
    return registration;
  }

  private onClock(script: Script, pulses: number, action: () => void): Timer {
    const { runtime, world } = script.host;
    const schedule = this.scheduleOf(script);
    const due = () => {
      if (schedule.pulse !== world.clock.pulse) {
        schedule.pulse = world.clock.pulse;
        schedule.workInPulse = 0;
      }
      if (schedule.workInPulse >= WORK_PER_PULSE) {
        timer = world.clock.after(1, due);
        return;
      }
      const before = runtime.workDone;
      action();
      schedule.workInPulse += WORK_PER_TIMER + runtime.workDone - before;
    };
    let timer = world.clock.after(pulses, due);
    return { cancel: () => timer.cancel() };
  }

  private scheduleOf(script: Script): Schedule {
    const schedule = this.schedules.get(script) ?? { pending: new Set(), pulse: 0, workInPulse: 0 };
    this.schedules.set(script, schedule);
    return schedule;
  }
}

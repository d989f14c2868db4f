import { Tag, type Thread } from './fengari-types.ts';
import { ldo, lua, Status } from './fengari.ts';
import type { Machine } from './machine.ts';
import { NOTHING, type Outcome } from './outcome.ts';
import { NIL } from './raw.ts';
import { pushAll } from './stack.ts';
import { currentPosition, traceback } from './traceback.ts';
import { type HostValue, toLua } from './values.ts';

export interface SpawnOptions {
  /** Runs it a slice at a time, starting on a later turn of the event loop, with a far larger budget. */
  background?: boolean;
  /** Called once, unless it is cancelled or its state closes. Without this, a failure goes to `onFailure`. */
  onEnd?(outcome: Outcome): void;
  /** Wraps each slice of a background job, and must call `step` once. */
  around?(step: () => void): void;
}

/** A Lua coroutine that the host runs. */
export class Coroutine {
  private workSinceWaiting = 0;
  private argumentCount = 0;

  /** @internal */
  constructor(
    private readonly machine: Machine,
    private readonly thread: Thread,
    private readonly options: SpawnOptions,
  ) {
    (machine.coroutines ??= new Map()).set(thread, this);
  }

  /** False once it has finished, failed or been cancelled, or its state has closed. */
  get alive(): boolean {
    return this.machine.coroutines?.get(this.thread) === this;
  }

  /** It will not be resumed again. */
  cancel(): void {
    if (!this.alive) return;
    this.machine.coroutines?.delete(this.thread);
    if (this.thread.parked) this.thread.status = Status.failed;
  }

  /** @internal */
  wake(args: readonly HostValue[]): void {
    if (!this.alive) return;
    if (!this.thread.parked) throw new Error('A coroutine cannot be resumed before it has been suspended.');
    const values = args.map((value) => toLua(this.machine, value));
    this.argumentCount = pushAll(this.thread, values);
    this.workSinceWaiting = 0;
    if (this.options.background) this.machine.shared.jobs.add(this);
    else this.step();
  }

  /** @internal */
  runSlice(): void {
    if (this.options.around) this.options.around(() => this.step());
    else this.step();
  }

  /** Runs until it ends, waits or has had its slice. */
  private step(): void {
    if (!this.alive) return;
    const { machine, thread } = this;
    const metered = machine.meter.enter(this.options.background ? thread : undefined);
    machine.footprint.beforeCall();
    let outcome: Outcome | undefined;
    try {
      thread.parked = false;
      const status = lua.lua_resume(thread, machine.shared.caller, this.argumentCount);
      this.argumentCount = 0;
      this.workSinceWaiting += machine.meter.spent - metered.spentBefore;
      if (status === Status.yielded && !machine.meter.stop) outcome = this.afterYield();
      else if (status === Status.ok) outcome = machine.succeed(metered, thread, 1);
      else outcome = machine.fail(metered, thread.stack[thread.top - 1] ?? NIL, traceback(thread, thread.ci));
    } finally {
      machine.leave(metered, outcome);
    }
    if (outcome) this.end(outcome);
  }

  /** An outcome if the host has no more to do with the coroutine. */
  private afterYield(): Outcome | undefined {
    const { machine, thread } = this;
    if (thread.parked) return undefined;
    const wasPaused = thread.ci.func?.type === Tag.closure && thread.ci.extra === thread.ci.funcOff;
    if (!wasPaused) ldo.adjust_top(thread, thread.ci.funcOff + 1);
    // After a plain `coroutine.yield`, it is for the script to resume it.
    if (!this.options.background) return NOTHING;

    thread.parked = true;
    if (this.workSinceWaiting <= machine.meter.limits.jobWork) {
      machine.shared.jobs.add(this);
      return undefined;
    }
    const where = currentPosition(wasPaused ? thread.ci : (thread.ci.previous ?? thread.ci));
    const message = `${where}script stopped: too much work for a background job (an endless loop?)`;
    return {
      ok: false,
      failure: { message, traceback: traceback(thread, thread.ci), limit: 'work', blamed: true },
    };
  }

  private end(outcome: Outcome): void {
    if (!this.alive) return;
    this.cancel();
    if (this.options.onEnd) this.options.onEnd(outcome);
    else if (!outcome.ok) this.machine.options.onFailure(outcome.failure);
  }
}

/** A coroutine's wait inside a host function. */
export class Suspension {
  private over = false;

  /** @internal */
  constructor(readonly coroutine: Coroutine) {}

  /** Makes the host function return these values. Does nothing a second time, or once the coroutine is gone. */
  resume(...values: HostValue[]): void {
    if (this.over) return;
    this.over = true;
    this.coroutine.wake(values);
  }
}

/** Gives one slice to one job in each turn of the event loop, however many jobs there are. */
export class JobQueue {
  private readonly waiting = new Set<Coroutine>();
  private scheduled = false;

  constructor(private readonly defer: (callback: () => void) => void) {}

  add(job: Coroutine): void {
    this.waiting.add(job);
    this.schedule();
  }

  private schedule(): void {
    if (this.scheduled || this.waiting.size === 0) return;
    this.scheduled = true;
    this.defer(() => this.runNext());
  }

  private runNext(): void {
    this.scheduled = false;
    try {
      for (const job of this.waiting) {
        this.waiting.delete(job);
        if (job.alive) return job.runSlice();
      }
    } finally {
      this.schedule();
    }
  }
}

import type { Interpreter } from '../../commands/interpreter.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import type { Table } from '../../store/tables.ts';
import type { LuaRuntime, Outcome } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Context } from '../door/call.ts';
import { Budget } from './budget.ts';
import type { Owner, Routine } from './owner.ts';
import { type Reports, showFault } from './reports.ts';
import type { Activity, Script } from './script.ts';
import type { Subject } from './subjects.ts';

/** What a script that sets off a hook pays for entering a state. */
const WORK_PER_ENTRY = 50;

/** Outlives a game process that hangs or dies, and so can tell the next one what was running. */
export interface Watchdog {
  /** The label of the routine that the last process never came out of. */
  readonly culprit: string | undefined;
  /** The culprit is on record in the game. */
  forgetCulprit(): void;
  numberOf(label: string): number;
  /** With 0, none is. */
  setRunning(routine: number): void;
}

export interface RunnerOptions {
  world: World;
  interpreter: Interpreter;
  runtime: LuaRuntime<Context>;
  reports: Reports;
  /** By label: the routines that have hung or crashed the game. */
  barred: Table<true>;
  watchdog?: Watchdog;
  /** Resolves once other players have had a turn. */
  letOthersIn?(): Promise<unknown>;
}

/** The one way into Lua. It sets the circumstances, holds the owner to its budget, keeps the record, and reports failure. */
export class Runner {
  readonly budget: Budget;
  readonly reports: Reports;
  /** Spent in Lua since the game started. */
  seconds = 0;
  /** What Lua is being asked, by a rule that counts on nothing changing meanwhile. */
  question: string | undefined;
  private callsInProgress = 0;
  private holds = 0;
  private isApart = false;
  /** Done within `apart`, and so paid for there. */
  private workApart = 0;
  /** The watchdog's number for the outermost call in progress. */
  private running = 0;
  private whenOver: (() => void)[] = [];

  constructor(private readonly options: RunnerOptions) {
    const { world, reports, interpreter } = options;
    this.reports = reports;
    this.budget = new Budget(world.clock, reports);
    for (const event of ['player_opened', 'leaving_game', 'data_received', 'resetting'] as const)
      world.events.on(event, () => this.beginStep());
    world.events.on('commanding', () => void (interpreter.nesting <= 1 && this.beginStep()));
    this.barCulprit();
  }

  /** Whether Lua is running, in any state. */
  get busy(): boolean {
    return this.holds > 0;
  }

  /** For something that a player or the event loop sets off, and that is no part of the command before it. */
  beginStep(): void {
    if (this.callsInProgress === 0) this.budget.beginStep();
  }

  /** For what must not happen in the middle of a script, such as the save of a character who quits. */
  whenIdle(action: () => void): void {
    if (this.busy) this.whenOver.push(action);
    else action();
  }

  /** Whatever `whenIdle` is given meanwhile waits for all of `calls`. */
  together<Result>(calls: () => Result): Result {
    this.holds++;
    try {
      return calls();
    } finally {
      this.release();
    }
  }

  /** For as long as `calls` run, the door lets scripts show text and do nothing else. */
  asking<Result>(question: string, calls: () => Result): Result {
    const outer = this.question;
    this.question = question;
    try {
      return calls();
    } finally {
      this.question = outer;
    }
  }

  /**
   * For code that the running script calls and does not answer for: each of `calls` is on its own owner's budget, and
   * cannot stop that script. Within them, a call inside another is again paid for by that one.
   */
  apart<Result>(calls: () => Result): Result {
    if (this.isApart) return calls();
    const { runtime } = this.options;
    const { callsInProgress, running } = this;
    const workBefore = runtime.workDone;
    this.isApart = true;
    this.callsInProgress = 0;
    try {
      return runtime.apart(calls);
    } finally {
      this.isApart = false;
      this.callsInProgress = callsInProgress;
      this.workApart += runtime.workDone - workBefore;
      this.setRunning(running);
    }
  }

  /** For a call that can wait: runs it now if the owner's budget allows, and otherwise as soon as it does. */
  soon(owner: Owner, call: () => void): void {
    if (this.callsInProgress === 0 && this.budget.mustWait(owner)) this.budget.putOff(owner, call);
    else call();
  }

  isOff(routine: Routine): boolean {
    const { all: barred } = this.options.barred;
    return routine.off || routine.owner.off || (barred.size > 0 && barred.has(routine.label));
  }

  /** Gives new code a fresh start. */
  unbar({ code }: Subject): void {
    const { barred } = this.options;
    for (const label of [...barred.all.keys()])
      if (label.endsWith(` in ${code}`)) barred.set(label, undefined);
  }

  /** A call that is switched off or over budget is not made, and fails without a report. */
  run(
    script: Script,
    activity: Activity,
    call: () => Outcome | undefined,
    isLoad = false,
  ): Outcome | undefined {
    const { routine } = activity;
    if (script.state.closed) return undefined;
    if (this.isOff(routine)) return notRun(`${routine.title} is switched off until luareload`);
    // A call inside another is paid for by that one.
    if (this.callsInProgress > 0) return this.enter(script, activity, call);
    const allowance = this.budget.allowance(routine.owner, isLoad);
    if (allowance <= 0)
      return notRun(`${routine.title} was left out, since its script had done too much work`);
    const { runtime, watchdog } = this.options;
    const workBefore = runtime.workDone - this.workApart;
    runtime.limitCallsTo(allowance);
    if (watchdog) this.setRunning((routine.number ??= watchdog.numberOf(routine.label)));
    this.holds++;
    try {
      return this.enter(script, activity, call);
    } finally {
      this.setRunning(0);
      runtime.limitCallsTo(Infinity);
      this.budget.spend(routine.owner, runtime.workDone - this.workApart - workBefore, isLoad);
      if (this.budget.isHeavy) this.pace(activity.character);
      this.release();
    }
  }

  private setRunning(routine: number): void {
    this.running = routine;
    this.options.watchdog?.setRunning(routine);
  }

  private release(): void {
    if (--this.holds === 0 && this.whenOver.length > 0)
      for (const action of this.whenOver.splice(0)) action();
  }

  private enter(script: Script, activity: Activity, call: () => Outcome | undefined): Outcome | undefined {
    const { runtime, interpreter, world } = this.options;
    const { routine } = activity;
    const outer = script.activity;
    const trust = Math.min(script.player?.trust ?? LEVEL.avatar, activity.trust ?? Infinity);
    const started = performance.now();
    const secondsBefore = this.seconds;
    script.activity = activity;
    runtime.charge(WORK_PER_ENTRY);
    this.callsInProgress++;
    try {
      const outcome = interpreter.withAuthority(trust, call);
      if (outcome?.ok === false) script.report(routine, outcome.failure);
      return outcome;
    } finally {
      const elapsed = performance.now() - started;
      routine.calls++;
      // The calls inside it, in any state, have added their time to the total and to their own routines.
      routine.milliseconds += elapsed - (this.seconds - secondsBefore) * 1000;
      this.seconds = secondsBefore + elapsed / 1000;
      script.activity = outer;
      this.callsInProgress--;
      if (script.saveable && script.document.takeChange(script.state)) world.journal.note(script.saveable);
    }
  }

  /** Lines that were typed ahead would otherwise run back to back, however heavy each is. */
  private pace(character: Character | undefined): void {
    const turn = character?.link && this.options.letOthersIn?.();
    if (turn) character.link?.holdUntil(turn);
  }

  private barCulprit(): void {
    const { watchdog, barred, reports } = this.options;
    if (watchdog?.culprit !== undefined) {
      barred.set(watchdog.culprit, true);
      barred.save(watchdog.culprit).then(
        () => watchdog.forgetCulprit(),
        () => {},
      );
    }
    for (const label of barred.all.keys()) reports.logFault('the game', barredNotice(label));
    this.options.world.events.on('entered_game', ({ player }) => {
      if (isImmortal(player)) for (const label of barred.all.keys()) showFault(player, barredNotice(label));
    });
  }
}

const notRun = (message: string): Outcome => ({ ok: false, failure: { message, traceback: '' } });
const barredNotice = (label: string) =>
  `${label} was running when the game hung or crashed, and is switched off until luareload.`;

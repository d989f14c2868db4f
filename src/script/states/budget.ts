/** Keeps many calls, each within its own limit, from adding up to a stall. A step is one command, or one timer of the pulse. */

import { DEFAULT_LIMITS } from '../../vm/index.ts';
import { type Clock, PULSES } from '../../world/clock.ts';
import type { Owner } from './owner.ts';
import type { Reports } from './reports.ts';

const STEP = {
  /** Past this, an owner begins no more calls. */
  owner: 800_000,
  /** Past this, from all owners together, a call that can wait does. What a player has set off waits only as a last resort. */
  timer: 400_000,
  command: 1_600_000,
  /** What is left for each owner once a call has run away, since the next may well do the same. */
  afterRunaway: 100_000,
  /** Of an owner's loads and saves, besides the largest. Each has a limit of its own. */
  loads: 1_600_000,
};
/** Starting a coroutine, which the meter does not see. */
const WORK_PER_START = 500;
/** An owner is switched off once it is this far behind, or has had calls left out of this many steps in an hour. */
const PATIENCE = { pulses: PULSES.tick, calls: 20_000, steps: 5 };

const NOTABLE_BACKLOG = 100;

/** Gives the pulses of the last hour among those at which something went wrong, with the present one. */
export function withStrike(strikes: readonly number[] | undefined, { pulse }: Clock): number[] {
  return [...(strikes ?? []).filter((when) => pulse - when < 60 * PULSES.tick), pulse];
}

/** One owner's account. */
export class Spending {
  step = 0;
  inStep = 0;
  sinceRunaway = 0;
  inLoads = 0;
  largestLoad = 0;
  pulse = 0;
  inPulse = 0;
  lastStepOverspent = 0;
  /** The log is not told again that it is behind before this pulse. */
  quietUntil = 0;
  strikes: number[] | undefined;
  /** The calls that it has put off, oldest first. */
  backlog: Set<{ since: number; run(): void }> | undefined;
}

export class Budget {
  private step = 1;
  private workInStep = 0;
  /** A runaway that is not the operator's must never be a way to cut the operator's calls short. */
  private runaway: 'none' | 'full authority' | 'other' = 'none';
  private timer: number | undefined;
  private pulse = 0;

  constructor(
    private readonly clock: Clock,
    private readonly reports: Reports,
  ) {}

  /** The step has been long enough for others to feel it. */
  get isHeavy(): boolean {
    return this.workInStep > STEP.timer;
  }

  beginStep(): void {
    this.step++;
    this.workInStep = 0;
    this.runaway = 'none';
  }

  /** Whether the owner's calls have less than their usual limit, so that hitting it may be no fault of theirs. */
  isRationed({ authority }: Owner): boolean {
    return this.runaway === 'full authority' || (this.runaway === 'other' && !authority.isFull);
  }

  /** The work that a call may do now. With none it is left out, which counts against an owner who is over budget. */
  allowance(owner: Owner, isLoad: boolean): number {
    const spending = this.spendingOf(owner);
    const { inLoads, largestLoad, inStep, sinceRunaway } = spending;
    const isOver = isLoad ? inLoads - largestLoad >= STEP.loads : inStep >= STEP.owner;
    const ration = !isLoad && this.isRationed(owner) ? STEP.afterRunaway - sinceRunaway : undefined;
    const allowance = ration ?? (isOver ? 0 : Infinity);
    if (allowance <= 0 && isOver && spending.lastStepOverspent !== this.step) {
      spending.lastStepOverspent = this.step;
      spending.strikes = withStrike(spending.strikes, this.clock);
      if (spending.strikes.length >= PATIENCE.steps)
        this.reports.switchOffOwner(owner, 'keeps doing too much work at once');
    }
    return allowance;
  }

  spend(owner: Owner, work: number, isLoad: boolean): void {
    const spending = this.spendingOf(owner);
    if (isLoad) {
      spending.inLoads += work;
      spending.largestLoad = Math.max(spending.largestLoad, work);
      return;
    }
    if (this.isRationed(owner)) spending.sinceRunaway += work;
    else if (work > DEFAULT_LIMITS.callWork)
      this.runaway = owner.authority.isFull ? 'full authority' : 'other';
    spending.inStep += work;
    this.workInStep += work;
    // What players set off is left out, or a crowd could have an honest script switched off.
    if (this.timer !== undefined) spending.inPulse += work + WORK_PER_START;
  }

  /** Whether a call that can wait has to. */
  mustWait(owner: Owner): boolean {
    const { backlog, inStep } = this.spendingOf(owner);
    if (this.timer !== undefined) return this.isHeavy || backlog !== undefined || this.isSpent(owner);
    return inStep >= STEP.owner || this.workInStep > STEP.command || this.isRationed(owner);
  }

  /** Runs it on a later pulse, as a timer of its own, so that players' commands come between one and the next. */
  putOff(owner: Owner, run: () => void): void {
    const backlog = (owner.spending.backlog ??= new Set());
    backlog.add({ since: this.clock.pulse, run });
    if (backlog.size > PATIENCE.calls)
      return this.reports.switchOffOwner(owner, `has put off ${PATIENCE.calls} calls`);
    if (backlog.size === NOTABLE_BACKLOG && this.clock.pulse >= owner.spending.quietUntil) {
      owner.spending.quietUntil = this.clock.pulse + PATIENCE.pulses;
      this.reports.fallingBehind(owner, backlog.size);
    }
    const takeTurn = () => {
      const [oldest] = backlog;
      if (!oldest || owner.spending.backlog !== backlog) return;
      if (this.clock.pulse - oldest.since > PATIENCE.pulses)
        return this.reports.switchOffOwner(owner, 'has more work than it can do, and is a minute behind');
      if (this.isSpent(owner)) return void this.clock.after(1, takeTurn);
      backlog.delete(oldest);
      if (backlog.size === 0) owner.spending.backlog = undefined;
      oldest.run();
    };
    this.clock.after(1, takeTurn);
  }

  private isSpent(owner: Owner): boolean {
    return this.spendingOf(owner).inPulse >= owner.script.subject.limits.workInPulse;
  }

  private spendingOf({ spending }: Owner): Spending {
    const { pulse, timerRunning } = this.clock;
    if (timerRunning !== this.timer || pulse !== this.pulse) this.beginStep();
    this.timer = timerRunning;
    this.pulse = pulse;
    if (spending.step !== this.step)
      spending.inStep = spending.sinceRunaway = spending.inLoads = spending.largestLoad = 0;
    if (spending.pulse !== pulse) spending.inPulse = 0;
    spending.step = this.step;
    spending.pulse = pulse;
    return spending;
  }
}

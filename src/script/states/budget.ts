/** Keeps many calls, each within its own limit, from adding up to a stall. A step is one command, or one timer of the pulse. */

import { type Clock, PULSES } from '../../world/clock.ts';
import type { Owner } from './owner.ts';
import type { Reports } from './reports.ts';

const STEP = {
  /** Past this, a call that can wait does. What is left of `most` is then still enough for any one call. */
  beforeWaiting: 400_000,
  most: 1_600_000,
  /** What each owner may spend, whatever the others have. */
  share: 100_000,
};
/** Starting a coroutine, which the meter does not see. */
const WORK_PER_START = 500;
/** An owner is switched off once it is this far behind, or has had calls left out of this many steps in an hour. */
const PATIENCE = { pulses: PULSES.tick, calls: 20_000, steps: 5 };

const NOTABLE_BACKLOG = 100;

/** Gives the pulses of the last hour among those at which something went wrong, with the present one. */
export function withStrike(strikes: readonly number[], { pulse }: Clock): number[] {
  return [...strikes.filter((when) => pulse - when < 60 * PULSES.tick), pulse];
}

/** One owner's account. */
export class Spending {
  step = 0;
  inStep = 0;
  /** Loads and saves in the step, which have limits of their own. The largest is not held against the owner. */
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
  private timer: number | undefined;
  private pulse = 0;

  constructor(
    private readonly clock: Clock,
    private readonly reports: Reports,
  ) {}

  /** The step has been long enough for others to feel it. */
  get isHeavy(): boolean {
    return this.workInStep > STEP.beforeWaiting;
  }

  beginStep(): void {
    this.step++;
    this.workInStep = 0;
  }

  /** The work that a call may do now. With none, it is left out, which counts against the owner. */
  allowance(owner: Owner, isLoad: boolean): number {
    const spending = this.spendingOf(owner);
    const left = isLoad
      ? STEP.most - spending.inLoads + spending.largestLoad
      : Math.max(STEP.most - this.workInStep, STEP.share - spending.inStep);
    if (left > 0) return isLoad ? Infinity : left;
    if (spending.lastStepOverspent === this.step) return 0;
    spending.lastStepOverspent = this.step;
    spending.strikes = withStrike(spending.strikes ?? [], this.clock);
    if (spending.strikes.length >= PATIENCE.steps)
      this.reports.switchOffOwner(owner, 'keeps doing too much work at once');
    return 0;
  }

  spend(owner: Owner, work: number, isLoad: boolean): void {
    const spending = this.spendingOf(owner);
    if (isLoad) {
      spending.inLoads += work;
      spending.largestLoad = Math.max(spending.largestLoad, work);
      return;
    }
    spending.inStep += work;
    this.workInStep += work;
    // What players set off is left out, or a crowd could have an honest script switched off.
    if (this.timer !== undefined) spending.inPulse += work + WORK_PER_START;
  }

  /** Whether a call that can wait has to. */
  mustWait(owner: Owner): boolean {
    const { backlog } = this.spendingOf(owner);
    return this.isHeavy || (this.timer !== undefined && (backlog !== undefined || this.isSpent(owner)));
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
    if (spending.step !== this.step) spending.inStep = spending.inLoads = spending.largestLoad = 0;
    if (spending.pulse !== pulse) spending.inPulse = 0;
    spending.step = this.step;
    spending.pulse = pulse;
    return spending;
  }
}

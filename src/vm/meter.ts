import { encodeText } from './bytes.ts';
import type { Thread } from './fengari-types.ts';
import { ldo, llimits, Status } from './fengari.ts';
import { describeSize, type Limits } from './options.ts';
import type { LimitKind } from './outcome.ts';
import { stringValue } from './raw.ts';
import { currentPosition } from './traceback.ts';

/** Work is handed to Fengari this much at a time, so that memory and closing are noticed promptly. */
const TICK = 10_000;
const LARGE_CHARGE = TICK / 4;
/** Enough to write out any state with a serializer that is itself written in Lua. */
const WORK_PER_BYTE_HELD = 10;
const BYTES_HELD_PER_BYTE_OF_FILE = 6;
/** Enough to compile and run any state file. */
const WORK_PER_BYTE_OF_FILE = 80;

/** A state file's compiled code is far larger than its text, and is in memory beside the data for a moment. */
const QUOTAS_WHILE_LOADING = 6;

export interface Stop {
  limit: LimitKind;
  message: string;
}

/** What an outermost call may spend, and what it has. */
class CallBudget {
  granted = 0;
  output = 0;
  /** Once set, every instruction fails until the budget is closed, so no `pcall` can go on. */
  stop: Stop | undefined;
  someoneBlamed = false;
  /** The background job that is paused, rather than stopped, when its slice is used up. */
  job: Thread | undefined;
  stateFileBytes = 0;
  memoryChecks = 0;

  constructor(
    public work: number,
    readonly forLoading: boolean,
  ) {}
}

/** One call from the game into Lua, which may share its budget with the calls around it. */
export interface MeteredCall {
  outer: CallBudget;
  spentBefore: number;
}

/** The one meter of a runtime. Fengari reads `left` and `maxstring`, and calls `expired` and `toolong`. */
export class Meter {
  left = 0;
  readonly maxstring: number;
  /** The host's own limit on an outermost call, besides that of `limits`. */
  callAllowance = Infinity;
  private workOfPastCalls = 0;
  private depth = 0;
  private budget = new CallBudget(0, false);

  constructor(readonly limits: Limits) {
    this.maxstring = limits.stringBytes;
  }

  get stop(): Stop | undefined {
    return this.budget.stop;
  }

  get workDone(): number {
    return this.workOfPastCalls + (this.depth > 0 ? this.spent : 0);
  }

  get isLoadOrSave(): boolean {
    return this.budget.forLoading;
  }

  get memoryAllowed(): number {
    return this.limits.memoryBytes * (this.budget.forLoading ? QUOTAS_WHILE_LOADING : 1);
  }

  get spent(): number {
    return this.budget.granted - this.left;
  }

  enter(job?: Thread): MeteredCall {
    if (this.depth > 0) return this.begin(this.budget);
    const budget = new CallBudget(Math.min(this.limits.callWork, this.callAllowance), false);
    budget.job = job;
    return this.begin(budget);
  }

  /** A load or save has its own budget even inside another call, which pays for it afterwards. */
  enterToLoad(bytesHeld: number): MeteredCall {
    if (this.budget.forLoading) return this.begin(this.budget);
    const { loadWork, stateFileBytes } = this.limits;
    // However much a state holds, it can save no more than one file's worth.
    const forData = Math.min(bytesHeld, stateFileBytes * BYTES_HELD_PER_BYTE_OF_FILE) * WORK_PER_BYTE_HELD;
    return this.begin(new CallBudget(loadWork + forData, true));
  }

  private begin(budget: CallBudget): MeteredCall {
    this.interrupt();
    const outer = this.budget;
    this.budget = budget;
    this.depth++;
    return { outer, spentBefore: budget.granted };
  }

  leave({ outer }: MeteredCall): void {
    this.interrupt();
    if (--this.depth > 0 && outer !== this.budget) outer.granted += this.budget.granted;
    if (this.depth === 0) this.workOfPastCalls += this.budget.granted;
    this.budget = outer;
  }

  /** Calls made meanwhile count as outermost. The one in progress neither pays for them nor is stopped with them. */
  apart<Result>(calls: () => Result): Result {
    this.interrupt();
    const { budget, depth, callAllowance } = this;
    this.budget = new CallBudget(0, false);
    this.depth = 0;
    try {
      return calls();
    } finally {
      this.budget = budget;
      this.depth = depth;
      this.callAllowance = callAllowance;
    }
  }

  /** Whether the stop is the fault of the call that is about to leave. True at most once for a stop. */
  takeBlame({ outer, spentBefore }: MeteredCall): boolean {
    const { budget } = this;
    if (budget.someoneBlamed) return false;
    const usedMost = budget.stop?.limit === 'work' && this.spent - spentBefore > budget.work / 2;
    const endedHere = budget.stop?.limit === 'memory' || budget.stop?.limit === 'game';
    budget.someoneBlamed = usedMost || endedHere || outer !== budget;
    return budget.someoneBlamed;
  }

  allowForStateFile(bytes: number): void {
    const { budget } = this;
    if (!budget.forLoading || bytes <= budget.stateFileBytes) return;
    budget.work += (bytes - budget.stateFileBytes) * WORK_PER_BYTE_OF_FILE;
    budget.stateFileBytes = bytes;
  }

  /** Never raises: the script stops at its next instruction. */
  charge(work: number): void {
    if (this.depth > 0) this.left = Math.max(this.left - Math.ceil(work), llimits.MOST_OWED) | 0;
  }

  chargeOutput(length: number): void {
    if (this.depth === 0) return;
    this.budget.output += length;
    if (this.budget.output > this.limits.outputLength) this.interrupt();
  }

  /** Takes back the work handed out, so that the next instruction calls `expired`. */
  interrupt(): void {
    this.budget.granted -= this.left;
    this.left = 0;
  }

  expired(L: Thread, betweenInstructions: boolean): void {
    const isLargeCharge = this.left < -LARGE_CHARGE;
    this.interrupt();
    const { budget, limits } = this;
    if (budget.stop || L.l_G.owner.closed) this.unwind(L);
    if (this.depth > limits.callDepth) {
      this.halt(L, 'depth', `hooks set each other off more than ${limits.callDepth} deep`);
    }
    if (budget.output > limits.outputLength) {
      this.halt(L, 'output', `more than ${describeSize(limits.outputLength)} of output in one call`);
    }
    if (budget.granted > budget.work) this.halt(L, 'work', 'too much work in one call (an endless loop?)');
    if (L.l_G.headroom < 0) this.checkMemory(L);
    if (budget.job === L && L.nny === 0 && budget.granted > limits.jobSliceWork) {
      if (betweenInstructions) pause(L);
      // It cannot pause inside a native function, so it gets nothing more, and its next instruction comes back here.
      return;
    }
    // It may be for a long string, which should be noticed before the script can put it anywhere.
    if (isLargeCharge && !betweenInstructions) return;
    budget.granted += TICK;
    this.left = TICK;
  }

  private checkMemory(L: Thread): void {
    const { footprint } = L.l_G.owner;
    const { work } = footprint.measure();
    // The first check may be due to what earlier calls allocated, so only the later ones are paid for.
    if (this.budget.memoryChecks++ > 0) this.budget.granted += work;
    const excess = footprint.describeExcess();
    if (excess) this.halt(L, 'memory', excess);
  }

  toolong(L: Thread): never {
    return this.halt(L, 'memory', `a string longer than ${describeSize(this.maxstring)}`);
  }

  halt(L: Thread, limit: LimitKind, reason: string): never {
    this.budget.stop ??= { limit, message: `${currentPosition(L.ci)}script stopped: ${reason}` };
    return this.unwind(L);
  }

  /** Raises an error that skips message handlers. */
  unwind(L: Thread): never {
    this.interrupt();
    this.budget.granted += 200;
    L.stack[L.top++] = stringValue(encodeText(this.budget.stop?.message ?? 'the script was closed'));
    return ldo.luaD_throw(L, Status.failed);
  }
}

/** Yields as a debug hook would: the instruction that was about to run is the first on resuming. */
function pause(L: Thread): never {
  L.status = Status.yielded;
  L.ci.extra = L.ci.funcOff;
  L.ci.l_savedpc--;
  return ldo.luaD_throw(L, Status.yielded);
}

import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Compiler } from './compiler.ts';
import { JobQueue } from './coroutines.ts';
import type { Native } from './fengari-types.ts';
import { type HostFunction, toNative } from './host-call.ts';
import { StateRandom } from './lib/random.ts';
import { DEFAULT_LIMITS, type Limits, type RuntimeOptions, type StateOptions } from './options.ts';
import type { RuntimeParts } from './machine.ts';
import { MemoryBudget } from './memory/budget.ts';
import { Meter } from './meter.ts';
import { Sandbox } from './sandbox.ts';
import type { ScriptFile } from './sources.ts';
import { StackPool } from './stack-pool.ts';
import { LuaState } from './state.ts';

/** What the Lua states of one game share: compiled code, libraries, the clock and the meter. */
export class LuaRuntime<Context> {
  readonly limits: Readonly<Limits>;
  private readonly shared: RuntimeParts;
  private readonly sandbox: Sandbox;
  private readonly seeds;

  constructor(options: RuntimeOptions<Context>) {
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
    const natives = new WeakMap<HostFunction<never>, Native>();
    this.shared = {
      meter: new Meter(this.limits),
      memory: new MemoryBudget(options.memoryBudgetBytes),
      compiler: options.compiler ?? new Compiler(),
      jobs: new JobQueue(options.defer ?? setImmediate),
      stacks: new StackPool(),
      options,
      caller: null,
      nativeFor(hostFunction) {
        const native = natives.get(hostFunction) ?? toNative(hostFunction);
        natives.set(hostFunction, native);
        return native;
      },
    };
    this.sandbox = new Sandbox(options);
    this.seeds = xoroshiro128plus(options.seed);
  }

  /** All the work ever charged. What it grows by across a call is the cost of that call. */
  get workDone(): number {
    return this.shared.meter.workDone;
  }

  /** What all open states held when each was last measured, and what they may. */
  get memory(): { usedBytes: number; budgetBytes: number } {
    const { used, bytes } = this.shared.memory;
    return { usedBytes: used, budgetBytes: bytes };
  }

  /** A state with the libraries and nothing else. Run `../lua/startup.lua` in it next. */
  open(options: StateOptions<Context>): LuaState<Context> {
    const state = new LuaState(this.shared, options, new StateRandom(this.seeds.next()));
    this.sandbox.install(state.machine);
    return state;
  }

  /** Compiles a file without running it, and gives its syntax error, if any, as `file:line: message`. */
  syntaxError(file: ScriptFile): string | undefined {
    const compiled = this.shared.compiler.compile(file);
    return typeof compiled === 'string' ? compiled : undefined;
  }

  /**
   * Charges host work to the script that set it off, if one is running. It never throws, so it is safe
   * in the middle of a rule; a script that is over budget stops at its next instruction.
   */
  charge(work: number): void {
    this.shared.meter.charge(work);
  }

  /** Until it is lifted with Infinity, a call that is not a load or a save may do no more work than this. */
  limitCallsTo(work: number): void {
    this.shared.meter.callAllowance = work;
  }

  /** Each of `calls` has limits of its own, and hitting one does not stop the script that is running. */
  apart<Result>(calls: () => Result): Result {
    return this.shared.meter.apart(calls);
  }

  /** Like `charge`, for text that is sent to a player. */
  chargeOutput(length: number): void {
    this.shared.meter.chargeOutput(length);
  }
}

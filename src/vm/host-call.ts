import { Coroutine, Suspension } from './coroutines.ts';
import { type Native, Tag, type Thread } from './fengari-types.ts';
import { llimits, lua } from './fengari.ts';
import { ScriptError } from './outcome.ts';
import { argument, argumentCount, push, pushAll, raise } from './stack.ts';
import type { LuaState } from './state.ts';
import { fromLua, type HostValue, type LuaValue, toLua } from './values.ts';

/** The cost of crossing to the host and doing something small there. */
const WORK_PER_CALL = 25;
const WORK_PER_OUTPUT = 20;
const WORK_PER_THROW = 500;
/** The instruction that a colon compiles to. */
const OP_SELF = 12;

class Results {
  constructor(readonly values: readonly HostValue[]) {}
}

/** For a host function with several results. */
export function results(...values: HostValue[]): Results {
  return new Results(values);
}

/** `undefined` is no result at all, and `null` is one nil. */
export type HostResult = HostValue | Results | Suspension;

/**
 * A function that scripts can call. It may throw ScriptError, and may call back into any state.
 * It must let through whatever else `call` throws, which is how Lua unwinds.
 */
export type HostFunction<Context> = (call: HostCall<Context>, args: LuaValue[]) => HostResult;

/** One call of a host function. It is of no use after the function has returned. */
export class HostCall<Context> {
  constructor(private readonly thread: Thread) {}

  get state(): LuaState<Context> {
    // A runtime gives its host functions only to its own states, so the context is of their type.
    return this.thread.l_G.owner.state as LuaState<Context>;
  }

  get context(): Context {
    return this.state.context;
  }

  /** In a handle's `get`: whether the script wrote `handle:name(…)`, and not `handle.name`. */
  get isMethodLookup(): boolean {
    const { func, l_savedpc = 0 } = this.thread.ci.previous ?? {};
    return func?.type === Tag.closure && func.value.p.code[l_savedpc - 1]?.opcode === OP_SELF;
  }

  /** Pays for host work, about 50 units to the microsecond. Ends the call if over budget, so pay first. */
  charge(work: number): void {
    llimits.luai_charge(this.thread, Math.ceil(work));
  }

  /** Pays for text about to be sent. Ends the call if there has been too much. */
  chargeOutput(length: number): void {
    this.thread.l_G.meter.chargeOutput(length);
    this.charge(WORK_PER_OUTPUT + length / 2);
  }

  /** Ends the outermost call with an error that no script can catch, for a limit of the host's own. */
  stop(reason: string): never {
    return this.thread.l_G.meter.halt(this.thread, 'game', reason);
  }

  /** False in a plain call, and inside a `gsub` callback or a module that is being required. */
  get canSuspend(): boolean {
    return this.thread.nny === 0;
  }

  /** Return this from the host function to make the calling coroutine wait, and keep it to resume that. */
  suspend(): Suspension {
    if (!this.canSuspend) throw new ScriptError('cannot wait here: this code is not running in a coroutine');
    const { thread } = this;
    const machine = thread.l_G.owner;
    return new Suspension(machine.coroutines?.get(thread) ?? new Coroutine(machine, thread, {}));
  }
}

function deliver(L: Thread, result: HostResult): number {
  const machine = L.l_G.owner;
  if (machine.closed) machine.meter.unwind(L);
  if (result === undefined) return 0;
  if (result instanceof Suspension) {
    L.parked = true;
    return lua.lua_yield(L, 0);
  }
  if (!(result instanceof Results)) return push(L, toLua(machine, result));
  return pushAll(
    L,
    result.values.map((value) => toLua(machine, value)),
  );
}

export function toNative(hostFunction: HostFunction<never>): Native {
  return (L) => {
    llimits.luai_charge(L, WORK_PER_CALL);
    const args = new Array<LuaValue>(argumentCount(L));
    for (let at = 0; at < args.length; at++) args[at] = fromLua(L.l_G.owner, argument(L, at + 1));
    const { shared } = L.l_G.owner;
    const outerCaller = shared.caller;
    shared.caller = L;
    try {
      return deliver(L, hostFunction(new HostCall<never>(L), args));
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      // Making an Error collects a JS stack trace.
      llimits.luai_charge(L, WORK_PER_THROW);
      L.l_G.owner.lastHostError = error;
      return raise(L, error.message);
    } finally {
      shared.caller = outerCaller;
    }
  };
}

import type { Bytes } from './bytes.ts';
import type { Compiler } from './compiler.ts';
import type { Coroutine, JobQueue } from './coroutines.ts';
import { type CallInfo, type Native, type Table, Tag, type Thread, type TValue } from './fengari-types.ts';
import { ldo, lobject, ltable, lua, Status } from './fengari.ts';
import { describeError, NOTHING, onError, onNativeError, type Outcome } from './outcome.ts';
import { Footprint } from './memory/footprint.ts';
import type { HostFunction } from './host-call.ts';
import type { ScriptWriter } from './lib/open-file.ts';
import type { StateRandom } from './lib/random.ts';
import type { MemoryBudget } from './memory/budget.ts';
import type { Meter, MeteredCall } from './meter.ts';
import { numberToText } from './number-format.ts';
import type { RuntimeOptions, StateOptions } from './options.ts';
import { getField, NIL, tableValue } from './raw.ts';
import { SavedChanges } from './saving/changes.ts';
import type { ScriptSource } from './sources.ts';
import { pop } from './stack.ts';
import type { StackPool } from './stack-pool.ts';
import type { LuaState } from './state.ts';
import { traceback } from './traceback.ts';
import { fromLua, type LuaFunction, type LuaThread, type LuaValue } from './values.ts';

const REGISTRY_GLOBALS = 2;
const EMPTY_STACK = 1;
const STRING_TYPE = 4;
const FUNCTION_TYPE = 6;
/** A script's name for what it saves could be of any length. */
const LONGEST_NAME_WATCHED = 1000;

/** What the states of one runtime have in common. */
export interface RuntimeParts {
  meter: Meter;
  memory: MemoryBudget;
  compiler: Compiler;
  jobs: JobQueue;
  stacks: StackPool;
  /** The thread that is in a host function. Calls made from there carry on its count of JS stack in use. */
  caller: Thread | null;
  options: Pick<RuntimeOptions<never>, 'now' | 'onHostError'>;
  nativeFor(hostFunction: HostFunction<never>): Native;
}

/** Decides a call's budget. */
export type CallKind = 'call' | 'load';

interface ProtectedCall {
  body(L: Thread): void;
  failedFrame: CallInfo;
}

/** Fengari forgets where an error happened once it has caught it. */
function noteFailedFrame(L: Thread, call: ProtectedCall): void {
  try {
    call.body(L);
  } catch (error) {
    call.failedFrame = L.ci;
    throw error;
  }
}

/** The inside of a LuaState: a Fengari state, what its libraries keep, and the one way to call into it. */
export class Machine {
  readonly main: Thread = lua.lua_newstate();
  readonly meter: Meter;
  readonly globals: Table;
  /** The `package.loaded` that the state began with, which `require` goes on using. */
  readonly loaded: Table;
  readonly source: ScriptSource;
  readonly footprint: Footprint;
  readonly savedChanges = new SavedChanges();
  closed = false;
  /** Those that the host will resume. */
  coroutines: Map<Thread, Coroutine> | undefined;
  /** The state file, while a script has it open for writing. */
  writer: ScriptWriter | undefined;
  /** The last name that a host library was asked for and did not have. */
  lastMiss: { name: string; explain(name: string): string } | undefined;
  /** What a host function last raised, which a script may have caught. */
  lastHostError: Error | undefined;
  /** To native functions and threads. Tables and Lua functions keep their own. */
  references: WeakMap<object, LuaFunction | LuaThread> | undefined;
  private callsInProgress = 0;

  constructor(
    readonly shared: RuntimeParts,
    readonly state: LuaState<unknown>,
    readonly options: StateOptions<unknown>,
    readonly random: StateRandom,
  ) {
    const { l_G: global } = this.main;
    this.meter = shared.meter;
    this.source = options.source;
    this.globals = ltable.luaH_new(this.main);
    this.loaded = ltable.luaH_new(this.main);
    ltable.luaH_set(global.l_registry.value, REGISTRY_GLOBALS, tableValue(this.globals));
    global.owner = this;
    global.meter = shared.meter;
    this.footprint = new Footprint(this);
    global.onerror = onError;
    global.number2str = numberToText;
    lua.lua_atnativeerror(this.main, onNativeError);
  }

  setMetatables(ofStrings: Table, ofHandles: Table): void {
    this.main.l_G.mt[STRING_TYPE] = ofStrings;
    this.main.l_G.mt[Tag.handle] = ofHandles;
  }

  /** Runs `body` under the meter. Its outcome has whatever `body` leaves on the stack. */
  run(body: (L: Thread) => void, kind: CallKind = 'call'): Outcome {
    if (this.closed) return NOTHING;
    const L = this.main;
    const { top, ci: boundary } = L;
    const metered = kind === 'call' ? this.meter.enter() : this.meter.enterToLoad(this.footprint.roughSize());
    this.footprint.beforeCall();
    const call = { body, failedFrame: boundary };
    let outcome: Outcome | undefined;
    const { nCcalls } = L;
    L.nCcalls = this.shared.caller?.nCcalls ?? 0;
    this.callsInProgress++;
    const ownStack = top === EMPTY_STACK ? this.shared.stacks.lend(L) : undefined;
    try {
      const status = ldo.luaD_pcall(L, noteFailedFrame, call, top, 0);
      outcome =
        status === Status.ok
          ? this.succeed(metered, L, top)
          : this.fail(metered, pop(L), traceback(L, call.failedFrame, boundary));
      return outcome;
    } finally {
      ldo.adjust_top(L, top);
      L.nCcalls = nCcalls;
      this.callsInProgress--;
      if (ownStack) this.shared.stacks.takeBack(L, ownStack);
      this.leave(metered, outcome);
    }
  }

  /** The outcome of a call that returned, taking its results off the stack. */
  succeed(metered: MeteredCall, L: Thread, firstResult: number): Outcome {
    if (this.meter.stop) return this.fail(metered, NIL, '');
    if (L.top === firstResult) return NOTHING;
    const values: LuaValue[] = [];
    for (let slot = firstResult; slot < L.top; slot++) values.push(fromLua(this, L.stack[slot] ?? NIL));
    ldo.adjust_top(L, firstResult);
    return { ok: true, values };
  }

  fail(metered: MeteredCall, error: TValue, frames: string): Outcome {
    if (this.closed) return NOTHING;
    const message = this.meter.stop ? '' : describeError(this, error, frames);
    const { stop } = this.meter;
    const cause =
      this.lastHostError && message.endsWith(this.lastHostError.message) ? this.lastHostError : undefined;
    this.lastHostError = undefined;
    if (!stop) return { ok: false, failure: { message, traceback: frames, ...(cause && { cause }) } };
    return { ok: false, failure: { ...stop, traceback: frames, blamed: this.meter.takeBlame(metered) } };
  }

  leave(metered: MeteredCall, outcome: Outcome | undefined): void {
    this.meter.leave(metered);
    if (this.callsInProgress === 0 && !this.closed) this.footprint.afterCall();
    if (!this.writer || this.callsInProgress > 0) return;
    // C Lua would close a forgotten file when it collected it.
    if (outcome?.ok) this.writer.close();
    else this.writer.abandon();
  }

  /** Where a walk over all that the state holds begins. */
  *roots(): Generator<TValue> {
    yield tableValue(this.globals);
    yield tableValue(this.loaded);
    for (const thread of [this.main, ...(this.coroutines?.keys() ?? [])]) {
      yield new lobject.TValue(Tag.thread, thread);
    }
    for (const type of [STRING_TYPE, FUNCTION_TYPE]) {
      const metatable = this.main.l_G.mt[type];
      if (metatable) yield tableValue(metatable);
    }
    for (const reference of this.options.held?.() ?? []) yield reference.raw;
  }

  global(name: string): TValue {
    return getField(this.globals, name);
  }

  /** Makes assigning to a name such as `quests` or `hero.quests` a change of saved data, and gives its value. */
  watchGlobal(name: Bytes): TValue {
    if (name.length > LONGEST_NAME_WATCHED) return NIL;
    let value = tableValue(this.globals);
    for (const key of name.split('.')) {
      if (value.type !== Tag.table) return NIL;
      this.savedChanges.watchKey(value.value, key);
      value = getField(value.value, key);
    }
    return value;
  }

  close(): void {
    this.closed = true;
    this.footprint.release();
    this.shared.stacks.clear();
    this.coroutines = undefined;
    this.writer?.abandon();
    this.meter.interrupt();
  }
}

import { type Bytes, encodeText, toBuffer } from './bytes.ts';
import { compileText } from './compiler.ts';
import { Coroutine, type SpawnOptions } from './coroutines.ts';
import { Tag, type Thread, type TValue } from './fengari-types.ts';
import { ALL_RESULTS, ldo, ltable, lua } from './fengari.ts';
import { inspect } from './inspect.ts';
import { type LenientSave, saveLeniently } from './saving/lenient.ts';
import { setEnvironment } from './lib/environments.ts';
import type { StateRandom } from './lib/random.ts';
import { writeAssignments } from './lib/serialize.ts';
import { loadFile, loadSaved } from './loader.ts';
import { Machine, type CallKind, type RuntimeParts } from './machine.ts';
import type { StateOptions } from './options.ts';
import type { Failure, Outcome } from './outcome.ts';
import { copyValue, isFunction, tableValue } from './raw.ts';
import { callValue, pop, push, raiseAsIs } from './stack.ts';
import {
  type HostValue,
  type LuaFunction,
  type LuaTable,
  type LuaValue,
  tableReference,
  toLua,
} from './values.ts';

export interface CallOptions {
  /** For loading and saving: a larger budget, which grows with the state and its file. */
  loadOrSave?: boolean;
}

const WORK_PER_ENTRY_WATCHED = 2;
const WORK_PER_BYTE_SAVED = 2;

const kindOf = (options?: CallOptions): CallKind => (options?.loadOrSave ? 'load' : 'call');

export type ConsoleOutcome =
  /** The code stops in mid-statement. Add a line to it and try again. */
  | { status: 'incomplete' }
  /** Each value that the code returned, as plain text. */
  | { status: 'done'; printed: string[] }
  | { status: 'failed'; failure: Failure };

function callWith(L: Thread, callee: TValue, args: readonly HostValue[]): void {
  const base = L.top;
  ldo.luaD_checkstack(L, args.length + 1);
  push(L, callee);
  for (const value of args) push(L, toLua(L.l_G.owner, value));
  ldo.luaD_callnoyield(L, base, ALL_RESULTS);
}

/** One sandboxed Lua state. No method throws for what a script does, and any may be called from a host function. */
export class LuaState<Context> {
  readonly context: Context;
  /** @internal */
  readonly machine: Machine;

  /** @internal Use `runtime.open`. */
  constructor(shared: RuntimeParts, options: StateOptions<Context>, random: StateRandom) {
    this.context = options.context;
    this.machine = new Machine(shared, this, options, random);
  }

  get globals(): LuaTable {
    return tableReference(this.machine, this.machine.globals);
  }

  newTable(): LuaTable {
    return tableReference(this.machine, ltable.luaH_new(this.machine.main));
  }

  get closed(): boolean {
    return this.machine.closed;
  }

  /** Like `dofile`, so the path is such as `../lua/startup.lua`. It has the budget of a load. */
  runFile(path: string, options: { args?: readonly HostValue[]; environment?: LuaTable } = {}): Outcome {
    return this.machine.run((L) => {
      const chunk = loadFile(L, path);
      if (typeof chunk === 'string') return raiseAsIs(L, chunk);
      if (options.environment) setEnvironment(chunk, toLua(this.machine, options.environment));
      callWith(L, chunk, options.args ?? []);
    }, 'load');
  }

  /** Runs source text, whose errors begin `name:line:`. */
  run(code: string, name = 'chunk', options: CallOptions = {}): Outcome {
    return this.machine.run((L) => {
      const chunk = compileText(L, encodeText(code), encodeText(`=${name}`));
      callWith(L, typeof chunk === 'string' ? raiseAsIs(L, chunk) : chunk, []);
    }, kindOf(options));
  }

  /** Runs what someone typed at a console: an expression or statements. */
  evaluate(code: string): ConsoleOutcome {
    let incomplete = false;
    const outcome = this.machine.run((L) => {
      const compile = (text: string) => compileText(L, encodeText(text), '=console');
      const expression = compile(`return ${code.replace(/^\s*=/, '')}`);
      const chunk = typeof expression === 'string' ? compile(code) : expression;
      if (typeof chunk !== 'string') return callWith(L, chunk, []);
      incomplete = chunk.endsWith('<eof>') && !chunk.includes('unfinished string');
      raiseAsIs(L, chunk);
    });
    if (incomplete) return { status: 'incomplete' };
    if (!outcome.ok) return { status: 'failed', failure: outcome.failure };
    const show = (value: LuaValue) => (typeof value === 'string' ? value : this.inspect(value));
    return { status: 'done', printed: outcome.values.map(show) };
  }

  /** Whether a global of that name is a function. Cheaper than building arguments that nothing will receive. */
  defines(name: string): boolean {
    return isFunction(this.machine.global(name));
  }

  /** Nothing if there is no global function of that name. */
  callGlobal(name: string, args: readonly HostValue[] = [], options?: CallOptions): Outcome | undefined {
    const callee = this.machine.global(name);
    if (!isFunction(callee)) return undefined;
    return this.machine.run((L) => callWith(L, callee, args), kindOf(options));
  }

  call(callee: LuaFunction, args: readonly HostValue[] = [], options?: CallOptions): Outcome {
    return this.machine.run((L) => callWith(L, toLua(this.machine, callee), args), kindOf(options));
  }

  /** Runs a function as a coroutine, so that host functions can suspend it. It may end before this returns. */
  spawn(callee: LuaFunction, args: readonly HostValue[] = [], options: SpawnOptions = {}): Coroutine {
    const { machine } = this;
    const body = toLua(machine, callee);
    const coroutine = new Coroutine(machine, newThread(machine.main, body), options);
    if (machine.closed) coroutine.cancel();
    coroutine.wake(args);
    return coroutine;
  }

  /** What the built-in `serialize.save` gives, byte for byte, whichever `serialize` the scripts use. */
  serialize(
    name: string,
    value: HostValue,
  ): { ok: true; text: Uint8Array } | { ok: false; failure: Failure } {
    let text = '';
    const outcome = this.machine.run((L) => {
      text = writeAssignments(
        L,
        encodeText(name),
        toLua(this.machine, value),
        ltable.luaH_new(L),
        this.machine.savedChanges,
      );
    });
    return outcome.ok ? { ok: true, text: toBuffer(text) } : outcome;
  }

  /**
   * Like `serialize`, but it cannot fail, even in a state that is stopped or closed. It leaves out each value that
   * is not plain data, and then the largest until the text fits in `maxBytes`, which defaults to a state file's limit.
   */
  serializeLeniently(name: string, value: HostValue, maxBytes?: number): LenientSave {
    return this.saveLeniently([[encodeText(name), toLua(this.machine, value)]], maxBytes);
  }

  /** Like `serializeLeniently`, for globals as they are now. The names are such as `globalsAssignedBy` gives. */
  serializeGlobals(names: readonly string[], maxBytes?: number): LenientSave {
    const variables = names
      .map(encodeText)
      .map((name) => [name, copyValue(this.machine.watchGlobal(name))] as const);
    return this.saveLeniently(variables, maxBytes);
  }

  private saveLeniently(variables: (readonly [Bytes, TValue])[], maxBytes?: number): LenientSave {
    const { meter, savedChanges } = this.machine;
    const saved = saveLeniently(variables, savedChanges, maxBytes ?? meter.limits.stateFileBytes);
    meter.charge(saved.text.length * WORK_PER_BYTE_SAVED);
    return saved;
  }

  /**
   * Whether saved data has been written to since this was last asked. Saved data is whatever the host has watched or
   * serialized, and whatever a script has given to the `serialize` library in a load or save. A `saving` hook may
   * itself write to it, so ask again after a save.
   */
  takeSavedChanged(): boolean {
    const { savedChanges } = this.machine;
    const { changed } = savedChanges;
    savedChanges.changed = false;
    return changed;
  }

  /** Makes a table saved data, with the tables that are in it now. */
  watch(table: LuaTable): void {
    this.watchValue(toLua(this.machine, table));
  }

  /** Like `watch`, but assigning to the global counts too, whatever it holds. */
  watchGlobal(name: string): void {
    this.watchValue(this.machine.watchGlobal(encodeText(name)));
  }

  private watchValue(value: TValue): void {
    const { meter, savedChanges } = this.machine;
    if (value.type === Tag.table)
      meter.charge(savedChanges.watchDeeply(value.value) * WORK_PER_ENTRY_WATCHED);
  }

  /** Runs saved text in an environment that starts empty, which is the one value of the outcome. */
  loadData(text: Uint8Array, fileName: string, options?: CallOptions): Outcome {
    return this.machine.run((L) => {
      this.machine.meter.allowForStateFile(text.length);
      const chunk = loadSaved(L, { name: fileName, content: text });
      if (typeof chunk === 'string') return raiseAsIs(L, chunk);
      const environment = tableValue(ltable.luaH_new(L));
      setEnvironment(chunk, environment);
      callValue(L, chunk);
      push(L, environment);
    }, kindOf(options));
  }

  /** A value as a person would like to see it, tables included. Plain text of bounded length. */
  inspect(value: HostValue): string {
    return inspect(toLua(this.machine, value));
  }

  /** The bytes that the state holds, leaving out code and libraries that it shares. Walks the whole state. */
  memoryUsed(): number {
    return this.machine.footprint.measure().bytes;
  }

  /** Cancels its coroutines. If it is running, its script goes no further. Later calls do nothing. */
  close(): void {
    this.machine.close();
  }
}

function newThread(main: Thread, body: TValue): Thread {
  const thread = lua.lua_newthread(main);
  pop(main);
  push(thread, body);
  thread.parked = true;
  return thread;
}

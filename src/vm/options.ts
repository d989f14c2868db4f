import type { Compiler } from './compiler.ts';
import type { HostCall, HostFunction, HostResult } from './host-call.ts';
import type { Failure } from './outcome.ts';
import type { ScriptSource } from './sources.ts';
import type { LuaReference } from './values.ts';

const KIB = 1024;
const MIB = 1024 * KIB;

/** Work is counted in units of one simple Lua instruction, so a limit means the same on any machine. */
export interface Limits {
  /** Work for an outermost call, with everything that it sets off. */
  callWork: number;
  /** Work for loading or saving, before what the size of the state and of its file add. */
  loadWork: number;
  /** Work that a background job does in one turn of the event loop. */
  jobSliceWork: number;
  /** Work that a background job may do without once waiting for something. */
  jobWork: number;
  /** How deep calls from the game into Lua may nest. */
  callDepth: number;
  /** Characters that an outermost call may send or log. */
  outputLength: number;
  memoryBytes: number;
  stringBytes: number;
  stateFileBytes: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  callWork: 1_200_000,
  loadWork: 1_500_000,
  jobSliceWork: 150_000,
  jobWork: 1_000_000_000,
  callDepth: 24,
  outputLength: 256 * KIB,
  memoryBytes: 16 * MIB,
  stringBytes: 2 * MIB,
  stateFileBytes: MIB,
};

export function describeSize(bytes: number): string {
  return bytes >= MIB ? `${+(bytes / MIB).toFixed(1)} MiB` : `${Math.ceil(bytes / KIB)} KiB`;
}

/** A global table such as `mud`. States share it until one of them writes to it, and then that one has a copy. */
export interface HostLibrary<Context> {
  members: Readonly<Record<string, HostFunction<Context> | string | number | boolean>>;
  /** It is left out of `package.loaded`, so that `require` still finds a script of the same name. */
  yieldsToFile?: boolean;
  /** Gives a member that differs between states, such as `mud.self`, or `undefined` for nil. */
  lookup?(name: string, call: HostCall<Context>): HostResult;
  /** The error for calling a member that is not there, in place of "attempt to call a nil value". */
  explainMissing?(name: string): string;
}

export interface RuntimeOptions<Context> {
  /** Milliseconds since 1970, for `os.time`, `os.date` and `os.clock`. */
  now(): number;
  /** Each state's random numbers follow from this and the order in which states are opened. */
  seed: number;
  /** One that other runtimes have used, so that the same files need not be compiled again. */
  compiler?: Compiler;
  libraries?: Readonly<Record<string, HostLibrary<Context>>>;
  /** Global functions, which cost a state less than the same ones written in Lua. */
  globals?: Readonly<Record<string, HostFunction<Context>>>;
  limits?: Partial<Limits>;
  /** For all states together, besides the quota of each. The default is a safe share of V8's heap. */
  memoryBudgetBytes?: number;
  /** Calls back on a later turn of the event loop, to run background jobs. The default is `setImmediate`. */
  defer?(callback: () => void): void;
  /** A host function threw something other than ScriptError, which is a bug. The script gets a Lua error. */
  onHostError(error: unknown): void;
}

/** The one file that a state may write. */
export interface StateFile {
  /** As scripts name it, such as `../players/n/Nick.lua`. */
  path: string;
  /** What was last written, or nothing if there is no file yet. */
  read(): Uint8Array | undefined;
  /**
   * Gets the whole new content when the script closes the file, or leaves it open at the end of a call
   * that succeeds. The call can still fail after a `close`, so look at its outcome before storing this.
   */
  write(content: Uint8Array): void;
  /** The file does not compile. A script may ignore that and go on to save over it. */
  onSyntaxError?(message: string): void;
}

export interface StateOptions<Context> {
  /** Given to host functions. Scripts can neither see nor change it. */
  context: Context;
  source: ScriptSource;
  stateFile?: StateFile;
  /** One message from `print` or `io.write` (stdout), or `io.stderr`, without a final newline. Plain text. */
  log(text: string, stream: 'stdout' | 'stderr'): void;
  /** A failure in a coroutine that the host resumed and that has no `onEnd`. */
  onFailure(failure: Failure): void;
  /** The functions and tables that the host keeps for this state, so that they count against its quota. */
  held?(): Iterable<LuaReference>;
}

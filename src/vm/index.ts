/**
 * Sandboxed, metered Lua that knows nothing of the game. docs/lua-runtime.md describes it from the script's side.
 *
 *     const runtime = new LuaRuntime<Character>({
 *       now, seed, onHostError,
 *       libraries: { mud: { members: { level: (call) => call.context.level } } },
 *     });
 *     const state = runtime.open({ context: character, source, stateFile, log, onFailure });
 *     state.runFile('../lua/startup.lua');
 *     state.callGlobal('reconnected', [character.name], { loadOrSave: true });
 */
export type { SpawnOptions, Suspension } from './coroutines.ts';
export { Handle, HandleType } from './handles.ts';
export { type HostCall, type HostFunction, type HostResult, results } from './host-call.ts';
export { globalsAssignedBy, type LenientSave } from './saving/lenient.ts';
export { isIdentifier } from './literals.ts';
export {
  DEFAULT_LIMITS,
  type HostLibrary,
  type RuntimeOptions,
  type StateFile,
  type StateOptions,
} from './options.ts';
export { Compiler } from './compiler.ts';
export { type Failure, type Outcome, ScriptError } from './outcome.ts';
export { LuaRuntime } from './runtime.ts';
export { FolderSource, type ScriptFile, ScriptFolder, type ScriptSource } from './sources.ts';
export type { CallOptions, LuaState } from './state.ts';
export {
  type HostValue,
  type LuaData,
  LuaFunction,
  LuaReference,
  LuaTable,
  type LuaValue,
  toPlain,
  typeName,
} from './values.ts';
export { warmUp } from './warm-up.ts';

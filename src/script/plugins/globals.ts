import { GAME_FOLDER } from '../../lua-files/files.ts';
import { type HostFunction, LuaTable, type LuaValue } from '../../vm/index.ts';
import { Call, type Context, raise } from '../door/call.ts';
import type { Script } from '../states/script.ts';
import type { Plugin } from './finding.ts';

const WORK_PER_SEARCH = 3000;

/** The globals of one plug-in in one state. It reads the state's, writes its own, and has its own `require`. */
export function newGlobals(script: Script, plugin: Plugin): LuaTable {
  const globals = script.state.newTable();
  globals.setMetatable({ __index: script.state.globals });
  globals.set('require', privateRequire(script, plugin, globals));
  return globals;
}

function privateRequire(script: Script, plugin: Plugin, environment: LuaTable): HostFunction<Context> {
  // Kept among the plug-in's globals, so that what it holds counts against the state's quota.
  let modules: LuaTable | undefined;
  const loading: string[] = [];

  function runPrivately(name: string, path: string): LuaValue {
    if (loading.includes(name)) raise(`module '${name}' requires itself, directly or through others`);
    loading.push(name);
    try {
      return script.resultsOf(script.state.runFile(`../lua/${path}`, { environment, args: [name] }))[0];
    } finally {
      loading.pop();
    }
  }

  return (call, [name]) => {
    if (typeof name !== 'string') raise("bad argument #1 to 'require' (string expected)");
    if (!modules) environment.set('_LOADED', (modules = script.state.newTable()));
    const known = modules.get(name);
    if (known !== undefined) return known;
    call.charge(WORK_PER_SEARCH);
    const path = privatePath(script, plugin, name);
    const result = path ? runPrivately(name, path) : requireShared(new Call(call), name);
    const module = result ?? sharedModule(script, name) ?? true;
    modules.set(name, module);
    return module;
  };
}

/** A plug-in has its own copy of what is in its folder, and of a module of the game that the state has not loaded. */
function privatePath(script: Script, { folder }: Plugin, name: string): string | undefined {
  const stem = name.replaceAll('.', '/');
  const paths = [`${stem}.lua`, `${stem}/init.lua`];
  const inFolder =
    folder && paths.map((path) => `${folder}/${path}`).find((path) => script.source.read(path));
  const isGameFile = (path: string) => script.source.read(path)?.name.startsWith(GAME_FOLDER);
  return inFolder ?? (sharedModule(script, name) ? undefined : paths.find(isGameFile));
}

function sharedModule({ state }: Script, name: string): LuaValue {
  const field = (table: LuaValue, key: string) => (table instanceof LuaTable ? table.get(key) : undefined);
  return field(field(state.globals.get('package'), 'loaded'), name);
}

/** What a shared library sets up belongs to the main script, since it must outlast whichever plug-in asked first. */
function requireShared(call: Call, name: string): LuaValue {
  const { script } = call;
  const activity = call.continuation(script.main.routine('require'));
  return script.resultsOf(script.attempt(activity, () => script.state.callGlobal('require', [name])))[0];
}

/** Loads Fengari piece by piece. Its main entry would also load the debug, io and os libraries, which we never want. */
import { createRequire } from 'node:module';
import toFastProperties from 'to-fast-properties';
import type * as F from './fengari-types.ts';

const load = createRequire(import.meta.url);

// First, because the modules import each other in a circle that only unwinds from here.
export const lua: F.LuaModule = load('fengari/src/lua.js');
export const lauxlib: F.AuxModule = load('fengari/src/lauxlib.js');
export const ldo: F.CallModule = load('fengari/src/ldo.js');
export const lfunc: F.FunctionModule = load('fengari/src/lfunc.js');
export const lobject: F.ObjectModule = load('fengari/src/lobject.js');
export const ltable: F.TableModule = load('fengari/src/ltable.js');
export const lvm: F.VmModule = load('fengari/src/lvm.js');
export const llimits: F.MeteringModule = load('fengari/src/llimits.js');
export const luaconf: F.ConfigModule = load('fengari/src/luaconf.js');
export const lstring: { TString: new (L: F.Thread | null, bytes: string) => F.TString } =
  load('fengari/src/lstring.js');

// The circle leaves these two as dictionaries, so V8 would inline no call to them.
toFastProperties(lobject);
toFastProperties(load('fengari/src/lapi.js'));

export const STOCK_LIBRARIES = {
  base: load('fengari/src/lbaselib.js').luaopen_base,
  coroutine: load('fengari/src/lcorolib.js').luaopen_coroutine,
  math: load('fengari/src/lmathlib.js').luaopen_math,
  string: load('fengari/src/lstrlib.js').luaopen_string,
  table: load('fengari/src/ltablib.js').luaopen_table,
  utf8: load('fengari/src/lutf8lib.js').luaopen_utf8,
} satisfies Record<string, F.Native>;

export const Status = { ok: 0, yielded: 1, failed: 2 } as const;
export const ALL_RESULTS = -1;

/** The parts of Fengari that we use, as patches/ leaves them. Names are Fengari's. */
import type { Machine } from './machine.ts';
import type { Meter } from './meter.ts';

export const Tag = {
  nil: 0,
  boolean: 1,
  handle: 2,
  float: 3,
  integer: 19,
  string: 20,
  table: 5,
  closure: 6,
  native: 22,
  nativeClosure: 38,
  thread: 8,
} as const;

/** A function that Lua can call. It pushes its results and returns how many there are. */
export type Native = (L: Thread) => number;

interface Payloads {
  nil: null;
  boolean: boolean;
  handle: object;
  float: number;
  integer: number;
  string: TString;
  table: Table;
  closure: LClosure;
  native: Native;
  nativeClosure: CClosure;
  thread: Thread;
}

export type TValue = { [K in keyof Payloads]: { type: (typeof Tag)[K]; value: Payloads[K] } }[keyof Payloads];

export interface TString {
  /** The bytes, one to a character. */
  hash: string;
  realstring: Uint8Array | null;
  getstr(): Uint8Array;
}

/** What a table files a key under: the key's payload, or a string's bytes. */
export type Hash = Exclude<TValue['value'], null> | string;

/** A copy of a table's value, with its key. `n` is the next, so long as the table gains no key. */
export type Entry = TValue & { keytype: TValue['type']; hash: Hash; readonly n: Entry | undefined };

/** Where a table's fields are. Most are shared by many tables. */
export interface Layout {
  /** With keys that have been removed. */
  count: number;
  /** Large keys that were removed since the table last gained one, which a traversal may still be at. */
  removedStrings: Map<string, number> | null;
  removedObjects: WeakMap<object, number> | null;
}

export interface Watcher {
  onwrite(key: Hash, old: TValue | undefined, value: TValue): void;
}

export interface Table {
  size: number;
  /** The first entry. */
  readonly f: Entry | undefined;
  layout: Layout;
  /** The type and payload of each field, in turn. The type of one that was removed is nil. */
  slots: unknown[];
  /** Likewise for the list. */
  items: unknown[];
  readonly shared: boolean;
  watcher: Watcher | undefined;
  /** The host's view of it, once it has one. */
  reference: unknown;
  metatable: Table | null;
}

export interface Proto {
  source: TString;
  linedefined: number;
  lastlinedefined: number;
  numparams: number;
  is_vararg: boolean | number;
  code: { opcode: number }[];
  lineinfo: number[];
  k: TValue[];
  p: Proto[];
  upvalues: { name: TString | null }[];
}

export interface LClosure {
  p: Proto;
  readonly nupvalues: number;
  reference: unknown;
  getupval(index: number): TValue;
  setupval(index: number, cell: TValue): void;
}

export interface CClosure {
  f: Native;
  upvalue: TValue[];
}

export interface CallInfo {
  func: TValue | undefined;
  funcOff: number;
  extra: number;
  previous: CallInfo | null;
  next: CallInfo | null;
  l_savedpc: number;
}

export interface Thread {
  stack: (TValue | undefined)[];
  /** A little short of the stack's length. */
  stack_last: number;
  top: number;
  ci: CallInfo;
  status: number;
  /** How many calls in progress forbid a yield. */
  nny: number;
  /** How many calls in progress use the JS stack. */
  nCcalls: number;
  parked: boolean;
  l_G: {
    owner: Machine;
    meter: Meter;
    headroom: number;
    l_registry: { value: Table };
    mt: (Table | null | undefined)[];
    onerror: (L: Thread) => void;
    number2str: (value: number) => string;
  };
}

export interface DebugRecord {
  i_ci: CallInfo;
  name?: Uint8Array | null;
  namewhat?: Uint8Array;
}

type Continuation = (L: Thread) => number;

export interface LuaModule {
  lua_newstate(): Thread;
  lua_newthread(L: Thread): Thread;
  lua_atnativeerror(L: Thread, handler: Native): void;
  lua_call(L: Thread, args: number, results: number): void;
  lua_callk(L: Thread, args: number, results: number, context: 0, next: Continuation): void;
  lua_error(L: Thread): never;
  lua_getinfo(L: Thread, what: string, record: DebugRecord): number;
  lua_geti(L: Thread, index: number, key: number): number;
  lua_resume(L: Thread, from: Thread | null, args: number): number;
  lua_settop(L: Thread, index: number): void;
  lua_yield(L: Thread, results: number): never;
}

export interface AuxModule {
  luaL_argerror(L: Thread, index: number, message: Uint8Array): never;
  luaL_checkany(L: Thread, index: number): void;
  luaL_checkinteger(L: Thread, index: number): number;
  luaL_checknumber(L: Thread, index: number): number;
  luaL_checkstack(L: Thread, slots: number, message: string): void;
  luaL_len(L: Thread, index: number): number;
  luaL_loadbufferx(L: Thread, code: Uint8Array, size: number, name: Uint8Array, mode: 't'): number;
  luaL_tolstring(L: Thread, index: number): Uint8Array;
  luaL_optinteger(L: Thread, index: number, fallback: number): number;
}

export interface CallModule {
  adjust_top(L: Thread, top: number): void;
  luaD_callnoyield(L: Thread, func: number, results: number): void;
  luaD_checkstack(L: Thread, slots: number): void;
  luaD_pcall<Data>(
    L: Thread,
    body: (L: Thread, data: Data) => void,
    data: Data,
    top: number,
    handler: 0,
  ): number;
  luaD_throw(L: Thread, status: number): never;
}

export interface FunctionModule {
  /** Parts the slots from `level` up from any closures that have them as upvalues. */
  luaF_close(L: Thread, level: number): void;
}

export interface ObjectModule {
  TValue: new (type: TValue['type'], value: TValue['value']) => TValue;
  LClosure: new (L: Thread, upvalues: number) => LClosure;
  CClosure: new (L: Thread, native: Native, upvalues: number) => CClosure;
  pushobj2s(L: Thread, value: TValue): void;
  luaO_chunkid(source: Uint8Array, length: number): Uint8Array;
}

export interface TableModule {
  luaH_new(L: Thread, roomForItems?: number, roomForFields?: number): Table;
  luaH_share(L: Thread, original: Table): Table;
  /** Gives a copy. */
  luaH_find(table: Table, hash: Hash): TValue | undefined;
  luaH_set(table: Table, hash: Hash, value: TValue): void;
  /** For filling a new table, with a key that it has never had. */
  luaH_add(table: Table, hash: Hash, type: TValue['type'], value: unknown): void;
  luaH_getn(table: Table): number;
}

export interface VmModule {
  luaV_gettable(L: Thread, table: TValue, key: TValue, resultSlot: number): void;
  luaV_lessthan(L: Thread, a: TValue, b: TValue): 0 | 1;
  settable(L: Thread, table: TValue, key: TValue, value: TValue): void;
  strtonumber(text: TString): TValue | false;
  tonumber(value: TValue): number | false;
}

export interface ConfigModule {
  frexp(value: number): [mantissa: number, exponent: number];
  ldexp(mantissa: number, exponent: number): number;
}

export interface MeteringModule {
  /** What Fengari takes from a state's headroom for each. */
  BYTES: Readonly<Record<'table' | 'entry' | 'closure' | 'upvalue' | 'string' | 'thread', number>>;
  /** The meter's `left` goes no lower, so that V8 can keep it as a small integer. */
  MOST_OWED: number;
  luai_charge(L: Thread, work: number): void;
  luai_chargestring(L: Thread, length: number): void;
}

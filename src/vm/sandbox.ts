/** The globals of a new state. Only what is named here, or in lib/, is within a script's reach. */
import { encodeText } from './bytes.ts';
import { type Native, type Table, Tag, type TValue } from './fengari-types.ts';
import { ltable, lua, STOCK_LIBRARIES } from './fengari.ts';
import { type HostFunction, toNative } from './host-call.ts';
import { BASE } from './lib/base.ts';
import { BIT } from './lib/bit.ts';
import { DEBUG } from './lib/debug.ts';
import { ENVIRONMENTS } from './lib/environments.ts';
import { handleMetatable } from './lib/handle-metatable.ts';
import { ioLibrary } from './lib/io.ts';
import { MATH } from './lib/math.ts';
import { MODULES, newPackageTable } from './lib/modules.ts';
import { osLibrary } from './lib/os.ts';
import { MT, RANDOM } from './lib/random.ts';
import { sort } from './lib/sort.ts';
import { STRING } from './lib/string.ts';
import { TABLE } from './lib/table.ts';
import type { Machine } from './machine.ts';
import type { HostLibrary, RuntimeOptions } from './options.ts';
import * as raw from './raw.ts';
import { pop } from './stack.ts';

type Members = Record<string, TValue | Native>;

/** What we take from Fengari's own libraries. */
const ALLOWED = {
  base: 'assert error getmetatable ipairs next pairs pcall rawequal rawget rawlen rawset select setmetatable xpcall _VERSION',
  coroutine: 'create isyieldable resume running status wrap yield',
  math: 'abs acos asin atan ceil cos deg exp floor fmod huge log maxinteger mininteger modf pi rad sin sqrt tan tointeger type ult',
  string: 'pack packsize unpack',
  table: 'insert move remove unpack',
  utf8: 'char charpattern codepoint codes len offset',
};

function stock(library: keyof typeof ALLOWED): Record<string, TValue> {
  const L = lua.lua_newstate();
  STOCK_LIBRARIES[library](L);
  const opened = pop(L);
  if (opened.type !== Tag.table) throw new Error(`Fengari's ${library} library did not open.`);
  return Object.fromEntries(
    ALLOWED[library].split(' ').map((name) => [name, raw.getField(opened.value, name)]),
  );
}

function hostMembers(members: HostLibrary<never>['members']): Members {
  const convert = (member: HostLibrary<never>['members'][string]) => {
    if (typeof member === 'function') return toNative(member);
    if (typeof member === 'string') return raw.stringValue(encodeText(member));
    return typeof member === 'number' ? raw.numberValue(member) : raw.booleanValue(member);
  };
  return Object.fromEntries(
    Object.entries(members).map(([name, member]) => [encodeText(name), convert(member)]),
  );
}

function missingMember(library: HostLibrary<never>): HostFunction<never> {
  return (call, [, name]) => {
    if (typeof name !== 'string') return undefined;
    const found = library.lookup?.(name, call);
    const explain = library.explainMissing?.bind(library);
    if (found === undefined && explain) call.state.machine.lastMiss = { name, explain };
    return found;
  };
}

export class Sandbox {
  private readonly scratchState = lua.lua_newstate();
  private readonly globals: Table;
  private readonly libraries = new Map<string, Table>();
  private readonly notModules = new Set<string>();
  private readonly handleMetatable = raw.tableOf(this.scratchState, handleMetatable());

  constructor(options: RuntimeOptions<never>) {
    const table = stock('table');
    const math = stock('math');
    this.globals = raw.tableOf(this.scratchState, {
      ...stock('base'),
      ...BASE,
      ...ENVIRONMENTS,
      ...MODULES,
      unpack: table.unpack ?? raw.NIL,
      ...hostMembers(options.globals ?? {}),
    });
    this.add('bit', BIT);
    this.add('coroutine', stock('coroutine'));
    this.add('io', ioLibrary());
    this.add('math', { ...math, ...MATH, ...RANDOM, mod: math.fmod ?? raw.NIL });
    this.add('mt', MT);
    this.add('os', osLibrary(options.now));
    this.add('string', { ...stock('string'), ...STRING });
    this.add('table', { ...table, ...TABLE, sort });
    this.add('utf8', stock('utf8'));
    this.add('debug', DEBUG);
    for (const [name, library] of Object.entries(options.libraries ?? {})) {
      const added = this.add(name, hostMembers(library.members));
      if (library.yieldsToFile) this.notModules.add(name);
      if (!library.lookup && !library.explainMissing) continue;
      added.metatable = raw.tableOf(this.scratchState, { __index: toNative(missingMember(library)) });
    }
  }

  private add(name: string, members: Members): Table {
    const library = raw.tableOf(this.scratchState, members);
    this.libraries.set(name, library);
    return library;
  }

  install(machine: Machine): void {
    const { main: L, globals, loaded } = machine;
    const provide = (name: string, table: Table) => {
      ltable.luaH_add(globals, name, Tag.table, table);
      if (!this.notModules.has(name)) ltable.luaH_add(loaded, name, Tag.table, table);
    };
    for (let entry = this.globals.f; entry; entry = entry.n) {
      ltable.luaH_add(globals, entry.hash, entry.type, entry.value);
    }
    const stringMetatable = ltable.luaH_new(L);
    for (const [name, original] of this.libraries) {
      const library = ltable.luaH_share(L, original);
      if (original.metatable) library.metatable = ltable.luaH_share(L, original.metatable);
      if (name === 'string') raw.setField(stringMetatable, '__index', raw.tableValue(library));
      provide(name, library);
    }
    provide('package', newPackageTable(L));
    provide('_G', globals);
    machine.setMetatables(stringMetatable, this.handleMetatable);
  }
}

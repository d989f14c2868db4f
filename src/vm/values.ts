/** Lua values as the host sees them, and the conversions both ways. Strings are UTF-8 text. */
import { decodeText, encodeText, fromBuffer } from './bytes.ts';
import { type Hash, type Table, Tag, type TValue } from './fengari-types.ts';
import { lobject, ltable } from './fengari.ts';
import { Handle } from './handles.ts';
import type { HostFunction } from './host-call.ts';
import type { Machine } from './machine.ts';
import { ScriptError } from './outcome.ts';
import * as raw from './raw.ts';
import { chunkName } from './traceback.ts';

/** What comes out of Lua. `undefined` is nil. */
export type LuaValue = undefined | boolean | number | string | Handle | LuaTable | LuaFunction | LuaThread;

/** A copy of plain Lua data that belongs to no state. */
export type LuaData = boolean | number | string | Map<boolean | number | string, LuaData>;

/** What can go into Lua. An array, Map or plain object becomes a fresh table; `null` is nil too. */
export type HostValue =
  | LuaValue
  | null
  | Uint8Array
  | HostFunction<never>
  | readonly HostValue[]
  | ReadonlyMap<boolean | number | string, HostValue>
  | { readonly [key: string]: HostValue };

const DEEPEST_DATA = 100;
const MOST_DATA_ENTRIES = 50_000;
const MOST_DATA_TEXT = 32 * 1024 * 1024;
const WORK_PER_ENTRY = 6;
const WORK_PER_REFERENCE = 20;

interface DataOptions {
  /** Stands in for each function. */
  forFunctions?: string;
  /** Characters in all its strings and keys. */
  mostText?: number;
}

/** Something that lives in one state, and can be passed back only to that state. The same thing is always `===`. */
export abstract class LuaReference {
  constructor(
    /** @internal */ readonly machine: Machine,
    /** @internal */ readonly raw: TValue,
  ) {
    machine.meter.charge(WORK_PER_REFERENCE);
  }
}

export class LuaThread extends LuaReference {
  readonly type = 'thread';
}

/** Call it with `state.call` or `state.spawn`. */
export class LuaFunction extends LuaReference {
  readonly type = 'function';

  /** Where it was defined, such as `../lua/tasks.lua`. Nothing for a built-in function. */
  get source(): { file: string; line: number } | undefined {
    if (this.raw.type !== Tag.closure) return undefined;
    return { file: chunkName(this.raw.value.p), line: this.raw.value.p.linedefined };
  }
}

/** A live view of a table. It ignores metatables, so using it never runs a script. */
export class LuaTable extends LuaReference {
  readonly type = 'table';

  constructor(
    machine: Machine,
    private readonly table: Table,
  ) {
    super(machine, raw.tableValue(table));
  }

  get(key: string | number): LuaValue {
    return fromLua(this.machine, raw.getField(this.table, typeof key === 'string' ? encodeText(key) : key));
  }

  set(key: string | number | boolean, value: HostValue): void {
    raw.setEntry(this.table, toLua(this.machine, key), toLua(this.machine, value));
    this.machine.main.l_G.headroom -= raw.ENTRY_BYTES;
  }

  /** Anything but a table removes the metatable. */
  setMetatable(value: HostValue): void {
    const metatable = toLua(this.machine, value);
    this.table.metatable = metatable.type === Tag.table ? metatable.value : null;
  }

  /** The values at 1, 2, 3 and so on, up to the first nil. */
  list(): LuaValue[] {
    const values: LuaValue[] = [];
    for (let value = this.get(1); value !== undefined; value = this.get(values.length + 1))
      values.push(value);
    this.machine.meter.charge(values.length * WORK_PER_ENTRY);
    return values;
  }

  /** In the order of `pairs`. */
  entries(): [key: LuaValue, value: LuaValue][] {
    this.machine.meter.charge(this.table.size * WORK_PER_ENTRY * 2);
    return Array.from(raw.entriesOf(this.table), (entry) => [
      fromLua(this.machine, raw.keyOf(entry)),
      fromLua(this.machine, entry),
    ]);
  }

  /** A deep copy. Throws a ScriptError for a cycle, and for what is not plain data, such as a function with no stand-in. */
  toData({ forFunctions, mostText = MOST_DATA_TEXT }: DataOptions = {}): Map<
    boolean | number | string,
    LuaData
  > {
    let entriesLeft = MOST_DATA_ENTRIES;
    let textLeft = mostText;
    const plain = (value: LuaValue) => {
      if (typeof value === 'string' && (textLeft -= value.length) < 0)
        throw new ScriptError(`table has more than ${mostText} characters of text`);
      if (typeof value !== 'object' && value !== undefined) return value;
      if (value instanceof LuaFunction && forFunctions !== undefined) return forFunctions;
      throw new ScriptError(`plain data expected, got a table with a ${typeName(value)} in it`);
    };
    const copy = (source: LuaTable, depth: number): Map<boolean | number | string, LuaData> => {
      if (depth > DEEPEST_DATA) throw new ScriptError('table contains itself or is nested too deeply');
      entriesLeft -= source.table.size;
      if (entriesLeft < 0) throw new ScriptError(`table has more than ${MOST_DATA_ENTRIES} entries`);
      const copyOf = (value: LuaValue) => (value instanceof LuaTable ? copy(value, depth + 1) : plain(value));
      const { machine, table } = source;
      machine.meter.charge(table.size * WORK_PER_ENTRY * 2);
      // One at a time, since a long string costs nothing to repeat in Lua, and is copied each time here.
      return new Map(
        Array.from(raw.entriesOf(table), (entry) => [
          plain(fromLua(machine, raw.keyOf(entry))),
          copyOf(fromLua(machine, entry)),
        ]),
      );
    };
    return copy(this, 1);
  }
}

/** What Lua's `type` gives. */
export function typeName(value: LuaValue): string {
  if (value === undefined) return 'nil';
  if (value instanceof Handle) return 'userdata';
  return typeof value === 'object' ? value.type : typeof value;
}

export function fromLua(machine: Machine, value: TValue): LuaValue {
  switch (value.type) {
    case Tag.nil:
      return undefined;
    case Tag.boolean:
    case Tag.integer:
    case Tag.float:
      return value.value;
    case Tag.string:
      machine.meter.charge(value.value.hash.length >> 3);
      return decodeText(value.value.hash);
    case Tag.handle:
      return value.value instanceof Handle ? value.value : undefined;
    case Tag.table:
      return tableReference(machine, value.value);
    case Tag.closure:
      if (value.value.reference instanceof LuaFunction) return value.value.reference;
      return (value.value.reference = new LuaFunction(machine, raw.copyValue(value)));
    default: {
      const references = (machine.references ??= new WeakMap());
      const Reference = value.type === Tag.thread ? LuaThread : LuaFunction;
      const reference = references.get(value.value) ?? new Reference(machine, raw.copyValue(value));
      references.set(value.value, reference);
      return reference;
    }
  }
}

export function tableReference(machine: Machine, table: Table): LuaTable {
  return table.reference instanceof LuaTable
    ? table.reference
    : (table.reference = new LuaTable(machine, table));
}

export function toLua(machine: Machine, value: HostValue): TValue {
  if (typeof value === 'number') return raw.numberValue(value);
  if (typeof value === 'string') return raw.stringValue(encodeText(value), machine.main);
  if (typeof value === 'boolean') return raw.booleanValue(value);
  if (value === undefined || value === null) return raw.NIL;
  if (typeof value === 'function') return raw.nativeValue(machine.shared.nativeFor(value));
  if (value instanceof Handle) return new lobject.TValue(Tag.handle, value);
  if (value instanceof Uint8Array) return raw.stringValue(fromBuffer(value), machine.main);
  if (value instanceof LuaReference) {
    if (value.machine === machine) return value.raw;
    throw new ScriptError(`a ${raw.typeNameOf(value.raw)} cannot be passed from one Lua state to another`);
  }
  return raw.tableValue(newTable(machine, value));
}

function add(machine: Machine, table: Table, key: Hash, field: HostValue): void {
  const { type, value } = toLua(machine, field);
  if (type !== Tag.nil) ltable.luaH_add(table, key, type, value);
}

function newTable(machine: Machine, source: object): Table {
  let table: Table;
  if (Array.isArray(source)) {
    table = ltable.luaH_new(machine.main, source.length);
    source.forEach((item, offset) => add(machine, table, offset + 1, item));
  } else if (source instanceof Map) {
    const isList = source.has(1);
    table = ltable.luaH_new(machine.main, isList ? source.size : 0, isList ? 0 : source.size);
    for (const [key, field] of source) add(machine, table, raw.hashOf(toLua(machine, key)), field);
  } else {
    const fields = Object.entries(source);
    table = ltable.luaH_new(machine.main, 0, fields.length);
    for (const [key, field] of fields) add(machine, table, encodeText(key), field);
  }
  machine.meter.charge(table.size * WORK_PER_ENTRY);
  machine.main.l_G.headroom -= table.size * raw.ENTRY_BYTES;
  return table;
}

/** A table with the keys 1 to n, or none, becomes an array. */
export function toPlain(data: LuaData): unknown {
  if (!(data instanceof Map)) return data;
  const elements = Array.from({ length: data.size }, (_, index) => data.get(index + 1));
  if (elements.every((element) => element !== undefined)) return elements.map(toPlain);
  return Object.fromEntries(Array.from(data, ([key, field]) => [key, toPlain(field)]));
}

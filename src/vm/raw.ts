/** Fengari's values and tables, made and read directly. Nothing here runs a metamethod or raises an error. */
import type { Bytes } from './bytes.ts';
import {
  type Entry,
  type Hash,
  type Native,
  type Table,
  Tag,
  type Thread,
  type TValue,
} from './fengari-types.ts';
import { llimits, lobject, lstring, ltable } from './fengari.ts';

/** Of an entry in a table that has an index. */
export const ENTRY_BYTES = llimits.BYTES.entry;

export const NIL = Object.freeze(new lobject.TValue(Tag.nil, null));

export const booleanValue = (value: boolean): TValue => new lobject.TValue(Tag.boolean, value);
export const tableValue = (table: Table): TValue => new lobject.TValue(Tag.table, table);
export const nativeValue = (native: Native): TValue => new lobject.TValue(Tag.native, native);
export const copyValue = ({ type, value }: TValue): TValue => new lobject.TValue(type, value);

export function numberValue(value: number): TValue {
  return Number.isSafeInteger(value)
    ? new lobject.TValue(Tag.integer, value + 0)
    : new lobject.TValue(Tag.float, value);
}

/** With a thread, the string counts towards that state's memory. */
export function stringValue(bytes: Bytes, L: Thread | null = null): TValue {
  return new lobject.TValue(Tag.string, new lstring.TString(L, bytes));
}

/** A native function with Lua values of its own, where the memory quota can see them. */
export function nativeClosure(L: Thread, native: Native, upvalues: TValue[]): TValue {
  const closure = new lobject.CClosure(L, native, upvalues.length);
  closure.upvalue = upvalues;
  L.l_G.headroom -= 300;
  return new lobject.TValue(Tag.nativeClosure, closure);
}

export function isTruthy(value: TValue): boolean {
  return value.type !== Tag.nil && value.value !== false;
}

export function isFunction({ type }: TValue): boolean {
  return type === Tag.closure || type === Tag.native || type === Tag.nativeClosure;
}

export function isNumber(value: TValue): value is TValue & { value: number } {
  return value.type === Tag.integer || value.type === Tag.float;
}

const TYPE_NAMES = [
  'nil',
  'boolean',
  'userdata',
  'number',
  'string',
  'table',
  'function',
  'userdata',
  'thread',
];

/** One number for all kinds of number, and one for all kinds of function. */
export const basicType = (value: TValue): number => value.type & 0x0f;

export function typeNameOf(value: TValue): string {
  return TYPE_NAMES[basicType(value)] ?? 'userdata';
}

export function getField(table: Table, key: Hash): TValue {
  return ltable.luaH_find(table, key) ?? NIL;
}

export function setField(table: Table, key: Bytes, value: TValue): void {
  ltable.luaH_set(table, key, value);
}

export function setEntry(table: Table, key: TValue, value: TValue): void {
  ltable.luaH_set(table, hashOf(key), value);
}

export function hashOf(key: TValue): Hash {
  return key.type === Tag.string ? key.value.hash : (key.value ?? NaN);
}

export function keyOf({ keytype, hash }: Entry): TValue {
  return typeof hash === 'string' ? stringValue(hash) : new lobject.TValue(keytype, hash);
}

export function* entriesOf(table: Table): Generator<Entry> {
  for (let entry = table.f; entry; entry = entry.n) yield entry;
}

export function metafield(value: TValue, name: string): TValue {
  return value.type === Tag.table && value.value.metatable ? getField(value.value.metatable, name) : NIL;
}

export function tableOf(L: Thread, fields: Record<string, TValue | Native>): Table {
  const table = ltable.luaH_new(L);
  for (const [name, field] of Object.entries(fields)) {
    setField(table, name, typeof field === 'function' ? nativeValue(field) : field);
  }
  return table;
}

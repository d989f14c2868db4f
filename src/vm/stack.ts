/** Arguments, results and errors of native functions. Arguments count from 1. */
import { type Bytes, decodeText, encodeText, toBuffer } from './bytes.ts';
import { type Table, Tag, type Thread, type TValue } from './fengari-types.ts';
import { lauxlib, ldo, llimits, lobject, lua, lvm } from './fengari.ts';
import { numberToText } from './number-format.ts';
import { isFunction, isNumber, isTruthy, NIL, numberValue, stringValue, typeNameOf } from './raw.ts';
import { currentPosition } from './traceback.ts';

const WORK_TO_WRITE_INTEGER = 4;
const WORK_TO_WRITE_FLOAT = 200;

export function argumentCount(L: Thread): number {
  return L.top - L.ci.funcOff - 1;
}

export function argument(L: Thread, index: number): TValue {
  const slot = L.ci.funcOff + index;
  return (slot < L.top && L.stack[slot]) || NIL;
}

export function isAbsent(L: Thread, index: number): boolean {
  return argument(L, index).type === Tag.nil;
}

/** Pushes a copy, since Fengari writes to stack slots in place. Returns 1, for `return push(...)`. */
export function push(L: Thread, value: TValue): 1 {
  lobject.pushobj2s(L, value);
  return 1;
}

export function pushAll(L: Thread, values: readonly TValue[]): number {
  ldo.luaD_checkstack(L, values.length);
  for (const value of values) push(L, value);
  return values.length;
}

export function pushNumber(L: Thread, value: number): 1 {
  return push(L, numberValue(value));
}

export function pushBytes(L: Thread, bytes: Bytes): 1 {
  llimits.luai_chargestring(L, bytes.length);
  return push(L, stringValue(bytes, L));
}

/** The `nil, message` with which library functions report a failure that is not an error. */
export function pushRefusal(L: Thread, message: string): 2 {
  push(L, NIL);
  pushBytes(L, encodeText(message));
  return 2;
}

export function pop(L: Thread): TValue {
  const value = L.stack[--L.top] ?? NIL;
  L.stack[L.top] = undefined;
  return value;
}

/** Like `isTruthy(pop(L))`, but leaves the slot to be used again. */
export function popTruth(L: Thread): boolean {
  return isTruthy(L.stack[--L.top] ?? NIL);
}

/** Fengari keeps the slots and frames of finished calls to use again, and with them whatever they last held. */
export function dropSpares(L: Thread): void {
  L.stack.fill(undefined, L.top);
  L.ci.next = null;
}

/** Calls a Lua function from a native one, for its first result. */
export function callValue(L: Thread, callee: TValue, ...args: TValue[]): TValue {
  const base = L.top;
  pushAll(L, [callee, ...args]);
  ldo.luaD_callnoyield(L, base, 1);
  return pop(L);
}

/** `table[key]`, with metamethods. */
export function index(L: Thread, table: TValue, key: TValue): TValue {
  push(L, NIL);
  lvm.luaV_gettable(L, table, key, L.top - 1);
  return pop(L);
}

export function raise(L: Thread, message: string): never {
  return raiseAsIs(L, currentPosition(L.ci) + message);
}

export function raiseAsIs(L: Thread, message: string): never {
  push(L, stringValue(encodeText(message), L));
  return lua.lua_error(L);
}

export function badArgument(L: Thread, index: number, problem: string): never {
  return lauxlib.luaL_argerror(L, index, toBuffer(encodeText(problem)));
}

export function wrongType(L: Thread, index: number, expected: string): never {
  const got = index > argumentCount(L) ? 'no value' : typeNameOf(argument(L, index));
  return badArgument(L, index, `${expected} expected, got ${got}`);
}

/** A string, or a number written as one. */
export function asBytes(L: Thread, value: TValue): Bytes | undefined {
  if (value.type === Tag.string) return value.value.hash;
  if (!isNumber(value)) return undefined;
  llimits.luai_charge(L, Number.isSafeInteger(value.value) ? WORK_TO_WRITE_INTEGER : WORK_TO_WRITE_FLOAT);
  return numberToText(value.value);
}

export function checkBytes(L: Thread, index: number): Bytes {
  return asBytes(L, argument(L, index)) ?? wrongType(L, index, 'string');
}

export function optionalBytes(L: Thread, index: number, fallback: Bytes): Bytes {
  return isAbsent(L, index) ? fallback : checkBytes(L, index);
}

const LONGEST_NAME = 1000;

/** The name of a file, module or option. */
export function checkName(L: Thread, index: number): string {
  const bytes = checkBytes(L, index);
  if (bytes.length > LONGEST_NAME) badArgument(L, index, 'name too long');
  llimits.luai_charge(L, bytes.length);
  return decodeText(bytes);
}

export function checkFunction(L: Thread, index: number): TValue {
  const value = argument(L, index);
  return isFunction(value) ? value : wrongType(L, index, 'function');
}

export function checkTable(L: Thread, index: number): Table {
  const value = argument(L, index);
  return value.type === Tag.table ? value.value : wrongType(L, index, 'table');
}

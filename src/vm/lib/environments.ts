/** Lua 5.1's function environments, on top of 5.3's `_ENV` upvalue. */
import {
  type CallInfo,
  type LClosure,
  type Native,
  Tag,
  type Thread,
  type TValue,
} from '../fengari-types.ts';
import { lauxlib } from '../fengari.ts';
import { copyValue, isFunction, NIL, tableValue } from '../raw.ts';
import { isSavedData } from '../saving/quick-load.ts';
import { argument, badArgument, checkTable, push, raise } from '../stack.ts';

/** Which upvalue it is. Negative for a function that uses no global. */
const environmentIndex = ({ p }: LClosure) => p.upvalues.findIndex(({ name }) => name?.hash === '_ENV');

/** Gives the function an upvalue of its own, so that others which shared the old one are not affected. */
export function setEnvironment(func: TValue, environment: TValue): void {
  if (!environmentOf(func)) return;
  if (func.type === Tag.closure) func.value.setupval(environmentIndex(func.value), copyValue(environment));
  else if (func.type === Tag.nativeClosure) func.value.upvalue[0] = copyValue(environment);
}

export function environmentOf(func: TValue): TValue | undefined {
  if (func.type === Tag.nativeClosure && isSavedData(func.value)) return func.value.upvalue[0];
  if (func.type !== Tag.closure) return undefined;
  const index = environmentIndex(func.value);
  return index < 0 ? undefined : func.value.getupval(index);
}

/** Level 1 is the caller of the native function that is running. */
export function frameAtLevel(thread: Thread, level: number): CallInfo | undefined {
  let frame: CallInfo | null = thread.ci;
  for (let step = 0; step < level && frame; step++) {
    thread.l_G.meter.charge(1);
    frame = frame.previous;
  }
  return level >= 0 && frame?.previous ? frame : undefined;
}

export function functionAtLevel(L: Thread, level: number): TValue {
  return (frameAtLevel(L, level) ?? badArgument(L, 1, 'invalid level')).func ?? NIL;
}

function chosenFunction(L: Thread): TValue {
  const first = argument(L, 1);
  return isFunction(first) ? first : functionAtLevel(L, lauxlib.luaL_optinteger(L, 1, 1));
}

export const ENVIRONMENTS: Record<string, Native> = {
  getfenv(L) {
    return push(L, environmentOf(chosenFunction(L)) ?? tableValue(L.l_G.owner.globals));
  },

  setfenv(L) {
    const environment = tableValue(checkTable(L, 2));
    const func = chosenFunction(L);
    if (func.type !== Tag.closure && !environmentOf(func)) {
      raise(L, "'setfenv' cannot change environment of given object");
    }
    setEnvironment(func, environment);
    return push(L, func);
  },
};

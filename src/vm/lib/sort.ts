/** `table.sort`, as a stable merge sort that a background job can be paused in. */
import { type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits, lua, lvm } from '../fengari.ts';
import { isFunction, isTruthy, numberValue } from '../raw.ts';
import { argument, badArgument, checkTable, isAbsent, pop, push, wrongType } from '../stack.ts';

const WORK_PER_ITEM_STORED = 2;
const WORK_PER_COMPARISON = 12;

/** As in C Lua. */
const LONGEST_LIST = 2 ** 31 - 1;

/** Yields two values, and is told whether the first must come before the second. */
type Sorting = Generator<[TValue, TValue], TValue[], boolean>;

function* mergeSort(items: TValue[]): Sorting {
  let from = items;
  let to: TValue[] = [];
  for (let width = 1; width < items.length; width *= 2) {
    for (let start = 0; start < items.length; start += 2 * width) {
      const middle = start + width;
      let [left, right] = [start, middle];
      for (let out = start; ; out++) {
        const earlier = left < middle ? from[left] : undefined;
        const later = right < middle + width ? from[right] : undefined;
        const next =
          later && (!earlier || (yield [later, earlier])) ? from[right++] : earlier && from[left++];
        if (!next) break;
        to[out] = next;
      }
    }
    [from, to] = [to, from];
  }
  return from;
}

function store(L: Thread, sorted: TValue[]): 0 {
  sorted.forEach((item, offset) => {
    llimits.luai_charge(L, WORK_PER_ITEM_STORED);
    lvm.settable(L, argument(L, 1), numberValue(offset + 1), item);
  });
  return 0;
}

function carryOn(L: Thread, sorting: Sorting, firstAnswer: boolean): number {
  const comparator = argument(L, 2);
  const afterYield = (thread: Thread) => carryOn(thread, sorting, isTruthy(pop(thread)));
  for (let answer = firstAnswer; ;) {
    const step = sorting.next(answer);
    if (step.done) return store(L, step.value);
    llimits.luai_charge(L, WORK_PER_COMPARISON);
    const [a, b] = step.value;
    if (comparator.type === Tag.nil) {
      answer = lvm.luaV_lessthan(L, a, b) === 1;
      continue;
    }
    push(L, comparator);
    push(L, a);
    push(L, b);
    lua.lua_callk(L, 2, 1, 0, afterYield);
    answer = isTruthy(pop(L));
  }
}

export const sort: Native = (L) => {
  checkTable(L, 1);
  if (!isAbsent(L, 2) && !isFunction(argument(L, 2))) wrongType(L, 2, 'function');
  const items: TValue[] = [];
  const length = lauxlib.luaL_len(L, 1);
  if (length >= LONGEST_LIST) badArgument(L, 1, 'array too big');
  for (let position = 1; position <= length; position++) {
    lua.lua_geti(L, 1, position);
    items.push(pop(L));
  }
  return carryOn(L, mergeSort(items), false);
};

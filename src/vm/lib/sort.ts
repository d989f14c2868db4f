/** `table.sort`, as a stable merge sort that a background job can be paused in. */
import { type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits, lua, lvm } from '../fengari.ts';
import { isFunction, NIL, numberValue } from '../raw.ts';
import { argument, badArgument, checkTable, isAbsent, pop, popTruth, push, wrongType } from '../stack.ts';

const WORK_PER_ITEM_STORED = 2;
const WORK_PER_COMPARISON = 12;

/** As in C Lua. */
const LONGEST_LIST = 2 ** 31 - 1;

/** Merges ever longer runs, and stops at each comparison for its caller to make. */
class MergeSort {
  private to: TValue[];
  private width = 1;
  private left = 0;
  private middle = 0;
  private right = 0;
  private end = 0;
  private out = 0;

  /** `items` is in order once there is nothing more to compare. */
  constructor(public items: TValue[]) {
    this.to = [...items];
  }

  get earlier(): TValue {
    return this.items[this.left] ?? NIL;
  }

  get later(): TValue {
    return this.items[this.right] ?? NIL;
  }

  take(laterComesFirst: boolean): void {
    this.to[this.out++] = this.items[laterComesFirst ? this.right++ : this.left++] ?? NIL;
  }

  /** Whether `later` and `earlier` must be compared next. */
  advance(): boolean {
    while (this.left === this.middle || this.right === this.end) {
      while (this.out < this.end) this.take(this.left === this.middle);
      const { length } = this.items;
      if (this.end === length) {
        [this.items, this.to] = [this.to, this.items];
        this.width *= 2;
        this.out = 0;
        if (this.width >= length) return false;
      }
      this.left = this.out;
      this.right = this.middle = Math.min(this.left + this.width, length);
      this.end = Math.min(this.middle + this.width, length);
    }
    return true;
  }
}

function store(L: Thread, sorted: TValue[]): 0 {
  sorted.forEach((item, offset) => {
    llimits.luai_charge(L, WORK_PER_ITEM_STORED);
    lvm.settable(L, argument(L, 1), numberValue(offset + 1), item);
  });
  return 0;
}

function carryOn(L: Thread, sorting: MergeSort): number {
  const comparator = argument(L, 2);
  const afterYield = (thread: Thread) => {
    sorting.take(popTruth(thread));
    return carryOn(thread, sorting);
  };
  while (sorting.advance()) {
    llimits.luai_charge(L, WORK_PER_COMPARISON);
    if (comparator.type === Tag.nil) {
      sorting.take(lvm.luaV_lessthan(L, sorting.later, sorting.earlier) === 1);
      continue;
    }
    push(L, comparator);
    push(L, sorting.later);
    push(L, sorting.earlier);
    lua.lua_callk(L, 2, 1, 0, afterYield);
    sorting.take(popTruth(L));
  }
  return store(L, sorting.items);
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
  return carryOn(L, new MergeSort(items));
};

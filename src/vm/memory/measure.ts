/** A walk over all that a state can reach. It gives the state's size, and clears its weak tables. */
import { flatten } from '../../base/flatten.ts';
import { type Entry, type Proto, type Table, Tag, type TValue } from '../fengari-types.ts';
import { llimits } from '../fengari.ts';
import { Handle } from '../handles.ts';
import { dropSpares } from '../stack.ts';
import { copyValue, entriesOf, getField, keyOf, NIL, setEntry, tableValue } from '../raw.ts';

/** What V8 spends on each, near enough. */
const BYTES = {
  ...llimits.BYTES,
  entryWithoutIndex: 72,
  string: 56,
  byteArray: 200,
  slot: 40,
  proto: 1000,
  instruction: 110,
  removedKeys: 200,
  removedKey: 88,
  element: 8,
};
const MOST_KEYS_WITHOUT_INDEX = 8;
/** A value takes two elements of an array, and an entry's size allows for as many again that are spare. */
const ELEMENTS_PAID_FOR = 4;
/** Shorter strings are counted at each use, which is cheaper than remembering them. */
const LONG_STRING = 64;

/** V8 holds a longer string that `..` made as a tree of its pieces. */
const LONGEST_FLAT_STRING = 12;

export interface Measurement {
  bytes: number;
  /** Besides `bytes`: a table keeps the places of removed keys for a while, in case a traversal is at one of them. */
  bytesOfRemovedKeys: number;
  /** What the walk itself cost, in the meter's units. */
  work: number;
}

interface WeakTable {
  table: Table;
  weakKeys: boolean;
  weakValues: boolean;
}

function isObject(type: TValue['type']): boolean {
  return type === Tag.table || type === Tag.closure || type === Tag.nativeClosure || type === Tag.thread;
}

function weakness(table: Table): WeakTable | undefined {
  const mode = table.metatable ? getField(table.metatable, '__mode') : NIL;
  if (mode.type !== Tag.string) return undefined;
  const letters = mode.value.hash.slice(0, 8);
  return { table, weakKeys: letters.includes('k'), weakValues: letters.includes('v') };
}

class Walk {
  bytes = 0;
  bytesOfRemovedKeys = 0;
  work = 0;
  private readonly seen = new Set<unknown>();
  private readonly pending: TValue[] = [];
  private readonly weakTables: WeakTable[] = [];
  /** Values in tables with weak keys, which live only if their key turns out to. */
  private readonly awaitingKey = new Map<unknown, TValue[]>();

  constructor(private readonly isShared: (proto: Proto) => boolean) {}

  private isNew(object: unknown): boolean {
    const { size } = this.seen;
    return this.seen.add(object).size > size;
  }

  reach(value: TValue): void {
    this.work += 2;
    if (value.type === Tag.string) {
      const { hash, realstring } = value.value;
      if (hash.length > LONG_STRING && !this.isNew(value.value)) return;
      if (hash.length > LONGEST_FLAT_STRING) flatten(hash);
      this.bytes += BYTES.string + hash.length + (realstring ? BYTES.byteArray + hash.length : 0);
    } else if (value.type === Tag.handle) {
      if (value.value instanceof Handle && this.isNew(value.value)) this.bytes += value.value.bytesHeld;
    } else if (isObject(value.type) && this.isNew(value.value)) {
      this.pending.push(value);
    }
  }

  finish(): void {
    for (let value = this.pending.pop(); value; value = this.pending.pop()) {
      this.work += 10;
      this.open(value);
      if (this.awaitingKey.size > 0) this.awaitingKey.get(value.value)?.forEach((held) => this.reach(held));
    }
    this.weakTables.forEach((weak) => this.clear(weak));
  }

  private open(value: TValue): void {
    if (value.type === Tag.table) {
      this.openTable(value.value);
    } else if (value.type === Tag.closure) {
      const closure = value.value;
      this.bytes += BYTES.closure + closure.nupvalues * BYTES.upvalue;
      for (let index = 0; index < closure.nupvalues; index++) this.reach(closure.getupval(index));
      if (!this.isShared(closure.p)) this.openProto(closure.p);
    } else if (value.type === Tag.nativeClosure) {
      this.bytes += BYTES.closure + value.value.upvalue.length * BYTES.upvalue;
      for (const upvalue of value.value.upvalue) this.reach(upvalue);
    } else if (value.type === Tag.thread) {
      dropSpares(value.value);
      const { stack, top } = value.value;
      // The length of a main thread's stack may be another state's doing.
      const length = value.value === value.value.l_G.owner.main ? top : stack.length;
      this.bytes += BYTES.thread + top * BYTES.slot + length * BYTES.element;
      for (let slot = 0; slot < top; slot++) this.reach(stack[slot] ?? NIL);
    }
  }

  private openProto(proto: Proto): void {
    if (!this.isNew(proto)) return;
    this.bytes += BYTES.proto + proto.code.length * BYTES.instruction;
    if (this.isNew(proto.source)) this.bytes += proto.source.hash.length;
    for (const constant of proto.k) this.reach(constant);
    for (const inner of proto.p) this.openProto(inner);
  }

  private openTable(table: Table): void {
    this.bytes += BYTES.table;
    if (table.metatable) this.reach(tableValue(table.metatable));
    if (table.shared) return;
    this.bytes +=
      table.size * (table.layout.count > MOST_KEYS_WITHOUT_INDEX ? BYTES.entry : BYTES.entryWithoutIndex);
    this.countRemovedKeys(table);
    const weak = weakness(table);
    if (weak) this.weakTables.push(weak);
    for (let entry = table.f; entry; entry = entry.n) this.openEntry(entry, weak);
  }

  private countRemovedKeys({ layout, slots, items, size }: Table): void {
    this.bytesOfRemovedKeys +=
      Math.max(slots.length + items.length - ELEMENTS_PAID_FOR * (size + 1), 0) * BYTES.element;
    for (let at = 0; at < layout.count; at++) {
      if (slots[2 * at] === Tag.nil) this.bytesOfRemovedKeys += BYTES.removedKey;
    }
    if (layout.removedObjects) this.bytesOfRemovedKeys += BYTES.removedKeys;
    if (layout.removedStrings) for (const key of layout.removedStrings.keys()) this.bytes += key.length;
  }

  private openEntry(entry: Entry, weak: WeakTable | undefined): void {
    const hasWeakKey = weak?.weakKeys && isObject(entry.keytype);
    if (typeof entry.hash === 'string') this.bytes += entry.hash.length;
    else if (typeof entry.hash === 'object' && !hasWeakKey) this.reach(keyOf(entry));

    if (weak?.weakValues && isObject(entry.type)) return;
    if (!hasWeakKey || this.seen.has(entry.hash)) return this.reach(entry);
    const waiting = this.awaitingKey.get(entry.hash) ?? [];
    waiting.push(copyValue(entry));
    this.awaitingKey.set(entry.hash, waiting);
  }

  private clear({ table }: WeakTable): void {
    const isGone = (type: TValue['type'], object: unknown) => isObject(type) && !this.seen.has(object);
    for (const entry of [...entriesOf(table)]) {
      if (!isGone(entry.keytype, entry.hash) && !isGone(entry.type, entry.value)) continue;
      setEntry(table, keyOf(entry), NIL);
      this.bytes -= BYTES.entryWithoutIndex;
    }
  }
}

export function measureReachable(roots: Iterable<TValue>, isShared: (proto: Proto) => boolean): Measurement {
  const walk = new Walk(isShared);
  for (const root of roots) walk.reach(root);
  walk.finish();
  return walk;
}

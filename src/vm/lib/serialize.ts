/** The `serialize` module: writes plain data as Lua source, in the format of Gammon's module of that name. */
import { type Bytes, decodeText } from '../bytes.ts';
import {
  type Entry,
  type Native,
  type Table,
  Tag,
  type Thread,
  type TValue,
  type Watcher,
} from '../fengari-types.ts';
import { llimits, ltable } from '../fengari.ts';
import { isIdentifier, literal, workToWrite } from '../literals.ts';
import * as raw from '../raw.ts';
import * as stack from '../stack.ts';

const WORK_PER_LINE = 60;
/** Lua's compiler has registers for no deeper a constructor. */
const DEEPEST_CONSTRUCTOR = 100;

/** Lines of output, paid for and limited as they come. */
class Listing {
  private readonly lines: Bytes[] = [];
  private length = 0;

  constructor(private readonly L: Thread) {}

  add(depth: number, text: Bytes): void {
    const line = '  '.repeat(depth) + text;
    llimits.luai_charge(this.L, WORK_PER_LINE + (line.length >> 3));
    this.length += line.length + 1;
    if (this.length > this.L.l_G.meter.maxstring) this.L.l_G.meter.toolong(this.L);
    this.lines.push(line);
  }

  literal(value: TValue, place: Bytes, role = 'value'): Bytes {
    llimits.luai_charge(this.L, workToWrite(value));
    const refusal = () =>
      `cannot save ${decodeText(place.slice(-200))}: its ${role} is a ${raw.typeNameOf(value)}`;
    return literal(value) ?? stack.raise(this.L, refusal());
  }

  toString(): Bytes {
    return this.lines.join('\n');
  }
}

function nameOf({ hash }: Entry): string | undefined {
  return typeof hash === 'string' && isIdentifier(hash) ? hash : undefined;
}

/** One assignment a line. It keeps a stack of its own, so that depth is no limit. */
export function writeAssignments(
  L: Thread,
  name: Bytes,
  root: TValue,
  seen: Table,
  watcher?: Watcher,
): Bytes {
  const listing = new Listing(L);
  const unfinished: { path: Bytes; next: Entry | undefined }[] = [];
  const knownPath = (value: TValue) =>
    value.type === Tag.table ? stack.asBytes(L, raw.getField(seen, value.value)) : undefined;

  const assign = (path: Bytes, value: TValue) => {
    const known = knownPath(value);
    if (known !== undefined || value.type !== Tag.table) {
      return listing.add(unfinished.length, `${path} = ${known ?? listing.literal(value, path)}`);
    }
    listing.add(unfinished.length, `${path} = {}`);
    raw.setEntry(seen, value, raw.stringValue(path));
    L.l_G.headroom -= raw.ENTRY_BYTES;
    if (watcher) value.value.watcher = watcher;
    unfinished.push({ path, next: value.value.f });
  };

  assign(name, root);
  for (let table = unfinished.at(-1); table; table = unfinished.at(-1)) {
    const { path, next: entry } = table;
    if (!entry) {
      unfinished.pop();
      continue;
    }
    table.next = entry.n;
    const field = nameOf(entry);
    const key = raw.keyOf(entry);
    assign(
      field
        ? `${path}.${field}`
        : `${path}[${knownPath(key) ?? listing.literal(key, `a field of ${path}`, 'key')}]`,
      entry,
    );
  }
  return listing.toString();
}

/** One table constructor. */
function writeConstructor(L: Thread, root: TValue, watcher?: Watcher): Bytes {
  const listing = new Listing(L);
  const enclosing = new Set<Table>();
  const write = (before: Bytes, value: TValue, after: Bytes, place: Bytes) => {
    const depth = enclosing.size;
    if (value.type !== Tag.table) return listing.add(depth, before + listing.literal(value, place) + after);
    if (enclosing.has(value.value) || depth >= DEEPEST_CONSTRUCTOR) {
      stack.raise(L, 'the table contains itself or is nested too deeply; use serialize.save');
    }
    enclosing.add(value.value);
    if (watcher) value.value.watcher = watcher;
    listing.add(depth, `${before}{`);
    for (const entry of raw.entriesOf(value.value)) {
      const key = nameOf(entry) ?? `[${listing.literal(raw.keyOf(entry), 'a field', 'key')}]`;
      write(`${key} = `, entry, ',', key);
    }
    enclosing.delete(value.value);
    listing.add(depth, `}${after}`);
  };
  write('', root, '', 'it');
  return listing.toString();
}

/** What a script serializes at other times, to print it or send it, is not saved data. */
function watcherWhileSaving(L: Thread): Watcher | undefined {
  return L.l_G.meter.isLoadOrSave ? L.l_G.owner.savedChanges : undefined;
}

export const SERIALIZE: Record<string, Native> = {
  save(L) {
    const name = stack.checkBytes(L, 1);
    const globals = raw.tableValue(L.l_G.owner.globals);
    const value = stack.isAbsent(L, 2)
      ? stack.index(L, globals, raw.stringValue(name))
      : stack.argument(L, 2);
    if (value.type === Tag.nil)
      stack.raise(L, `cannot save '${decodeText(name)}': there is no such variable`);
    const seen = stack.isAbsent(L, 3) ? ltable.luaH_new(L) : stack.checkTable(L, 3);
    const watcher = watcherWhileSaving(L);
    if (watcher) L.l_G.owner.watchGlobal(name);
    const text = writeAssignments(L, name, value, seen, watcher);
    return stack.pushBytes(L, text) + stack.push(L, raw.tableValue(seen));
  },

  save_simple: (L) => stack.pushBytes(L, writeConstructor(L, stack.argument(L, 1), watcherWhileSaving(L))),
};

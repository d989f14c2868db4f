/** Saving that a script cannot make fail: it runs no Lua, is not metered, and leaves out what it cannot write. */
import luaparse, { type Expression, type Statement } from 'luaparse';
import { type Bytes, decodeText, toBuffer } from '../bytes.ts';
import { withoutByteOrderMark } from '../compiler.ts';
import { type Entry, type Table, Tag, type TValue, type Watcher } from '../fengari-types.ts';
import { describeSize } from '../options.ts';
import { isIdentifier, literal } from '../literals.ts';
import { keyOf, typeNameOf } from '../raw.ts';

const MOST_OMISSIONS_LISTED = 100;
const LONGEST_PATH_SHOWN = 200;
const LONG_STRING = 64;

export interface Omission {
  /** Such as `bank.owners[2]`. A key that cannot be written is shown as `bank[<function>]`. */
  path: string;
  /** Such as `it is a function`. */
  reason: string;
}

export interface LenientSave {
  /** In the format of `serialize.save`, without a final newline. */
  text: Uint8Array;
  /** The first hundred. */
  leftOut: Omission[];
  leftOutCount: number;
}

/** One assignment. That of a new table is followed by the lines of its fields. */
interface Line {
  text: Bytes;
  path: Bytes;
  fields?: Line[];
  /** With newlines, and with its fields at any depth. */
  bytes: number;
}

class Draft {
  readonly lines: Line[] = [];
  readonly roots: Line[] = [];
  readonly leftOut: Omission[] = [];
  leftOutCount = 0;
  /** The last line has no newline. */
  bytes = -1;
  private readonly paths = new Map<Table, Bytes>();
  private readonly longLiterals = new Map<Bytes, Bytes | undefined>();
  private readonly open: { line: Line; path: Bytes; next: Entry | undefined }[] = [];

  constructor(
    private readonly watcher: Watcher,
    private readonly maxBytes: number,
    /** Chosen from an earlier draft that was too long. With these, no line may go past `maxBytes`. */
    private readonly sacrificed?: ReadonlySet<Bytes>,
  ) {}

  /** It keeps a stack of its own, so that depth is no limit. */
  add(name: Bytes, root: TValue): void {
    this.assign(name, root);
    for (let table = this.open.at(-1); table; table = this.open.at(-1)) {
      const { line, path, next: entry } = table;
      if (entry) {
        table.next = entry.n;
        this.assignField(path, entry);
        continue;
      }
      this.open.pop();
      for (const field of line.fields ?? []) line.bytes += field.bytes;
    }
  }

  private assignField(tablePath: Bytes, entry: Entry): void {
    const { hash } = entry;
    if (typeof hash === 'string' && isIdentifier(hash)) return this.assign(`${tablePath}.${hash}`, entry);
    const key = keyOf(entry);
    const source = this.sourceOf(key);
    if (source !== undefined) return this.assign(`${tablePath}[${source}]`, entry);
    this.omit(`${tablePath}[<${typeNameOf(key)}>]`, `its key is a ${typeNameOf(key)}`);
  }

  private assign(path: Bytes, value: TValue): void {
    const source = this.sourceOf(value);
    if (source === undefined && value.type !== Tag.table)
      return this.omit(path, `it is a ${typeNameOf(value)}`);
    const text = `${'  '.repeat(this.open.length)}${path} = ${source ?? '{}'}`;
    const line: Line = { text, path, bytes: text.length + 1 };
    const room = this.maxBytes - (this.sacrificed ? this.bytes + 1 : 0);
    if (text.length > room || this.sacrificed?.has(path)) {
      return this.omit(path, `it does not fit in ${describeSize(this.maxBytes)}`);
    }
    this.bytes += line.bytes;
    this.lines.push(line);
    (this.open.at(-1)?.line.fields ?? this.roots).push(line);
    if (source !== undefined || value.type !== Tag.table) return;
    line.fields = [];
    this.paths.set(value.value, path);
    this.open.push({ line, path, next: value.value.f });
    value.value.watcher = this.watcher;
  }

  /** A literal, or the path of a table that is already written. */
  private sourceOf(value: TValue): Bytes | undefined {
    if (value.type === Tag.table) return this.paths.get(value.value);
    if (value.type !== Tag.string || value.value.hash.length <= LONG_STRING) return literal(value);
    // One long string may stand in a great many places.
    const source = this.longLiterals.get(value.value.hash) ?? literal(value);
    this.longLiterals.set(value.value.hash, source);
    return source;
  }

  private omit(path: Bytes, reason: string): void {
    if (++this.leftOutCount > MOST_OMISSIONS_LISTED) return;
    const shown = path.length > LONGEST_PATH_SHOWN ? `${path.slice(0, LONGEST_PATH_SHOWN)}...` : path;
    this.leftOut.push({ path: decodeText(shown), reason });
  }
}

/** As little as will do, from whatever is largest, so that a balance outlives the log beside it. */
function chooseSacrifices(roots: Line[], excess: number): Set<Bytes> {
  const chosen = new Set<Bytes>();
  // Of two equals, the newer goes first.
  const bySize = (lines: Line[]) => lines.toSorted((a, b) => a.bytes - b.bytes);
  let candidates = bySize(roots);
  for (let line = candidates.pop(); line && excess > 0; line = candidates.pop()) {
    if (line.fields && line.bytes - line.text.length > excess) {
      candidates = bySize(line.fields);
    } else {
      chosen.add(line.path);
      excess -= line.bytes;
    }
  }
  return chosen;
}

export function saveLeniently(
  variables: readonly (readonly [name: Bytes, value: TValue])[],
  watcher: Watcher,
  maxBytes: number,
): LenientSave {
  const write = (sacrificed?: Set<Bytes>) => {
    const draft = new Draft(watcher, maxBytes, sacrificed);
    for (const [name, value] of variables) draft.add(name, value);
    return draft;
  };
  const first = write();
  const { lines, leftOut, leftOutCount } =
    first.bytes <= maxBytes ? first : write(chooseSacrifices(first.roots, first.bytes - maxBytes));
  return { text: toBuffer(lines.map(({ text }) => text).join('\n')), leftOut, leftOutCount };
}

function statementsOf(code: Bytes): Statement[] {
  // Fengari, as patched, also takes the escapes of 5.1.
  for (const luaVersion of ['5.3', '5.1'] as const) {
    try {
      return luaparse.parse(code, { luaVersion, comments: false, scope: true }).body;
    } catch {
      continue;
    }
  }
  return [];
}

function dottedName(target: Expression): string[] | undefined {
  const names: string[] = [];
  for (; target.type === 'MemberExpression'; target = target.base) names.push(target.identifier.name);
  if (target.type !== 'Identifier' || ('isLocal' in target && target.isLocal)) return undefined;
  return [...names, target.name].reverse();
}

/**
 * The globals that a state file assigns, in order; none if it is not Lua. A file that fills in a table
 * which it does not make gives names such as `hero.quests`.
 */
export function globalsAssignedBy(text: Uint8Array): string[] {
  const assigned = new Set<string>();
  const visit = (statement: Statement): void => {
    if (statement.type === 'DoStatement') statement.body.forEach(visit);
    if (statement.type !== 'AssignmentStatement') return;
    for (const names of statement.variables.map(dottedName)) {
      const isCovered = names?.some((_, last) => assigned.has(names.slice(0, last + 1).join('.')));
      if (names && !isCovered) assigned.add(names.join('.'));
    }
  };
  statementsOf(withoutByteOrderMark(text)).forEach(visit);
  return [...assigned];
}

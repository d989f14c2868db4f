/**
 * Loads a state file without compiling it, when it holds nothing but comments and the assignments that
 * `serialize.save` writes. That is many times faster, and it happens at every login.
 */
import { type Bytes, substring } from '../bytes.ts';
import { type CClosure, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { llimits, lobject, ltable, lvm } from '../fengari.ts';
import { isIdentifier } from '../literals.ts';
import {
  booleanValue,
  getField,
  hashOf,
  nativeClosure,
  NIL,
  numberValue,
  stringValue,
  tableValue,
} from '../raw.ts';
import { index, raiseAsIs } from '../stack.ts';

const WORK_PER_BYTE = 4;
const WORK_PER_ASSIGNMENT = 4;
const WORK_PER_NAME = 2;
const BYTES_PER_BYTE = 4;

const GAP = /[ \t\r\n]+|--(?!\[)[^\r\n]*/y;
const NAME = /[A-Za-z_]\w*/y;
const NUMBER = /-?\d{1,40}(?:\.\d{1,40})?(?:e[+-]?\d{1,4})?(?![\w.])/y;
const STRING_PIECE = /[^"\\\r\n]+|\\(?:["\\]|\n(?!\r)|\d{1,3})/y;
const WORDS = new Map([
  ['true', booleanValue(true)],
  ['false', booleanValue(false)],
  ['nil', NIL],
]);

/** Tells these functions from other native ones. */
const MARK = booleanValue(true);

/** Keys, starting from the environment. */
type Path = TValue[];

interface Assignment {
  offset: number;
  target: Path;
  source: TValue | Path | 'new table';
}

/** Each method gives nothing when the text is anything other than it expects. */
class Parser {
  private offset = 0;
  private readonly names = new Map<string, TValue>();

  constructor(private readonly code: Bytes) {}

  assignments(): Assignment[] | undefined {
    const assignments: Assignment[] = [];
    for (;;) {
      while (this.match(GAP) !== undefined);
      const { offset } = this;
      if (offset === this.code.length) return assignments;
      const target = this.path();
      const source = target && this.skip(' = ') ? this.source() : undefined;
      if (!target || !source) return undefined;
      assignments.push({ offset, target, source });
    }
  }

  private match(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.offset);
    if (!pattern.test(this.code)) return undefined;
    this.offset = pattern.lastIndex;
    return this.code.slice(start, this.offset);
  }

  private skip(text: string): boolean {
    const found = this.code.startsWith(text, this.offset);
    if (found) this.offset += text.length;
    return found;
  }

  private source(): Assignment['source'] | undefined {
    if (this.skip('{}')) return 'new table';
    const start = this.offset;
    const constant = this.constant();
    if (constant) return constant;
    this.offset = start;
    return this.path();
  }

  private path(): Path | undefined {
    const path: Path = [];
    for (let key = this.name(); key;) {
      path.push(key);
      if (this.skip('.')) key = this.name();
      else if (this.skip('[')) key = this.bracketedKey();
      else return path;
    }
    return undefined;
  }

  private bracketedKey(): TValue | undefined {
    const key = this.constant();
    return key !== NIL && this.skip(']') ? key : undefined;
  }

  private name(): TValue | undefined {
    const name = this.match(NAME) ?? '';
    const known = this.names.get(name);
    if (known || !isIdentifier(name) || name === '_ENV') return known;
    const key = stringValue(substring(this.code, this.offset - name.length, this.offset));
    this.names.set(name, key);
    return key;
  }

  private constant(): TValue | undefined {
    if (this.skip('"')) return this.restOfString();
    const numeral = this.match(NUMBER);
    if (numeral === undefined) return WORDS.get(this.match(NAME) ?? '');
    return /[.e]/.test(numeral)
      ? new lobject.TValue(Tag.float, Number(numeral))
      : numberValue(Number(numeral));
  }

  private restOfString(): TValue | undefined {
    const pieces: Bytes[] = [];
    while (!this.skip('"')) {
      const piece = this.match(STRING_PIECE);
      if (piece === undefined) return undefined;
      if (!piece.startsWith('\\')) {
        pieces.push(substring(this.code, this.offset - piece.length, this.offset));
        continue;
      }
      const byte = /\d/.test(piece) ? Number(piece.slice(1)) : piece.charCodeAt(1);
      if (byte > 255) return undefined;
      pieces.push(String.fromCharCode(byte));
    }
    return stringValue(pieces.join(''));
  }
}

function execute(L: Thread, environment: TValue, assignment: Assignment, position: () => string): void {
  const { target, source } = assignment;
  const indexable = (value: TValue) =>
    value.type === Tag.table
      ? value.value
      : raiseAsIs(L, `${position()} attempt to index a value that is not a table`);
  const follow = (path: Path, length: number) => {
    let value = environment;
    for (let step = 0; step < length; step++) {
      const key = path[step] ?? NIL;
      const field = getField(indexable(value), hashOf(key));
      value = field === NIL ? index(L, value, key) : field;
    }
    return value;
  };

  llimits.luai_charge(
    L,
    WORK_PER_ASSIGNMENT +
      WORK_PER_NAME * target.length +
      (Array.isArray(source) ? WORK_PER_NAME * source.length : 0),
  );
  const holder = follow(target, target.length - 1);
  indexable(holder);
  const value =
    source === 'new table'
      ? tableValue(ltable.luaH_new(L))
      : Array.isArray(source)
        ? follow(source, source.length)
        : source;
  lvm.settable(L, holder, target.at(-1) ?? NIL, value);
}

/** A function that does what the compiled code would, or nothing if the code needs the real compiler. */
export function loadSavedData(L: Thread, code: Bytes, fileName: string): TValue | undefined {
  llimits.luai_charge(L, code.length * WORK_PER_BYTE);
  L.l_G.headroom -= code.length * BYTES_PER_BYTE;
  const assignments = new Parser(code).assignments();
  if (!assignments) return undefined;

  // The environment comes first, where `setfenv` expects it. The code is there for the memory quota to count.
  const upvalues = [tableValue(L.l_G.owner.globals), stringValue(code), MARK];
  const chunk = (thread: Thread) => {
    for (const assignment of assignments) {
      const position = () => `${fileName}:${code.slice(0, assignment.offset).split('\n').length}:`;
      execute(thread, upvalues[0] ?? NIL, assignment, position);
    }
    return 0;
  };
  return nativeClosure(L, chunk, upvalues);
}

export function isSavedData(closure: CClosure): boolean {
  return closure.upvalue[2] === MARK;
}

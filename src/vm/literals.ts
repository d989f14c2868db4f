/** Lua source text that reads back as exactly the value written. */
import type { Bytes } from './bytes.ts';
import { Tag, type TValue } from './fengari-types.ts';

const KEYWORDS: ReadonlySet<string> = new Set(
  `and break do else elseif end false for function goto if in local nil not or repeat return then true until while`.split(
    ' ',
  ),
);

const NEEDS_ESCAPE = /["\\]|[^ -~\x80-\xff]/g;

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.has(name);
}

/** As `%q` writes it. */
export function quote(bytes: Bytes): Bytes {
  const escaped = bytes.replace(NEEDS_ESCAPE, (character, offset: number) => {
    if ('"\\\n'.includes(character)) return `\\${character}`;
    const digitFollows = /\d/.test(bytes.charAt(offset + 1));
    return `\\${String(character.charCodeAt(0)).padStart(digitFollows ? 3 : 1, '0')}`;
  });
  return `"${escaped}"`;
}

function floatLiteral(value: number): string {
  if (Number.isNaN(value)) return '(0/0)';
  if (!Number.isFinite(value)) return value > 0 ? '1e9999' : '-1e9999';
  if (Object.is(value, -0)) return '-0.0';
  return String(value);
}

/** Nothing for a table, function, userdata or thread. */
export function literal(value: TValue): Bytes | undefined {
  switch (value.type) {
    case Tag.nil:
      return 'nil';
    case Tag.boolean:
    case Tag.integer:
      return String(value.value);
    case Tag.float:
      return floatLiteral(value.value);
    case Tag.string:
      return quote(value.value.hash);
    default:
      return undefined;
  }
}

/** What `literal` costs, in the meter's units. */
export function workToWrite(value: TValue): number {
  if (value.type !== Tag.string) return value.type === Tag.float ? 30 : 3;
  const { hash } = value.value;
  return 5 + (hash.search(NEEDS_ESCAPE) < 0 ? hash.length >> 3 : 8 * hash.length);
}

/** Shows a value to a person, as Lua source where it can. It runs no script, and its output is bounded. */
import { decodeText } from './bytes.ts';
import { type Table, Tag, type TValue } from './fengari-types.ts';
import { Handle } from './handles.ts';
import { isIdentifier, quote } from './literals.ts';
import { numberToText } from './number-format.ts';
import { isNumber, keyOf, typeNameOf } from './raw.ts';
import { chunkName } from './traceback.ts';

const LINE_WIDTH = 72;
const DEEPEST = 6;
const MOST_ENTRIES = 300;
const LONGEST_STRING = 500;

function inspectScalar(value: TValue): string {
  if (isNumber(value)) return numberToText(value.value);
  switch (value.type) {
    case Tag.boolean:
      return String(value.value);
    case Tag.string: {
      const { hash } = value.value;
      const shown = decodeText(quote(hash.slice(0, LONGEST_STRING))).replaceAll('\\\n', '\\n');
      return hash.length > LONGEST_STRING ? `${shown}... (${hash.length} bytes)` : shown;
    }
    case Tag.closure:
      return `function <${chunkName(value.value.p)}:${value.value.p.linedefined}>`;
    default:
      return value.value instanceof Handle ? value.value.name : typeNameOf(value);
  }
}

export function inspect(root: TValue): string {
  const enclosing = new Set<Table>();
  let entriesLeft = MOST_ENTRIES;

  function show(value: TValue, indent: string): string {
    if (value.type !== Tag.table) return inspectScalar(value);
    const table = value.value;
    if (table.size === 0) return '{}';
    if (enclosing.has(table)) return '<cycle>';
    if (enclosing.size >= DEEPEST) return '{...}';
    enclosing.add(table);
    const fields = showFields(table, `${indent}  `);
    enclosing.delete(table);
    const oneLine = `{ ${fields.join(', ')} }`;
    if (indent.length + oneLine.length <= LINE_WIDTH && !oneLine.includes('\n')) return oneLine;
    return `{\n${fields.map((field) => `${indent}  ${field},\n`).join('')}${indent}}`;
  }

  function showFields(table: Table, indent: string): string[] {
    const fields: string[] = [];
    let nextIndex = 1;
    for (let entry = table.f; entry; entry = entry.n) {
      if (entriesLeft-- <= 0) return [...fields, `... (${table.size - fields.length} more)`];
      const { hash } = entry;
      const shown = show(entry, indent);
      if (hash === nextIndex) {
        nextIndex++;
        fields.push(shown);
      } else {
        const isName = typeof hash === 'string' && hash.length < LONGEST_STRING && isIdentifier(hash);
        fields.push(`${isName ? hash : `[${show(keyOf(entry), indent)}]`} = ${shown}`);
      }
    }
    return fields;
  }

  return show(root, '');
}

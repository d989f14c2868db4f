import luaparse, { type Chunk, type Expression, type TableConstructorExpression } from 'luaparse';
import type { Path } from '../content/schema-faults.ts';

/** Nothing if it does not parse. Strings in the tree have a character for each byte. */
export function parseLua(content: Uint8Array): Chunk | undefined {
  const text = Buffer.from(content)
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '');
  try {
    return luaparse.parse(text, {
      luaVersion: '5.3',
      locations: true,
      scope: true,
      encodingMode: 'pseudo-latin1',
    });
  } catch (error) {
    // Nesting that overflows the parser's stack is too deep for Lua as well.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** What a file returns, looking through a `local` that holds it. */
function returnedValue({ body }: Chunk): Expression | undefined {
  const last = body.at(-1);
  const value = last?.type === 'ReturnStatement' ? last.arguments[0] : undefined;
  if (value?.type !== 'Identifier') return value;
  const declaration = body
    .filter((statement) => statement.type === 'LocalStatement')
    .findLast(({ variables }) => variables[0]?.name === value.name);
  return declaration?.init[0] ?? value;
}

function fieldOf({ fields }: TableConstructorExpression, key: PropertyKey) {
  if (typeof key === 'number') return fields.filter(({ type }) => type === 'TableValue')[key - 1];
  return fields.findLast((field) =>
    field.type === 'TableKeyString'
      ? field.key.name === key
      : field.type === 'TableKey' && field.key.type === 'StringLiteral' && field.key.value === key,
  );
}

/** The line of a part of the table that a file returns, or of the nearest part around it. Lists count from 1. */
export function lineInTable(content: Uint8Array, path: Path): number {
  const chunk = parseLua(content);
  let value = chunk && returnedValue(chunk);
  let line = value?.loc?.start.line ?? 1;
  for (const key of path) {
    const field = value?.type === 'TableConstructorExpression' ? fieldOf(value, key) : undefined;
    line = field?.loc?.start.line ?? line;
    value = field?.value;
  }
  return line;
}

/** As Lua writes it: `objectives[2].count`. */
export function formatLuaPath(path: Path): string {
  return path
    .map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at ? '.' : ''}${String(key)}`))
    .join('');
}

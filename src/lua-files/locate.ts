import type { Chunk, Expression, TableConstructorExpression } from 'luaparse';
import type { Path } from '../content/schema-faults.ts';
import { parse } from '../lint/syntax.ts';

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
export const lineInTable = (content: Uint8Array, path: Path): number => linesInTable(content)(path);

/** The same for many parts, with one parsing of the file. */
export function linesInTable(content: Uint8Array): (path: Path) => number {
  const chunk = parse(new TextDecoder().decode(content));
  return (path) => lineWithin('body' in chunk ? returnedValue(chunk) : undefined, path);
}

function lineWithin(value: Expression | undefined, path: Path): number {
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

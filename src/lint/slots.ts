/** Each place in a script where the API expects something, down to the entries of tables. */
import type { Node } from 'luaparse';
import { entryOf, type Expectation } from './api.ts';
import { machineSlots } from './machines.ts';
import type { Reading } from './reading.ts';
import { type TableEntry, entriesOf } from './syntax.ts';

export interface Slot {
  /** As it is written there, which may be the name of a constant. */
  node: Node;
  expects: Expectation;
  /** What an error calls the place. */
  title: string;
}

/** The fields that a table may have, given those that it has. Until its sort is told, any sort's own field will do. */
export function fieldsOf({ fields, variants }: Expectation, entries: TableEntry[]): Expectation['fields'] {
  if (!variants) return fields;
  const variant = entries.map(({ name }) => entryOf(variants, name)).find(Boolean);
  const signs = Object.entries(variants).map(([name, own]) => [name, own[name] ?? {}] as const);
  return { ...fields, ...(variant ?? Object.fromEntries(signs)) };
}

function slotsWithin({ tree }: Reading, { node, expects, title }: Slot): Slot[] {
  const table = tree.valueOf(node);
  if (table.type !== 'TableConstructorExpression') return [];
  const entries = entriesOf(table);
  const fields = fieldsOf(expects, entries);
  const each = expects.each ?? (expects.orMany ? { ...expects, keys: undefined } : undefined);
  return entries.flatMap(({ name, value }) => {
    const inner = fields ? entryOf(fields, name) : each;
    return inner ? [{ node: value, expects: inner, title }] : [];
  });
}

export function slotsOf(reading: Reading): Slot[] {
  const { tree, setting } = reading;
  const slots: Slot[] = reading.calls.flatMap(({ callable: { title }, slots }) =>
    slots.flatMap(({ param, argument }) => (argument ? [{ node: argument, expects: param, title }] : [])),
  );
  slots.push(...machineSlots(tree));
  const last = tree.chunk.body.at(-1);
  const [returned] = last?.type === 'ReturnStatement' ? last.arguments : [];
  if (returned && setting.returns) slots.push({ node: returned, expects: setting.returns, title: '' });
  for (const slot of slots) for (const inner of slotsWithin(reading, slot)) slots.push(inner);
  return slots;
}

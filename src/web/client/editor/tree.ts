import type { Path } from '../../../building/changes.ts';

export function entriesOf(tree: unknown): [string, unknown][] {
  return typeof tree === 'object' && tree !== null ? Object.entries(tree) : [];
}

export function childOf(tree: unknown, key: string | number): unknown {
  return typeof tree === 'object' && tree !== null
    ? Object.getOwnPropertyDescriptor(tree, key)?.value
    : undefined;
}

/** A copy of `tree` with `value` at `path`, or without that entry if there is no value. The rest is shared. */
export function withValue(tree: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(tree, key), rest, value);
  if (Array.isArray(tree)) return tree.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child]));
  const entries = new Map(entriesOf(tree));
  if (child === undefined) entries.delete(String(key));
  else entries.set(String(key), child);
  return Object.fromEntries(entries);
}

/** Plain data that is never altered in place: a change makes new data that shares all that it left alone. */

/** Keys from the top of an area's data, such as `['rooms', 100, 'exits', 'north', 'door']`. */
export type Path = (string | number)[];

export const toPath = (keys: readonly PropertyKey[]): Path =>
  keys.map((key) => (typeof key === 'number' ? key : String(key)));

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function entriesOf(tree: unknown): [string, unknown][] {
  return typeof tree === 'object' && tree !== null ? Object.entries(tree) : [];
}

export function childOf(tree: unknown, key: string | number): unknown {
  return typeof tree === 'object' && tree !== null && Object.hasOwn(tree, key)
    ? Reflect.get(tree, key)
    : undefined;
}

export function valueAt(tree: unknown, path: Path): unknown {
  return path.reduce(childOf, tree);
}

/** A copy of `tree` with `value` at `path`, or without that entry if there is no value. */
export function withValue(tree: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(tree, key), rest, value);
  if (Array.isArray(tree)) return tree.toSpliced(Number(key), 1, ...(child === undefined ? [] : [child]));
  const changed = { ...(isMapping(tree) ? tree : {}), [key]: child };
  if (child === undefined) Reflect.deleteProperty(changed, key);
  return changed;
}

/** Deep equality, in which an undefined field is as good as none. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, index) => isSame(entry, other[index]));
  if (!isMapping(one) || !isMapping(other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && !Object.hasOwn(one, key)) return false;
  return true;
}

/** A new value at a path. With no value, what is there is removed. */
export interface FieldChange {
  path: Path;
  value?: unknown;
  /** What its maker saw there, or null for nothing. With it, the change is merged with any that came between. */
  base?: unknown;
}

/** The changes that turn `before` into `after`, field by field. A list changes as a whole. */
export function difference(before: unknown, after: unknown, path: Path = []): FieldChange[] {
  if (before === after) return [];
  if (!isMapping(before) || !isMapping(after))
    return isSame(before, after) ? [] : [{ path, value: after, base: before ?? null }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => {
    const [old, now] = [childOf(before, key), childOf(after, key)];
    return old === now ? [] : difference(old, now, [...path, key]);
  });
}

/** An area's data is never altered in place: a change makes new data that shares all that it left alone. */
import * as z from 'zod';
import { fieldOf, unwrap } from '../content/areas/schema-walk.ts';
import { type AreaData, areaSchema, RECORD_KEYS } from '../content/areas/schema.ts';
import { UserError } from '../base/problem.ts';
import { checkValue, formatFault } from '../content/schema-faults.ts';

/** A new value at a path from the top of an area. With no value, what is there is removed. */
export const changeSchema = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  value: z.unknown().optional(),
});
export type FieldChange = z.output<typeof changeSchema>;
export type Path = FieldChange['path'];

const RECORD_SECTIONS: readonly unknown[] = Object.values(RECORD_KEYS);

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, path: Path): unknown {
  const child = (holder: unknown, key: string | number): unknown =>
    typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
      ? Reflect.get(holder, key)
      : undefined;
  return path.reduce(child, data);
}

/** Deep equality of plain data, in which an undefined field is as good as none. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, index) => isSame(entry, other[index]));
  if (!isMapping(one) || !isMapping(other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (other[key] !== undefined && !Object.hasOwn(one, key)) return false;
  return true;
}

/** The changes that turn `before` into `after`, field by field. A list changes as a whole. */
export function difference(before: unknown, after: unknown, path: Path = []): FieldChange[] {
  if (before === after) return [];
  if (!isMapping(before) || !isMapping(after)) return isSame(before, after) ? [] : [{ path, value: after }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => {
    const [old, now] = [valueAt(before, [key]), valueAt(after, [key])];
    return old === now ? [] : difference(old, now, [...path, key]);
  });
}

function withValue(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(valueAt(holder, [key]), rest, value);
  if (Array.isArray(holder)) {
    const index = Number(key);
    if (!(index >= 0 && index <= holder.length)) throw new UserError(`The list has no entry ${index + 1}.`);
    return child === undefined ? holder.toSpliced(index, 1) : holder.toSpliced(index, 1, child);
  }
  const changed = { ...(isMapping(holder) ? holder : {}), [key]: child };
  if (child === undefined) Reflect.deleteProperty(changed, key);
  return changed;
}

/** Keeps the old list's entries where they are unchanged, since the world knows a reset by its identity. */
function keepIdentity(old: unknown, checked: unknown): unknown {
  if (!Array.isArray(old) || !Array.isArray(checked)) return checked;
  const spares = new Map<string, unknown[]>();
  for (const entry of old)
    spares.set(JSON.stringify(entry), [...(spares.get(JSON.stringify(entry)) ?? []), entry]);
  return checked.map((entry: unknown) => spares.get(JSON.stringify(entry))?.shift() ?? entry);
}

/** The record, or else the top-level field, that a path leads into. */
function unitOf(path: Path): Path {
  const isRecord = RECORD_SECTIONS.includes(path[0]);
  if (isRecord && !/^[1-9]\d{0,9}$/.test(String(path[1]))) throw new UserError(`"${path[1]}" is not a vnum.`);
  return path.slice(0, isRecord ? 2 : 1);
}

function checked(unit: Path, value: unknown): unknown {
  const schema = unit.reduce<z.core.$ZodType | undefined>(
    (outer, key) => outer && fieldOf(unwrap(outer), String(key)),
    areaSchema,
  );
  if (unit.length === 0 || !(schema instanceof z.ZodType))
    throw new UserError(`An area has no "${unit.join('.')}".`);
  if (unit.length > 1 && value === undefined) return undefined;
  const { data, faults } = checkValue(schema, value);
  const [fault] = faults;
  if (fault) throw new UserError(formatFault({ ...fault, path: [...unit.map(String), ...fault.path] }));
  return data;
}

/** Only the records and top-level fields that were changed are checked again. Throws a UserError. */
export function applyChanges(data: AreaData, changes: readonly FieldChange[]): AreaData {
  const units = new Map(changes.map(({ path }) => unitOf(path)).map((unit) => [unit.join('.'), unit]));
  let result = changes.reduce<unknown>((edited, { path, value }) => withValue(edited, path, value), data);
  for (const unit of units.values()) {
    result = withValue(result, unit, keepIdentity(valueAt(data, unit), checked(unit, valueAt(result, unit))));
  }
  // Every part that differs from `data` has just passed the schema.
  return result as AreaData;
}

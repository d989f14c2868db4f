/** Applies changes to an area's data, and holds the result to the schema. */
import * as z from 'zod';
import { fieldOf, unwrap } from '../content/areas/schema-walk.ts';
import { type AreaData, areaSchema, RECORD_KEYS } from '../content/areas/schema.ts';
import { UserError } from '../base/problem.ts';
import { checkValue, formatFault } from '../content/schema-faults.ts';
import { Conflict, merge } from './merge.ts';
import { hasConflicts, UNSETTLED } from './merge-text.ts';
import { childOf, type FieldChange, isMapping, type Path, valueAt, withValue } from './tree.ts';

export const pathSchema = z.array(z.union([z.string(), z.int()])).min(1);
export const changeSchema = z.object({
  path: pathSchema,
  value: z.unknown().optional(),
  base: z.unknown().optional(),
});

const RECORD_SECTIONS: readonly unknown[] = Object.values(RECORD_KEYS);

function withChange(data: unknown, { path, value, base }: FieldChange): unknown {
  if (typeof value === 'string' && hasConflicts(value)) throw new UserError(UNSETTLED);
  path.reduce((holder, key) => {
    if (Array.isArray(holder) && !(Number(key) >= 0 && Number(key) <= holder.length))
      throw new UserError(`The list has no entry ${Number(key) + 1}.`);
    return childOf(holder, key);
  }, data);
  if (base === undefined) return withValue(data, path, value);
  if (valueAt(data, path.slice(0, -1)) !== undefined)
    return withValue(data, path, merge(base ?? undefined, value, valueAt(data, path), path));
  if (value === undefined) return data;
  throw new Conflict(path);
}

/** Checking copies everything. This puts back the entries of lists that it left as they were, since they have identities. */
function keepEntries(given: unknown, checked: unknown): unknown {
  if (Array.isArray(given) && Array.isArray(checked)) {
    return checked.map((entry: unknown, index) =>
      JSON.stringify(entry) === JSON.stringify(given[index])
        ? given[index]
        : keepEntries(given[index], entry),
    );
  }
  if (isMapping(given) && isMapping(checked))
    for (const key in given)
      if (Array.isArray(given[key])) checked[key] = keepEntries(given[key], checked[key]);
  return checked;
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
  return keepEntries(value, data);
}

/** Only the records and top-level fields that were changed are checked again. Throws a UserError. */
export function applyChanges(data: AreaData, changes: readonly FieldChange[]): AreaData {
  const units = new Map(changes.map(({ path }) => unitOf(path)).map((unit) => [unit.join('.'), unit]));
  let result = changes.reduce<unknown>(withChange, data);
  for (const unit of units.values()) result = withValue(result, unit, checked(unit, valueAt(result, unit)));
  // Every part that differs from `data` has just passed the schema.
  return result as AreaData;
}

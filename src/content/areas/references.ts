import * as z from 'zod';
import type { Path } from '../schema-faults.ts';
import { unwrap } from './schema-walk.ts';
import { areaSchema, type AreaData, type RecordKind } from './schema.ts';

/** `path` is reused, so copy it to keep it. */
type OnReference = (kind: RecordKind, vnum: number, path: Path) => void;

/** Finds the vnums in a value of one schema. */
type Finder = (value: unknown, path: PropertyKey[], onReference: OnReference) => void;

/** Visits every vnum by which an area names a record. The schema says which fields those are. */
export function forEachReference(data: AreaData, onReference: OnReference): void {
  findInArea?.(data, [], onReference);
}

const findInArea = finderOf(areaSchema, new Map());

/** Nothing for a schema that holds no vnum, so that most of a world is never looked at. */
function finderOf(
  wrapped: z.core.$ZodType,
  known: Map<z.core.$ZodType, Finder | undefined>,
): Finder | undefined {
  const schema = unwrap(wrapped);
  if (!known.has(schema)) {
    // A container's schema holds itself.
    known.set(schema, (value, path, onReference) => known.get(schema)?.(value, path, onReference));
    known.set(
      schema,
      makeFinder(schema, (inner) => finderOf(inner, known)),
    );
  }
  return known.get(schema);
}

function makeFinder(
  schema: z.core.$ZodType,
  of: (inner: z.core.$ZodType) => Finder | undefined,
): Finder | undefined {
  const kind = z.globalRegistry.get(schema)?.refers;
  if (kind) return (value, path, onReference) => typeof value === 'number' && onReference(kind, value, path);

  if (schema instanceof z.ZodArray) {
    const find = of(schema.element);
    return (
      find &&
      ((list, path, onReference) =>
        Array.isArray(list) && list.forEach((_entry, index) => descend(list, index, find, path, onReference)))
    );
  }
  if (schema instanceof z.ZodRecord) {
    const find = of(schema.valueType);
    return (
      find &&
      ((record, path, onReference) =>
        Object.keys(Object(record)).forEach((key) => descend(record, key, find, path, onReference)))
    );
  }
  // The forms of a reset agree on the keys that they share.
  const forms = schema instanceof z.ZodUnion ? schema.options : [schema];
  const shapes = forms.flatMap((form) => (form instanceof z.ZodObject ? Object.entries(form.shape) : []));
  const fields = [...new Map(shapes)].flatMap(([key, field]) => {
    const find = of(field);
    return find ? [{ key, find }] : [];
  });
  if (fields.length === 0) return undefined;
  return (object, path, onReference) =>
    fields.forEach(({ key, find }) => descend(object, key, find, path, onReference));
}

function descend(
  holder: unknown,
  key: PropertyKey,
  find: Finder,
  path: PropertyKey[],
  onReference: OnReference,
): void {
  const value: unknown = Object(holder)[key];
  if (value === undefined) return;
  path.push(key);
  find(value, path, onReference);
  path.pop();
}

import { z } from 'zod';
import type { Path } from '../text/schema-faults.ts';
import { areaSchema, type AreaData, type RecordKind } from './schema.ts';

type Visit = (kind: RecordKind, vnum: number, path: Path) => void;

/** Visits every vnum by which an area names a record. The schema says which fields those are. */
export function forEachReference(data: AreaData, visit: Visit): void {
  const path: PropertyKey[] = [];
  const bare = new Map<z.core.$ZodType, z.core.$ZodType>();

  function walkInto(key: PropertyKey, schema: z.core.$ZodType | undefined, value: unknown): void {
    if (!schema || (typeof value !== 'number' && typeof value !== 'object')) return;
    if (!bare.has(schema)) bare.set(schema, unwrap(schema));
    path.push(key);
    walk(bare.get(schema), value);
    path.pop();
  }

  function walk(schema: z.core.$ZodType | undefined, value: number | object | null): void {
    if (!schema || value === null) return;
    if (typeof value === 'number') {
      const kind = z.globalRegistry.get(schema)?.refers;
      if (kind) visit(kind, value, path);
    } else if (Array.isArray(value)) {
      const element = elementOf(schema);
      value.forEach((entry, index) => walkInto(index, element, entry));
    } else {
      for (const key in value) walkInto(key, fieldOf(schema, key), Reflect.get(value, key));
    }
  }

  walk(areaSchema, data);
}

/** The schema inside defaults, options and short forms. */
export function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodLazy) {
    return unwrap(schema.unwrap());
  }
  return schema instanceof z.ZodPipe ? unwrap(schema.out) : schema;
}

export function elementOf(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  return schema instanceof z.ZodArray ? schema.element : undefined;
}

/** The schema of one key. The forms of a reset agree on the keys that they share. */
export function fieldOf(schema: z.core.$ZodType, key: string): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodObject) return schema.shape[key];
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return schema instanceof z.ZodUnion
    ? schema.options.map((form) => fieldOf(form, key)).find(Boolean)
    : undefined;
}

import { ENTRY_ID } from '../../../building/entry-paths.ts';
import { childOf, entriesOf } from '../../../building/tree.ts';
import type { RecordKind } from '../../../content/areas/schema.ts';

const LONGEST_IN_SUMMARY = 16;

/** The part of JSON Schema that the area schema uses. */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  /** Our own keyword, on a vnum. */
  refers?: RecordKind;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
  items?: Schema | false;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  $ref?: string;
  $defs?: Record<string, Schema>;
}

/** Follows a reference, and of several shapes picks the one that `value` has. */
export function resolve(schema: Schema, root: Schema, value?: unknown): Schema {
  if (schema.$ref) return root.$defs?.[schema.$ref.replace('#/$defs/', '')] ?? {};
  const fits = (shape: Schema) => shape.required?.every((key) => childOf(value, key) !== undefined);
  return schema.anyOf?.find(fits) ?? schema;
}

export const recordSchema = (root: Schema, kind: RecordKind): Schema =>
  root.properties?.[`${kind}s`]?.additionalProperties || {};

/** The fields without which a record cannot be made. */
export function essentials({ properties = {}, required = [] }: Schema): [string, Schema][] {
  return Object.entries(properties).filter(([key]) => required.includes(key));
}

/** Where a form for a new value starts. Numbers start empty, to be filled in. */
export function blank(schema: Schema): unknown {
  if (schema.default !== undefined) return schema.default;
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'string') return '';
  if (schema.type === 'array') return [];
  if (schema.type !== 'object') return undefined;
  return Object.fromEntries(essentials(schema).map(([key, field]) => [key, blank(field)]));
}

export function without(schema: Schema, keys: string[]): Schema {
  const kept = Object.entries(schema.properties ?? {}).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

export function only(schema: Schema, keys: string[]): Schema {
  return {
    ...schema,
    properties: Object.fromEntries(keys.map((key) => [key, schema.properties?.[key] ?? {}])),
  };
}

/** One line that stands for a folded record, such as "mob a rat, room Cellar". */
export function summarise(
  value: unknown,
  schema: Schema,
  nameOf: (kind: RecordKind, vnum: number) => string | undefined,
): string {
  const parts = entriesOf(value).flatMap(([key, field]) => {
    const { refers, default: usual } = schema.properties?.[key] ?? {};
    if (key === 'keywords' && Array.isArray(field)) return field.join(' ');
    if (
      key === ENTRY_ID ||
      typeof field === 'object' ||
      field === usual ||
      String(field).length > LONGEST_IN_SUMMARY
    )
      return [];
    return [`${key} ${(refers && nameOf(refers, Number(field))) ?? field}`];
  });
  return parts.slice(0, 3).join(', ');
}

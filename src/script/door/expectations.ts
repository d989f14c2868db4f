/** What a parameter says of the values that it takes, so that a script can be checked without being run. */
import * as z from 'zod';
import type { Expectation, VnumKind } from '../../lint/api.ts';
import type { Parameter } from './declare.ts';

declare module 'zod' {
  interface GlobalMeta {
    /** On a field of a table that scripts give. */
    expects?: Expectation;
  }
}

/** Give a function for what takes time to work out, which is then put off until a script is checked. */
export function expecting<Value>(
  parameter: Parameter<Value>,
  more: Expectation | (() => Expectation),
): Parameter<Value> {
  const expects = () => ({ ...parameter.expects?.(), ...(typeof more === 'function' ? more() : more) });
  return { ...parameter, expects };
}

/** The vnum of something that must exist, and that the call makes. */
export const making = <Value>(vnum: VnumKind, parameter: Parameter<Value>) =>
  expecting(parameter, { vnum, brings: true });

/** The vnum of something that the call looks for, and need not find. */
export const seeking = <Value>(vnum: VnumKind, parameter: Parameter<Value>) =>
  expecting(parameter, { vnum, isLookup: true });

type JsonSchema = z.core.JSONSchema.JSONSchema;

function fromJson(schema: JsonSchema | boolean | undefined): Expectation {
  if (typeof schema !== 'object') return {};
  const { type, description, minimum, maximum, properties, propertyNames, items, required } = schema;
  const each = Array.isArray(items) ? undefined : (items ?? schema.additionalProperties);
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, fromJson(field)]);
  return {
    type: type === 'object' || type === 'array' ? 'table' : type?.toString(),
    doc: description,
    words: schema.enum?.map(String),
    range: minimum !== undefined && maximum !== undefined ? [minimum, maximum] : undefined,
    fields: properties && Object.fromEntries(fields),
    required: properties && required,
    keys: propertyNames ? fromJson(propertyNames) : undefined,
    each: each ? fromJson(each) : undefined,
    ...(schema.expects as Expectation | undefined),
  };
}

export function expectationOf(schema: z.ZodType): Expectation {
  return fromJson(z.toJSONSchema(schema, { io: 'input' }));
}

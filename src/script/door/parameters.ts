/** Parameters of plain Lua types. They convert as Lua's own functions do: numerals pass for numbers, and the reverse. */
import type { z } from 'zod';
import { DAMAGE_KINDS } from '../../content/vocabulary.ts';
import { didYouMean } from '../../text/suggest.ts';
import { LuaFunction, LuaTable, type LuaValue, toPlain } from '../../vm/index.ts';
import type { Arguments, Parameter } from './declare.ts';
import { expectationOf, expecting } from './expectations.ts';

const NUMERAL = /^\s*(?:[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|0x[\da-f]+)\s*$/i;
const LONGEST_NUMERAL = 100;
const WORK_PER_RECORD = 200;

/** The number that a value is or spells, if any. */
export function asNumber(value: LuaValue): number | undefined {
  if (typeof value === 'number') return value;
  const spells = typeof value === 'string' && value.length <= LONGEST_NUMERAL && NUMERAL.test(value);
  return spells ? Number(value) : undefined;
}

export const number: Parameter<number> = {
  type: 'number',
  read(args) {
    const value = asNumber(args.take()) ?? args.expected('number');
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : args.reject('number is out of range');
  },
};

/** A fraction is cut off. */
export const integer: Parameter<number> = {
  type: 'integer',
  read: (args) => Math.trunc(number.read(args)) || 0,
};

export function within(low: number, high: number, kind = integer): Parameter<number> {
  return refine(expecting(kind, { range: [low, high] }), (value, args) =>
    value >= low && value <= high ? value : args.reject(`${value} is out of range ${low} to ${high}`),
  );
}

export const text: Parameter<string> = {
  type: 'string',
  read(args) {
    const value = args.take();
    if (typeof value === 'number') return args.call.script.state.inspect(value);
    return typeof value === 'string' ? value : args.expected('string');
  },
};

/** Anything but nil and false is true. */
export const flag: Parameter<boolean> = {
  type: 'boolean',
  optional: true,
  read: (args) => (args.take() ?? false) !== false,
};

export const callback: Parameter<LuaFunction> = {
  type: 'function',
  read(args) {
    const value = args.take();
    return value instanceof LuaFunction ? value : args.expected('function');
  },
};

export const table: Parameter<LuaTable> = {
  type: 'table',
  read(args) {
    const value = args.take();
    return value instanceof LuaTable ? value : args.expected('table');
  },
};

export const anything: Parameter<LuaValue> = { type: 'any', read: (args) => args.take() };

export function oneOf<Word extends string>(words: readonly Word[]): Parameter<Word> {
  return {
    type: words.map((word) => `"${word}"`).join('|'),
    expects: () => ({ words }),
    read(args) {
      const given = text.read(args).toLowerCase();
      return words.find((word) => word === given) ?? args.reject(`one of ${words.join(', ')} expected`);
    },
  };
}

/** A table of named fields. */
export function record<Schema extends z.ZodObject>(
  type: string,
  schema: Schema,
): Parameter<z.output<Schema>> {
  return refine({ ...table, type, expects: () => expectationOf(schema) }, (given, args) => {
    // An empty table is neither a list nor a map, and says no more than leaving it out.
    const fields = [...given.toData()].filter(([, value]) => !(value instanceof Map && value.size === 0));
    args.call.lua.charge(WORK_PER_RECORD);
    const { data, error } = schema.safeParse(
      Object.fromEntries(fields.map(([key, value]) => [key, toPlain(value)])),
    );
    if (!error) return data;
    const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0];
    if (issue?.code !== 'unrecognized_keys' || issue.path.length > 0)
      return args.reject(`${issue?.path.join('.')}: ${issue?.message}`);
    const [key = ''] = issue.keys;
    return args.reject(`there is no field '${key}'.${didYouMean(key, Object.keys(schema.shape))}`);
  });
}

/** All the arguments that are left. */
export function repeated<Value>(parameter: Parameter<Value>): Parameter<Value[]> {
  return {
    ...parameter,
    read(args) {
      const values = new Array<Value>(args.remaining);
      for (let at = 0; at < values.length; at++) values[at] = parameter.read(args);
      return values;
    },
  };
}

/** Nil stands for an argument that is left out. */
export function optional<Value>(parameter: Parameter<Value>): Parameter<Value | undefined> {
  return {
    ...parameter,
    optional: true,
    read: (args) => (args.peek() === undefined ? void args.take() : parameter.read(args)),
  };
}

/** A parameter that checks or converts what another has read. */
export function refine<From, To>(
  parameter: Parameter<From>,
  convert: (value: From, args: Arguments) => To,
): Parameter<To> {
  return { ...parameter, read: (args) => convert(parameter.read(args), args) };
}

/** What makes damage an attack. */
export const BLOW = { noun: optional(text), kind: optional(oneOf(DAMAGE_KINDS)) };

/** Between JSON text and Lua values, in the host, where it costs a fraction of the same work in Lua. */
import {
  HandleType,
  type HostValue,
  type LuaState,
  LuaTable,
  type LuaValue,
  typeName,
} from '../../vm/index.ts';
import { type Context, raise } from '../door/call.ts';

export const JSON_LIMITS = { bytes: 1024 * 1024, values: 50_000, depth: 100 };
const WORK_PER_VALUE = { decoded: 8, encoded: 4 };
const CHARACTERS_PER_WORK = 8;

type Charge = (work: number) => void;

export const JSON_NULL = new HandleType<{ handle: unknown }, Context>('json.null', {
  get: () => raise('json.null has no fields'),
}).wrap({ handle: undefined });

/** The tables that are written as `{}`, and not as `[]`, while they are empty. */
export const JSON_OBJECTS = new WeakSet<LuaTable>();

const tooLong = () => raise(`JSON may take at most ${JSON_LIMITS.bytes / 1024} KiB`);

/** Pays for each value in turn, and holds them to the limits. */
function counter(charge: Charge, work: number): (depth: number) => void {
  let values = 0;
  return (depth) => {
    if (++values > JSON_LIMITS.values) raise(`JSON may hold at most ${JSON_LIMITS.values} values`);
    if (depth > JSON_LIMITS.depth)
      raise(`JSON may be nested at most ${JSON_LIMITS.depth} deep, and a table cannot contain itself`);
    charge(work);
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (error) {
    // The rest of the message may quote the text.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    return raise(`this is not JSON${position ? `: see character ${Number(position) + 1}` : ''}`);
  }
}

/** Every string, keys included, goes through `convert`. */
export function decodeJson(
  text: string,
  state: LuaState<Context>,
  charge: Charge,
  convert = (string: string) => string,
): HostValue {
  if (Buffer.byteLength(text) > JSON_LIMITS.bytes) tooLong();
  charge(text.length / CHARACTERS_PER_WORK);
  const count = counter(charge, WORK_PER_VALUE.decoded);

  function toValue(value: unknown, depth: number): HostValue {
    count(depth);
    if (typeof value === 'string') return convert(value);
    if (typeof value !== 'object' || value === null) return value as HostValue;
    // A nil would end a list early.
    if (Array.isArray(value)) return value.map((element) => toValue(element, depth + 1) ?? JSON_NULL);
    const fields = new Map<string, HostValue>();
    for (const [key, field] of Object.entries(value)) {
      const converted = toValue(field, depth + 1);
      if (converted !== null) fields.set(convert(key), converted);
    }
    if (fields.size > 0) return fields;
    const empty = state.newTable();
    JSON_OBJECTS.add(empty);
    return empty;
  }
  return toValue(parse(text), 0);
}

export function encodeJson(root: LuaValue, charge: Charge): string {
  const count = counter(charge, WORK_PER_VALUE.encoded);
  let length = 0;

  function scalar(value: LuaValue): string {
    if (value === undefined || value === JSON_NULL) return 'null';
    if (typeof value === 'object') raise(`JSON cannot hold a ${typeName(value)}`);
    if (typeof value === 'number' && !Number.isFinite(value)) raise('JSON cannot hold infinity or NaN');
    const text = JSON.stringify(value);
    charge(Math.floor(text.length / CHARACTERS_PER_WORK));
    return (length += text.length) > JSON_LIMITS.bytes ? tooLong() : text;
  }

  function write(value: LuaValue, depth: number): string {
    count(depth);
    if (!(value instanceof LuaTable)) return scalar(value);
    const entries = value.entries();
    if (entries.length === 0) return JSON_OBJECTS.has(value) ? '{}' : '[]';
    const isIndex = (key: LuaValue) =>
      Number.isInteger(key) && Number(key) >= 1 && Number(key) <= entries.length;
    if (entries.every(([key]) => isIndex(key))) {
      const elements = entries.sort(([a], [b]) => Number(a) - Number(b));
      return `[${elements.map(([, element]) => write(element, depth + 1)).join()}]`;
    }
    const fields = entries.map(([key, field]) => {
      if (typeof key !== 'string' && typeof key !== 'number')
        raise(`a key in JSON cannot be a ${typeName(key)}`);
      return `${scalar(String(key))}:${write(field, depth + 1)}`;
    });
    return `{${fields.join()}}`;
  }

  const text = write(root, 0);
  return Buffer.byteLength(text) > JSON_LIMITS.bytes ? tooLong() : text;
}

/** Between Lua values and the JSON of GMCP. */
import { escapeMarkup } from '../../text/markup.ts';
import { type HostCall, type HostValue, LuaTable, type LuaValue, toPlain, typeName } from '../../vm/index.ts';
import { raise } from '../door/call.ts';

const DEEPEST_RECEIVED = 20;

/** What a client sent is typed text like any other, so its strings are escaped. */
export function fromJson(value: unknown, depth = 0): HostValue {
  if (typeof value === 'string') return escapeMarkup(value);
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null || depth >= DEEPEST_RECEIVED) return undefined;
  if (Array.isArray(value)) return value.map((element) => fromJson(element, depth + 1));
  return new Map(
    Object.entries(value).map(([key, field]) => [escapeMarkup(key), fromJson(field, depth + 1)]),
  );
}

/** Charges the result to the call as output. */
export function toJson(value: LuaValue, call: HostCall<unknown>): unknown {
  if (typeof value === 'object' && !(value instanceof LuaTable))
    raise(`plain data expected, got ${typeName(value)}`);
  const json = value instanceof LuaTable ? toPlain(value.toData()) : value;
  call.chargeOutput(JSON.stringify(json ?? null).length);
  return json;
}

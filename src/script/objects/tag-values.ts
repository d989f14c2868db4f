/** The values of tags, to and from Lua. */

import { type HostValue, type LuaData, LuaTable } from '../../vm/index.ts';
import type { TagKey, TagValue } from '../../world/tags.ts';
import { raise } from '../door/call.ts';
import type { Parameter } from '../door/declare.ts';

/** Well short of what would overflow the stack when a save is read. */
const DEEPEST_TABLE = 20;

const toKey = (data: boolean | number | string): TagKey =>
  typeof data === 'number' && !Number.isFinite(data) ? { number: String(data) } : data;

const fromKey = (key: TagKey) => (typeof key === 'object' ? Number(key.number) : key);

function inOrder([a]: [LuaData, LuaData], [b]: [LuaData, LuaData]): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
  return a < b ? -1 : 1;
}

function toTagValue(data: LuaData, depth = 0): TagValue {
  if (!(data instanceof Map)) return toKey(data);
  if (depth === DEEPEST_TABLE) raise(`a tag's tables may be nested only ${DEEPEST_TABLE} deep`);
  return [...data].sort(inOrder).map(([key, value]) => [toKey(key), toTagValue(value, depth + 1)]);
}

export function fromTagValue(value: TagValue): HostValue {
  if (!Array.isArray(value)) return fromKey(value);
  return new Map(value.map(([key, field]) => [fromKey(key), fromTagValue(field)]));
}

export const tagValue: Parameter<TagValue | undefined> = {
  type: 'any',
  optional: true,
  read(args) {
    const value = args.take();
    if (value instanceof LuaTable) return toTagValue(value.toData());
    if (typeof value === 'object') return args.expected('plain data');
    return value === undefined ? undefined : toKey(value);
  },
};

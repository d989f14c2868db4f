/** Lua 5.1's `table` functions, and two of 5.3's that Fengari does slowly or in the wrong order. */
import { type Native, Tag } from '../fengari-types.ts';
import { lauxlib, llimits, ltable, lua } from '../fengari.ts';
import * as raw from '../raw.ts';
import * as stack from '../stack.ts';

const WORK_PER_PIECE_JOINED = 6;
const WORK_PER_VALUE_PACKED = 8;
const WORK_PER_LENGTH = 8;
const WORK_PER_VISIT = 4;

export const TABLE: Record<string, Native> = {
  concat(L) {
    stack.checkTable(L, 1);
    const separator = stack.optionalBytes(L, 2, '');
    const last = lauxlib.luaL_optinteger(L, 4, lauxlib.luaL_len(L, 1));
    const pieces: string[] = [];
    let length = -separator.length;
    for (let position = lauxlib.luaL_optinteger(L, 3, 1); position <= last; position++) {
      lua.lua_geti(L, 1, position);
      const item = stack.pop(L);
      const piece =
        stack.asBytes(L, item) ??
        stack.raise(L, `invalid value (${raw.typeNameOf(item)}) at index ${position} in table for 'concat'`);
      llimits.luai_charge(L, WORK_PER_PIECE_JOINED);
      pieces.push(piece);
      length += piece.length + separator.length;
      if (length > L.l_G.meter.maxstring) L.l_G.meter.toolong(L);
    }
    return stack.pushBytes(L, pieces.join(separator));
  },

  pack(L) {
    const count = stack.argumentCount(L);
    llimits.luai_charge(L, WORK_PER_VALUE_PACKED * count);
    L.l_G.headroom -= (count + 1) * raw.ENTRY_BYTES;
    const packed = ltable.luaH_new(L);
    for (let position = 1; position <= count; position++) {
      ltable.luaH_set(packed, position, stack.argument(L, position));
    }
    raw.setField(packed, 'n', raw.numberValue(count));
    return stack.push(L, raw.tableValue(packed));
  },

  getn(L) {
    llimits.luai_charge(L, WORK_PER_LENGTH);
    return stack.pushNumber(L, ltable.luaH_getn(stack.checkTable(L, 1)));
  },

  maxn(L) {
    const table = stack.checkTable(L, 1);
    llimits.luai_charge(L, table.size);
    let largest = 0;
    for (let entry = table.f; entry; entry = entry.n) {
      if (typeof entry.hash === 'number') largest = Math.max(largest, entry.hash);
    }
    return stack.pushNumber(L, largest);
  },

  foreach(L) {
    const table = stack.checkTable(L, 1);
    const visitor = stack.checkFunction(L, 2);
    llimits.luai_charge(L, WORK_PER_VISIT * table.size);
    for (const key of Array.from(raw.entriesOf(table), raw.keyOf)) {
      const value = raw.getField(table, raw.hashOf(key));
      const result = value === raw.NIL ? value : stack.callValue(L, visitor, key, value);
      if (result.type !== Tag.nil) return stack.push(L, result);
    }
    return 0;
  },

  foreachi(L) {
    const table = stack.checkTable(L, 1);
    const visitor = stack.checkFunction(L, 2);
    for (let position = 1, length = ltable.luaH_getn(table); position <= length; position++) {
      llimits.luai_charge(L, WORK_PER_VISIT);
      const result = stack.callValue(L, visitor, raw.numberValue(position), raw.getField(table, position));
      if (result.type !== Tag.nil) return stack.push(L, result);
    }
    return 0;
  },
};

/** The `string` library, working on JS strings and paying the meter as it goes. */
import { type Bytes, substring, toBuffer } from '../bytes.ts';
import type { Native, Thread } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import { argumentCount, badArgument, checkBytes, optionalBytes, pushBytes, pushNumber } from '../stack.ts';
import { format } from './format.ts';
import { SEARCHING } from './searching.ts';

const WORK_PER_CALL = 8;
const WORK_PER_BYTE_BEYOND_ASCII = 3;
const WORK_TO_COPY = 16;
const WORK_PER_CODE = 2;

/** Offsets for Lua's inclusive positions, of which negative ones count from the end. */
function range(length: number, first: number, last: number): [start: number, end: number] {
  const start = first < 0 ? Math.max(length + first, 0) : Math.max(first - 1, 0);
  return [start, Math.max(start, last < 0 ? length + last + 1 : Math.min(last, length))];
}

function transforming(transform: (bytes: Bytes) => Bytes): Native {
  return (L: Thread) => {
    const bytes = checkBytes(L, 1);
    llimits.luai_charge(
      L,
      WORK_PER_CALL +
        (/[\x80-\xff]/.test(bytes) ? WORK_PER_BYTE_BEYOND_ASCII * bytes.length : bytes.length >> 2),
    );
    return pushBytes(L, transform(bytes));
  };
}

/** JS would also change the case of bytes above 127, taking them for Latin-1. */
function changingCase(change: (ascii: string) => string): Native {
  return transforming((bytes) =>
    /[\x80-\xff]/.test(bytes) ? bytes.replace(/[^\x80-\xff]+/g, change) : change(bytes),
  );
}

export const STRING: Record<string, Native> = {
  ...SEARCHING,
  format,
  len: (L) => pushNumber(L, checkBytes(L, 1).length),
  lower: changingCase((ascii) => ascii.toLowerCase()),
  upper: changingCase((ascii) => ascii.toUpperCase()),
  reverse: transforming((bytes) => toBuffer(bytes).reverse().toString('latin1')),

  sub(L) {
    const bytes = checkBytes(L, 1);
    const [start, end] = range(
      bytes.length,
      lauxlib.luaL_checkinteger(L, 2),
      lauxlib.luaL_optinteger(L, 3, -1),
    );
    if (end - start > 12) llimits.luai_charge(L, WORK_TO_COPY + ((end - start) >> 6));
    return pushBytes(L, substring(bytes, start, end));
  },

  byte(L) {
    const bytes = checkBytes(L, 1);
    const first = lauxlib.luaL_optinteger(L, 2, 1);
    const [start, end] = range(bytes.length, first, lauxlib.luaL_optinteger(L, 3, first));
    lauxlib.luaL_checkstack(L, end - start, 'string slice too long');
    for (let offset = start; offset < end; offset++) pushNumber(L, bytes.charCodeAt(offset));
    return end - start;
  },

  char(L) {
    const codes = Array.from({ length: argumentCount(L) }, (_, offset) => {
      const code = lauxlib.luaL_checkinteger(L, offset + 1);
      return code >= 0 && code <= 255 ? code : badArgument(L, offset + 1, 'value out of range');
    });
    llimits.luai_charge(L, WORK_PER_CALL + WORK_PER_CODE * codes.length);
    return pushBytes(L, String.fromCharCode(...codes));
  },

  rep(L) {
    const bytes = checkBytes(L, 1);
    const count = lauxlib.luaL_checkinteger(L, 2);
    const separator = optionalBytes(L, 3, '');
    if (count <= 0 || bytes.length + separator.length === 0) return pushBytes(L, '');
    llimits.luai_chargestring(L, count * bytes.length + (count - 1) * separator.length);
    return pushBytes(L, (bytes + separator).repeat(count - 1) + bytes);
  },
};

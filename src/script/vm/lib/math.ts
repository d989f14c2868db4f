/** The functions of Lua 5.1's `math` that 5.3 dropped. */
import type { Native } from '../fengari-types.ts';
import { lauxlib, luaconf } from '../fengari.ts';
import { pushNumber } from '../stack.ts';

function unary(compute: (x: number) => number): Native {
  return (L) => pushNumber(L, compute(lauxlib.luaL_checknumber(L, 1)));
}

function binary(compute: (x: number, y: number) => number): Native {
  return (L) => pushNumber(L, compute(lauxlib.luaL_checknumber(L, 1), lauxlib.luaL_checknumber(L, 2)));
}

export const MATH: Record<string, Native> = {
  atan2: binary(Math.atan2),
  cosh: unary(Math.cosh),
  ldexp: binary(luaconf.ldexp),
  log10: unary(Math.log10),
  pow: binary(Math.pow),
  sinh: unary(Math.sinh),
  tanh: unary(Math.tanh),

  frexp(L) {
    const [mantissa, exponent] = luaconf.frexp(lauxlib.luaL_checknumber(L, 1));
    return pushNumber(L, mantissa) + pushNumber(L, exponent);
  },
};

/** The functions of Lua 5.1's `math` that 5.3 dropped or narrowed. */
import type { Native } from '../fengari-types.ts';
import { lauxlib, luaconf } from '../fengari.ts';
import { isNumber } from '../raw.ts';
import { argument, argumentCount, push, pushNumber } from '../stack.ts';

function unary(compute: (x: number) => number): Native {
  return (L) => pushNumber(L, compute(lauxlib.luaL_checknumber(L, 1)));
}

function binary(compute: (x: number, y: number) => number): Native {
  return (L) => pushNumber(L, compute(lauxlib.luaL_checknumber(L, 1), lauxlib.luaL_checknumber(L, 2)));
}

/** Takes numerals in strings too. A number is returned as it came, so that a float stays one. */
function extreme(beats: (x: number, best: number) => boolean): Native {
  return (L) => {
    let best = lauxlib.luaL_checknumber(L, 1);
    let winner = argument(L, 1);
    for (let index = 2; index <= argumentCount(L); index++) {
      const x = lauxlib.luaL_checknumber(L, index);
      if (!beats(x, best)) continue;
      best = x;
      winner = argument(L, index);
    }
    return isNumber(winner) ? push(L, winner) : pushNumber(L, best);
  };
}

export const MATH: Record<string, Native> = {
  atan2: binary(Math.atan2),
  cosh: unary(Math.cosh),
  ldexp: binary(luaconf.ldexp),
  log10: unary(Math.log10),
  max: extreme((x, best) => x > best),
  min: extreme((x, best) => x < best),
  pow: binary(Math.pow),
  sinh: unary(Math.sinh),
  tanh: unary(Math.tanh),

  frexp(L) {
    const [mantissa, exponent] = luaconf.frexp(lauxlib.luaL_checknumber(L, 1));
    return pushNumber(L, mantissa) + pushNumber(L, exponent);
  },
};

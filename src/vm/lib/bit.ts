/** The `bit` library of Gammon's scripts, which works on 64-bit integers. */
import { clamp } from '../../base/clamp.ts';
import type { Native, Thread } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import { argumentCount, badArgument, checkName, pushNumber, raise } from '../stack.ts';

import { parseInteger } from './base.ts';

const WORK_PER_OPERAND = 12;

const WIDTH = 64;

function operand(L: Thread, index: number): bigint {
  llimits.luai_charge(L, WORK_PER_OPERAND);
  const value = lauxlib.luaL_checknumber(L, index);
  if (!Number.isFinite(value)) badArgument(L, index, 'number has no integer representation');
  return BigInt.asIntN(WIDTH, BigInt(Math.trunc(value)));
}

function pushBits(L: Thread, bits: bigint): number {
  return pushNumber(L, Number(BigInt.asIntN(WIDTH, bits)));
}

function folding(combine: (a: bigint, b: bigint) => bigint): Native {
  return (L) => {
    let bits = operand(L, 1);
    for (let index = 2; index <= argumentCount(L); index++) bits = combine(bits, operand(L, index));
    return pushBits(L, bits);
  };
}

function shifting(shift: (bits: bigint, places: bigint) => bigint): Native {
  return (L) => {
    const places = clamp(lauxlib.luaL_checkinteger(L, 2), -WIDTH, WIDTH);
    return pushBits(L, shift(operand(L, 1), BigInt(places)));
  };
}

export const BIT: Record<string, Native> = {
  band: folding((a, b) => a & b),
  bor: folding((a, b) => a | b),
  xor: folding((a, b) => a ^ b),
  neg: (L) => pushBits(L, ~operand(L, 1)),
  shl: shifting((bits, places) => bits << places),
  shr: shifting((bits, places) => BigInt.asUintN(WIDTH, bits) >> places),
  ashr: shifting((bits, places) => bits >> places),

  mod(L) {
    const divisor = operand(L, 2);
    return divisor === 0n ? badArgument(L, 2, 'zero') : pushBits(L, operand(L, 1) % divisor);
  },

  tonumber(L) {
    const text = checkName(L, 1);
    const base = lauxlib.luaL_optinteger(L, 2, 10);
    if (base < 2 || base > 36) badArgument(L, 2, 'base out of range');
    return pushNumber(
      L,
      parseInteger(L, text, base) ?? raise(L, `'${text}' is not a number in base ${base}`),
    );
  },
};

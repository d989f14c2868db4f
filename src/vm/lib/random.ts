import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { type Native, Tag } from '../fengari-types.ts';
import { lauxlib, llimits } from '../fengari.ts';
import { entriesOf, isNumber } from '../raw.ts';
import { argument, argumentCount, badArgument, pushNumber, raise } from '../stack.ts';

/** The first outputs from nearby seeds resemble each other. */
const WARM_UP = 16;
const WORK_TO_SEED_TWISTER = 2000;
const WORK_PER_NUMBER = 8;
const WORK_PER_SEED_WORD = 5;

/** A state's generators, which are made when first used. */
export class StateRandom {
  private generator: RandomGenerator | undefined;
  private twister: RandomGenerator | undefined;
  private twisterSeed: number;

  constructor(private seed: number) {
    this.twisterSeed = seed;
  }

  get forMath(): RandomGenerator {
    if (!this.generator) {
      this.generator = xoroshiro128plus(this.seed);
      for (let round = 0; round < WARM_UP; round++) this.generator.next();
    }
    return this.generator;
  }

  get forTwister(): RandomGenerator {
    return (this.twister ??= mersenne(this.twisterSeed));
  }

  seedMath(seed: number): void {
    this.seed = seed;
    this.generator = undefined;
  }

  seedTwister(seed: number): void {
    this.twisterSeed = seed;
    this.twister = undefined;
  }
}

/** 32 bits that depend on all of a number, and equal it if it is a small whole one. */
function toSeed(value: number): number {
  return value ^ (value / 2 ** 32) ^ ((value % 1) * 2 ** 32);
}

export const RANDOM: Record<string, Native> = {
  random(L) {
    llimits.luai_charge(L, WORK_PER_NUMBER);
    const generator = L.l_G.owner.random.forMath;
    const count = argumentCount(L);
    if (count === 0) return pushNumber(L, uniformFloat64(generator));
    if (count > 2) raise(L, 'wrong number of arguments');
    const low = count === 2 ? lauxlib.luaL_checkinteger(L, 1) : 1;
    const high = lauxlib.luaL_checkinteger(L, count);
    if (low > high) badArgument(L, count, 'interval is empty');
    return pushNumber(L, uniformInt(generator, low, high));
  },

  randomseed(L) {
    llimits.luai_charge(L, WARM_UP);
    L.l_G.owner.random.seedMath(toSeed(lauxlib.luaL_checknumber(L, 1)));
    return 0;
  },
};

/** The Mersenne Twister that Gammon's scripts use. */
export const MT: Record<string, Native> = {
  rand: (L) => pushNumber(L, (L.l_G.owner.random.forTwister.next() >>> 0) / 2 ** 32),

  srand(L) {
    const given = argument(L, 1);
    llimits.luai_charge(
      L,
      WORK_TO_SEED_TWISTER + (given.type === Tag.table ? WORK_PER_SEED_WORD * given.value.size : 0),
    );
    const numbers =
      given.type === Tag.table
        ? Array.from(entriesOf(given.value), (entry) => (isNumber(entry) ? entry.value : 0))
        : [lauxlib.luaL_checknumber(L, 1)];
    L.l_G.owner.random.seedTwister(
      numbers.reduce((seed, next) => Math.imul(seed, 1_664_525) ^ toSeed(next), 0),
    );
    return 0;
  },
};

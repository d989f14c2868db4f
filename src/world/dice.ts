import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { parseDice } from '../content/dice-notation.ts';

/** Old areas ask for thousands of dice. Beyond this many, a roll is scaled up rather than repeated. */
const MOST_DICE = 100;

/** The game's only source of chance, so that a seed replays it. */
export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds give similar first numbers until the generator is stirred.
    this.generator.jump();
  }

  /** A whole number from `low` to `high`, inclusive. */
  between(low: number, high: number): number {
    return high <= low ? Math.floor(low) : uniformInt(this.generator, Math.floor(low), Math.floor(high));
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices[this.between(0, choices.length - 1)];
  }

  /** Rolls dice written as `2d6+1`. */
  roll(notation: string): number {
    const { count, sides, bonus } = parseDice(notation);
    if (count === 0 || sides === 0) return bonus;
    const thrown = Math.min(count, MOST_DICE);
    let total = 0;
    for (let die = 0; die < thrown; die++) total += this.between(1, sides);
    return Math.round((total * count) / thrown) + bonus;
  }
}

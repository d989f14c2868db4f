import { clamp } from '../../base/clamp.ts';
import type { MobData } from '../../content/areas/schema.ts';
import { type Position, POSITIONS, type Sex, SEXES } from '../../content/vocabulary.ts';
import type { AreFile } from './are-file.ts';
import { itemTypes } from './meanings.ts';
import type { Row, WrittenDice } from './row.ts';
import { nameOf } from './tables.ts';

/** What the mobs of all dialects have in common. */

export type MobTexts = Pick<MobData, 'keywords' | 'short' | 'long' | 'description'>;

export function mobTexts(file: AreFile, next: (field: keyof MobTexts) => string): MobTexts {
  return {
    keywords: file.phrase(next('keywords')),
    short: file.phrase(next('short')),
    long: file.phrase(next('long')),
    description: file.prose(next('description')),
  };
}

/** Nothing for a count of 0, by which a file leaves the dice to the level. */
export function diceText([count, sides, plus]: WrittenDice = [0, 0, 0]): string | undefined {
  if (count <= 0 || (sides <= 0 && plus <= 0)) return undefined;
  return exactDice([count, sides, plus]);
}

/** As far as our notation goes. Builders write more for a mob that is not to be killed. */
const MOST = { dice: 99_999, number: 999_999_999 };

/** For dice that mean what they say, even if that is next to nothing. */
export function exactDice([count, sides, plus]: WrittenDice): string {
  // Diku rolls 1 on a die with no sides.
  const dice = count > 0 ? `${Math.min(count, MOST.dice)}d${clamp(sides, 1, MOST.number)}` : '0d0';
  return `${dice}${plus > 0 ? '+' : ''}${clamp(plus, -MOST.number, MOST.number) || ''}`;
}

export function alignmentOf(number: number): number {
  return clamp(number, -1000, 1000);
}

/** Takes a word in any case, or a number. */
export function sexOf(word: string): Sex {
  return SEXES.find((sex, number) => sex === word.toLowerCase() || String(number) === word) ?? 'neutral';
}

/** ROM writes "sleep" for "sleeping". The fighting styles and worse are all standing. */
export function positionOf(word: string): Position {
  return POSITIONS.find((position) => word !== '' && position.startsWith(word.toLowerCase())) ?? 'standing';
}

export function specialOf(word: string): string | undefined {
  return word.toLowerCase().replace(/^spec_/, '') || undefined;
}

const STOCK_TRADES = 5;

/** From item types, two percentages and two hours. Some games have more or fewer types than five. */
export function shopOf(file: AreFile, row: Row): MobData['shop'] {
  const amount = (column: number) => clamp(row.number(column), 0, 1_000_000);
  const startsTerms = (column: number) =>
    row.isNumber(column + 3) && amount(column) > 24 && amount(column + 2) <= 24 && amount(column + 3) <= 24;
  const isStock = row.words.length === STOCK_TRADES + 4;
  const found = isStock
    ? -1
    : row.words.findIndex((_word, column) => startsTerms(column) && amount(column + 3) > 0);
  const trades = found < 0 ? STOCK_TRADES : found;
  return {
    buys: tradedTypes(file, row, trades),
    markup: amount(trades),
    offer: amount(trades + 1),
    hours: [amount(trades + 2), amount(trades + 3)],
  };
}

/** The item types that the first columns of a shop or repair shop name. */
export function tradedTypes(file: AreFile, row: Row, columns: number) {
  const numbers = Array.from({ length: columns }, (_unused, column) => row.number(column));
  const types = numbers.filter((type) => type > 0).map((type) => nameOf(type, file.dialect.tables.itemTypes));
  return itemTypes(file, row.line, types);
}

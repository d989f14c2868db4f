import type { Row } from './row.ts';

/** A `telling` value is one that suits its column and few others. */
export type Likelihood = 'impossible' | 'possible' | 'telling';

type Test = (row: Row, index: number) => Likelihood;

const within =
  (low: number, high: number, isTelling?: (number: number) => boolean): Test =>
  (row, index) => {
    const number = row.number(index);
    if (!row.isNumber(index) || number < low || number > high) return 'impossible';
    return isTelling?.(number) ? 'telling' : 'possible';
  };

const wordOr =
  (words: RegExp, test: Test): Test =>
  (row, index) =>
    row.isNumber(index) ? test(row, index) : words.test(row.word(index)) ? 'telling' : 'impossible';

const isSet = (number: number) => number !== 0;
/** Games translate these words, so any that is not a run of flag letters will do. */
const WORD = /^\P{Lu}{3}|^.\P{Lu}{2}/u;

const TESTS = new Map<string, Test>([
  ['alignment', within(-5000, 5000, (number) => number !== 0 && Math.abs(number) <= 1000)],
  ['level', within(-1, 100_000)],
  ['sex', wordOr(WORD, within(-1, 4, isSet))],
  ['position', wordOr(WORD, within(-1, 130))],
  ['sector', within(-1, 127, isSet)],
  // Most things can be taken, which is the first flag.
  ['wear', (row, index) => (row.bits(index) & 1n ? 'telling' : 'possible')],
]);

export const JUDGED_COLUMNS = [...TESTS.keys()].filter((name) => name !== 'wear');

/** How well a word of a row suits the column of this name. */
export function likelihood(column: string, row: Row, index: number): Likelihood {
  return TESTS.get(column)?.(row, index) ?? 'possible';
}

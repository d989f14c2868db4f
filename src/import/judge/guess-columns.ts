import { admits, type Column, required, SKIP, UNUSED } from '../are/columns.ts';
import { type Likelihood, likelihood } from '../are/likelihood.ts';
import type { Row } from '../are/row.ts';

const SCORES: Record<Likelihood, number> = { impossible: -3, possible: 0, telling: 1 };
const WRONG_KIND = -10;
const ROWS_WEIGHED = 500;
const MAX_WIDTH = 64;
const SKIPPED: Column = { name: SKIP, kind: 'word', isText: false, optional: false };

/**
 * The columns that best suit rows which are all of one width. The stock ones keep their order, and the first its
 * place if it is used. Of guesses that are equally good, it takes the one that adds or drops columns at the end.
 */
export function guessColumns(stock: Column[], rows: Row[]): Column[] {
  const width = Math.min(MAX_WIDTH, rows[0]?.words.length ?? 0);
  const columns = width > stock.length ? stock : stock.slice(0, Math.max(width, required(stock).length));
  const sample = rows.slice(0, ROWS_WEIGHED);
  const score = (column: Column, index: number) =>
    sample.reduce(
      (sum, row) =>
        sum +
        (admits(column, row.shape.charAt(index)) ? SCORES[likelihood(column.name, row, index)] : WRONG_KIND),
      0,
    );

  interface Guess {
    score: number;
    columns: Column[];
  }
  const known = new Map<number, Guess>();
  function best(next: number, index: number): Guess {
    if (index === width) return { score: 0, columns: [] };
    const key = next * width + index;
    const guess = known.get(key) ?? choose(next, index);
    known.set(key, guess);
    return guess;
  }
  function choose(next: number, index: number): Guess {
    const column = columns[next];
    const spare = width - index - (columns.length - next);
    const put = (chosen: Column, points: number, rest: Guess) => ({
      score: rest.score + points,
      columns: [chosen, ...rest.columns],
    });
    if (!column) return put(SKIPPED, 0, best(next, index + 1));
    const isWrongKind = sample.every((row) => !admits(column, row.shape.charAt(index)));
    const here = put(isWrongKind ? SKIPPED : column, score(column, index), best(next + 1, index + 1));
    const isSpare = spare < 0 && UNUSED.has(column.name);
    if (spare === 0 || (index === 0 && !isSpare)) return here;
    const other = spare > 0 ? put(SKIPPED, 0, best(next, index + 1)) : best(next + 1, index);
    // A fork drops what it does not use.
    return other.score > here.score || (isSpare && other.score === here.score) ? other : here;
  }
  return best(0, 0).columns.map((column) => ({ ...column, optional: false }));
}

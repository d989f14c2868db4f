import { fits, holds, type LineLayout } from './columns.ts';
import type { Row } from './row.ts';

type Matches = (Row | undefined)[];

/** No stock record has a fraction of this many lines of numbers. */
const MAX_ROWS = 100;

/**
 * Finds the row for each line of a record that has private lines or columns, by their shapes and their order:
 * as many as can be, then as many exactly, then as early as can be.
 */
export function align(allRows: Row[], lines: LineLayout[]): Matches {
  const rows = allRows.slice(0, MAX_ROWS);
  const known = new Map<number, { score: number; matches: Matches }>();
  function best(rowIndex: number, lineIndex: number): { score: number; matches: Matches } {
    const row = rows[rowIndex];
    const wanted = lines[lineIndex];
    if (!row || !wanted) return { score: 0, matches: [] };
    const key = rowIndex * lines.length + lineIndex;
    const result = known.get(key) ?? choose(row, wanted, rowIndex, lineIndex);
    known.set(key, result);
    return result;
  }
  function choose(row: Row, wanted: LineLayout, rowIndex: number, lineIndex: number) {
    const absent = best(rowIndex, lineIndex + 1);
    const choices = [best(rowIndex + 1, lineIndex), { ...absent, matches: [undefined, ...absent.matches] }];
    if (holds(wanted.columns, row.shape)) {
      const rest = best(rowIndex + 1, lineIndex + 1);
      const score = rest.score + (wanted.optional ? 50 : 100) + (fits(wanted.columns, row.shape) ? 1 : 0);
      choices.unshift({ score, matches: [row, ...rest.matches] });
    }
    return choices.reduce((chosen, choice) => (choice.score > chosen.score ? choice : chosen));
  }

  const { matches } = best(0, 0);
  if (lines.every(({ optional }, index) => optional || matches[index])) return matches;
  // With a row for every line, the one that is not found is there in another form.
  const needed = lines.filter(({ optional }) => !optional).length;
  return rows.length === needed || rows.length === lines.length ? rows : withGapsFilled(matches, rows, lines);
}

/** A line that has no row takes the unused one that follows the row before it. */
function withGapsFilled(matches: Matches, rows: Row[], lines: LineLayout[]): Matches {
  let previous = -1;
  return lines.map(({ optional }, index) => {
    const next = rows[previous + 1];
    const row = matches[index] ?? (optional || matches.includes(next) ? undefined : next);
    if (row) previous = rows.indexOf(row);
    return row;
  });
}

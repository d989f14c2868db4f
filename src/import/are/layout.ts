import { type AreFile, excerpt, type RecordPlace } from './are-file.ts';
import { Row } from './row.ts';

/**
 * Live games add lines and columns of their own among the stock ones. So the lines of a record are known by
 * their shapes (see Row.shape) and their order, not by counting, and whatever is left over is reported.
 */
export interface LineShape {
  name: string;
  pattern: string;
  exact: RegExp;
  /** What it may look like with private columns. */
  loose: RegExp;
  optional: boolean;
}

/** In a pattern, `f` is a column of flags, which may be a number or letters. */
export function shape(name: string, pattern: string, { loose = pattern, optional = false } = {}): LineShape {
  const expand = (text: string) => text.replaceAll('f', '[nw]');
  return {
    name,
    pattern: expand(pattern),
    exact: new RegExp(`^${expand(pattern)}$`),
    loose: new RegExp(`^${expand(loose)}`),
    optional,
  };
}

type Matches = (Row | undefined)[];

/** No stock record has a fraction of this many lines of numbers. */
const MAX_ROWS = 100;

/** Finds the row for each shape. One that is not there is given as an empty row, whose numbers are 0. */
export function matchRows<Key extends string>(
  file: AreFile,
  { kind, vnum, line }: RecordPlace,
  rows: Row[],
  layout: { [key in Key]?: LineShape },
): (key: Key) => Row {
  const shapes = Object.values<LineShape | undefined>(layout).filter((line) => line !== undefined);
  const aligned = align(rows.slice(0, MAX_ROWS), shapes);
  const complete = shapes.every(({ optional }, index) => optional || aligned[index]);
  const rewrapped = complete ? undefined : rewrap(rows, shapes);
  const matches = rewrapped ?? aligned;

  for (const row of rewrapped ? [] : rows) {
    if (!matches.includes(row)) file.passOver(row.line, `${kind}s`, row.words.join(' '));
  }
  shapes.forEach(({ name, exact, optional }, index) => {
    const row = matches[index];
    if (!row && !optional) {
      file.warn(line, `no ${kind} ${name}`, `${kind} ${vnum} has no line of ${name} that can be read`);
    } else if (row && !exact.test(row.shape)) {
      const message = `passed over unknown columns among the ${name} of ${kind} ${vnum}`;
      file.warn(row.line, `columns ${kind} ${name}`, `${message}: ${excerpt(row.words.join(' '))}`);
    }
  });
  return (key) => matches[shapes.findIndex((wanted) => wanted === layout[key])] ?? new Row(line, []);
}

/** Pairs rows with shapes in order: as many as can be, then as many exactly, then as early as can be. */
function align(rows: Row[], shapes: LineShape[]): Matches {
  const written = rows.map((row) => row.shape);
  if (written.every((text, index) => shapes[index]?.exact.test(text))) return rows;

  const known = new Map<number, { score: number; matches: Matches }>();
  function best(rowIndex: number, shapeIndex: number): { score: number; matches: Matches } {
    const text = written[rowIndex];
    const wanted = shapes[shapeIndex];
    if (text === undefined || !wanted) return { score: 0, matches: [] };
    const key = rowIndex * shapes.length + shapeIndex;
    const result = known.get(key) ?? choose(text, wanted, rowIndex, shapeIndex);
    known.set(key, result);
    return result;
  }
  function choose(text: string, wanted: LineShape, rowIndex: number, shapeIndex: number) {
    const absent = best(rowIndex, shapeIndex + 1);
    const choices = [best(rowIndex + 1, shapeIndex), { ...absent, matches: [undefined, ...absent.matches] }];
    if (wanted.loose.test(text)) {
      const rest = best(rowIndex + 1, shapeIndex + 1);
      const score = rest.score + (wanted.optional ? 50 : 100) + (wanted.exact.test(text) ? 1 : 0);
      choices.unshift({ score, matches: [rows[rowIndex], ...rest.matches] });
    }
    return choices.reduce((chosen, choice) => (choice.score > chosen.score ? choice : chosen));
  }
  return best(0, 0).matches;
}

/** Diku takes no notice of line ends, so a file written by hand may break the stock columns anywhere. */
function rewrap(rows: Row[], shapes: LineShape[]): Matches | undefined {
  const all = new Row(
    rows[0]?.line ?? 1,
    rows.flatMap((row) => row.words),
  );
  const groups = shapes.map(({ pattern, optional }) => `(${pattern})${optional ? '?' : ''}`);
  const match = new RegExp(`^${groups.join('')}$`).exec(all.shape);
  let start = 0;
  return match
    ?.slice(1)
    .map((group) => (group ? new Row(all.line, all.words.slice(start, (start += group.length))) : undefined));
}

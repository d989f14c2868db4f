/** The layout of a record, in the words that fork files use too: its texts, then lines of named columns. */

/**
 * A number, flags (a number or letters), a letter, dice, a quoted name, a number or a quoted name, a number or a name
 * with or without quotes, anything.
 */
export type ColumnKind = 'number' | 'flags' | 'letter' | 'dice' | 'quoted' | 'value' | 'name' | 'word';

/** The letters of `Row.shape` that each kind allows. */
const SHAPES: Record<ColumnKind, string> = {
  number: 'n',
  flags: 'nw',
  letter: 'w',
  dice: 'd',
  quoted: 'q',
  value: 'nq',
  name: 'nqw',
  word: 'ndqw',
};

/** The name of a text or column that is read and not used. */
export const SKIP = 'skip';

/** Nothing is lost if a line lacks these. */
export const UNUSED: ReadonlySet<string> = new Set(
  `${SKIP} area rent condition material experience group exotic_armor save value`.split(' '),
);

export interface Column {
  name: string;
  kind: ColumnKind;
  /** Written `name~`: it is a text, up to a `~`. */
  isText: boolean;
  /** Written `name?`: it is there only if the line goes on. */
  optional: boolean;
}

export interface LineLayout {
  name: string;
  columns: Column[];
  /** Some records lack it. */
  optional: boolean;
}

export interface Layout {
  texts: string[];
  lines: LineLayout[];
  /** The columns after each letter that opens a part, such as `A`. One that no reader knows is passed over. */
  parts: Record<string, Column[]>;
  /** The columns that its reader knows, which may be more than its lines have. */
  kinds: ReadonlyMap<string, ColumnKind>;
}

interface WrittenLayout {
  texts?: string;
  /** A line whose name ends in `?` is optional. */
  lines: Record<string, string>;
  parts?: Record<string, string>;
  /** A column that is not listed here is a number. */
  kinds?: Partial<Record<ColumnKind, string>>;
}

const wordsOf = (text: string) => text.match(/\S+/g) ?? [];
const bare = (word: string) => word.replace(/[~?]$/, '');

export function layout({ texts = '', lines, parts = {}, kinds = {} }: WrittenLayout): Layout {
  const used = [...Object.values(lines), ...Object.values(parts)].flatMap(wordsOf);
  const known = new Map<string, ColumnKind>(used.map((word) => [bare(word), 'number']));
  for (const kind of Object.keys(SHAPES) as ColumnKind[]) {
    for (const name of wordsOf(kinds[kind] ?? '')) known.set(name, kind);
  }
  known.set(SKIP, 'word');
  return {
    texts: wordsOf(texts),
    lines: Object.entries(lines).map(([name, columns]) => ({
      name: bare(name),
      columns: parseColumns(columns, known),
      optional: name.endsWith('?'),
    })),
    parts: Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, parseColumns(text, known)])),
    kinds: known,
  };
}

export function parseColumns(text: string, kinds: Layout['kinds']): Column[] {
  return wordsOf(text).map((word) => ({
    name: bare(word),
    kind: kinds.get(bare(word)) ?? 'word',
    isText: word.endsWith('~'),
    optional: word.endsWith('?'),
  }));
}

export function formatColumns(columns: readonly Column[]): string {
  return columns.map(({ name, isText, optional }) => name + (isText ? '~' : optional ? '?' : '')).join(' ');
}

/** Whether a word of this shape (see `Row.shape`) can stand in the column. */
export function admits({ kind, isText }: Column, shape: string): boolean {
  return shape !== '' && SHAPES[isText ? 'value' : kind].includes(shape);
}

export function required(columns: readonly Column[]): Column[] {
  return columns.filter(({ optional }) => !optional);
}

/** Whether a row of this shape has these columns, and no others. */
export function fits(columns: readonly Column[], shape: string): boolean {
  return (
    shape.length <= columns.length &&
    columns.every((column, index) =>
      index < shape.length ? admits(column, shape.charAt(index)) : column.optional,
    )
  );
}

/** Whether it starts with the first of them and has the rest in order, with or without others among them. */
export function holds(columns: readonly Column[], shape: string): boolean {
  let next = 0;
  for (const column of required(columns)) {
    while (next > 0 && next < shape.length && !admits(column, shape.charAt(next))) next++;
    if (!admits(column, shape.charAt(next++))) return false;
  }
  return true;
}

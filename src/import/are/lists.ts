import type { AreFile } from './are-file.ts';
import { shopOf, specialOf } from './mobs.ts';
import { addResetLine } from './resets.ts';
import { Row } from './row.ts';
import type { Scanner } from './scanner.ts';

const LAST_BEFORE_SECTION = /[Ss0][ \t]*(?=#)/y;

/**
 * Reads a section of entries, up to `S` or `0`. `read` says whether it understood one. An entry ends with the
 * line on which it has `width` columns, and the rest of that line is a comment.
 */
export function readList(
  file: AreFile,
  section: string,
  read: (row: Row) => boolean,
  width: (row: Row) => number = () => 0,
): void {
  const { scanner } = file;
  while (!scanner.atEnd && !/^#(?:[A-Z$]|0$)/.test(scanner.peek())) {
    if (scanner.match(LAST_BEFORE_SECTION)) return;
    const row = withWrappedColumns(scanner, scanner.readRow(), width);
    const isLast = /^[Ss0]$/.test(row.word(0)) && !row.isNumber(1);
    if (isLast) return;
    if (!row.word(0).startsWith('*') && !read(row)) file.passOver(row.line, section, row.words.join(' '));
  }
}

/** Adds the lines that follow, if they are numbers that make up just what the row lacks. */
function withWrappedColumns(scanner: Scanner, row: Row, width: (row: Row) => number): Row {
  const { position } = scanner;
  const wanted = width(row);
  let words = row.words;
  const isBare = () => /^.n*$/.test(new Row(row.line, words).shape);
  while (words.length < wanted && isBare() && /^-?\d/.test(scanner.peek()))
    words = [...words, ...scanner.readRow().leadingNumbers().words];
  if (words.length === wanted && (words === row.words || !endsList(scanner))) return new Row(row.line, words);
  scanner.rewind(position);
  return row;
}

/** If so, the 0 that was read last was the end of the list. */
function endsList(scanner: Scanner): boolean {
  return scanner.atEnd || scanner.peek().startsWith('#');
}

export function readResets(file: AreFile): void {
  const hasCounts = file.dialect.columns.putQuantity !== undefined;
  const width = (row: Row) => {
    const letter = row.word(0);
    if (!/^[A-RT]$/.test(letter)) return 0;
    return 'GR'.includes(letter) ? 4 : hasCounts && 'MP'.includes(letter) ? 6 : 5;
  };
  readList(file, '#RESETS', (row) => addResetLine(file, row, { inRoom: false }), width);
}

/** The keeper, two percentages and two hours, and in stock files five item types. */
const SHOP_COLUMNS = { fewest: 5, stock: 10 };

export function readShops(file: AreFile): void {
  readList(
    file,
    '#SHOPS',
    (whole) => {
      const row = whole.leadingNumbers();
      if (row.words.length < SHOP_COLUMNS.fewest) return false;
      if (row.words.length !== SHOP_COLUMNS.stock)
        file.warn(row.line, 'this shop does not have the usual ten columns, so look at its prices and hours');
      file.counts.shops++;
      file.mobRoles.push({
        vnum: row.number(0),
        line: row.line,
        fields: { shop: shopOf(file, row.from(1)) },
      });
      return true;
    },
    (row) => (row.number(0) > 0 ? SHOP_COLUMNS.stock : 0),
  );
}

export function readSpecials(file: AreFile): void {
  readList(file, '#SPECIALS', (row) => {
    if (row.word(0) !== 'M' || !row.isNumber(1)) return false;
    file.mobRoles.push({ vnum: row.number(1), line: row.line, fields: { special: specialOf(row.word(2)) } });
    return true;
  });
}

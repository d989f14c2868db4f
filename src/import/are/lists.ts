import type { AreFile } from './are-file.ts';
import { shopOf, specialOf } from './mobs.ts';
import { addResetLine } from './resets.ts';
import type { Row } from './row.ts';

/** Reads a section of one-line entries, up to `S` or `0`. `read` says whether it understood the line. */
export function readList(file: AreFile, section: string, read: (row: Row) => boolean): void {
  const { scanner } = file;
  while (!scanner.atEnd && !/^#(?:[A-Z$]|0$)/.test(scanner.peek())) {
    const row = scanner.readRow();
    const isLast = /^[Ss0]$/.test(row.word(0)) && !row.isNumber(1);
    if (isLast) return;
    if (!row.word(0).startsWith('*') && !read(row)) file.passOver(row.line, section, row.words.join(' '));
  }
}

export function readResets(file: AreFile): void {
  readList(file, '#RESETS', (row) => addResetLine(file, row, { inRoom: false }));
}

/** The keeper, two percentages and two hours, and in stock files five item types. */
const SHOP_COLUMNS = { fewest: 5, stock: 10 };

export function readShops(file: AreFile): void {
  readList(file, '#SHOPS', (whole) => {
    const row = whole.leadingNumbers();
    if (row.words.length < SHOP_COLUMNS.fewest) return false;
    if (row.words.length !== SHOP_COLUMNS.stock)
      file.warn(row.line, 'this shop does not have the usual ten columns, so look at its prices and hours');
    file.counts.shops++;
    file.mobRoles.push({ vnum: row.number(0), line: row.line, fields: { shop: shopOf(file, row.from(1)) } });
    return true;
  });
}

export function readSpecials(file: AreFile): void {
  readList(file, '#SPECIALS', (row) => {
    if (row.word(0) !== 'M' || !row.isNumber(1)) return false;
    file.mobRoles.push({ vnum: row.number(1), line: row.line, fields: { special: specialOf(row.word(2)) } });
    return true;
  });
}

/**
 * Reads a record by its layout. One that fits is read word by word, as its own server would. One that does not
 * is read line by line, and how it differs is noted for judge/ to weigh against the rest of the world.
 */
import { align } from './align.ts';
import type { AreFile, RecordPlace } from './are-file.ts';
import { type Column, fits, type Layout, type LineLayout } from './columns.ts';
import { Fields } from './fields.ts';
import { endsRecord, type Part, privateParts, readBody } from './records.ts';
import { asWord, Row } from './row.ts';
import type { Scanner } from './scanner.ts';
import { readColumns } from './tokens.ts';

/** How a record differs from its layout. */
export type Misfit = { place: RecordPlace; layout: Layout } & (
  { line: LineLayout; row: Row | undefined } | { texts: string[]; rows: Row[] }
);

const NAMES = new Set(['keywords', 'short', 'name']);
/** Short texts, which some games leave out. */
const LABELS = new Set(['race', 'material']);
const RECORD_IN_TEXT = /\n#\d+[ \t]*\n/;
const ANY_TEXT = /[^~]*~/y;

export function readRecord(file: AreFile, place: RecordPlace, layout: Layout, ownParts: Part[]): Fields {
  const { scanner } = file;
  const { position } = scanner;
  const parts = [...ownParts, ...privateParts(file, place, layout)];
  let fields = readExactly(scanner, place, layout);
  if (fields && endsOrOpensPart(scanner, parts)) {
    for (const row of readBody(file, place, parts)) passOver(file, place, row);
  } else {
    scanner.rewind(position);
    fields = readLoosely(file, place, layout, parts);
  }
  file.evidence.weigh(place, layout, fields);
  return fields;
}

export function endsOrOpensPart(scanner: Scanner, parts: Part[]): boolean {
  const next = scanner.peek();
  return endsRecord(next) || parts.some(([start]) => start.test(next));
}

function readExactly(scanner: Scanner, place: RecordPlace, { texts, lines }: Layout): Fields | undefined {
  const fields = new Fields(place.line);
  for (const name of texts) {
    const text = scanner.match(ANY_TEXT)?.slice(0, -1);
    if (text === undefined || RECORD_IN_TEXT.test(text)) return undefined;
    if (NAMES.has(name) && text.trim().includes('\n')) return undefined;
    fields.addText(name, text);
  }
  for (const { columns, optional } of lines) {
    const row = readColumns(scanner, columns);
    if (row) fields.add(columns, row);
    else if (!optional) return undefined;
  }
  return fields;
}

function readLoosely(file: AreFile, place: RecordPlace, layout: Layout, parts: Part[]): Fields {
  const fields = new Fields(place.line);
  const texts = layout.texts.map((name, index) => {
    const text = readText(file.scanner, name, index === layout.texts.length - 1);
    fields.addText(name, text);
    return text;
  });
  const written = readBody(file, place, parts);
  const columns = layout.lines.flatMap((line) => line.columns);
  const rows = written.map((row) => withTextsAsWords(row, columns));
  const lines = linesDue(layout, rows);
  const matches = align(rows, lines);

  const firstRow = rows.findIndex((row) => row === matches[0]);
  const before = written.slice(0, Math.max(0, firstRow));
  const moreTexts = textsIn(before);
  if (moreTexts.length > 0)
    file.evidence.misfits.push({ place, layout, texts: [...texts, ...moreTexts], rows: before });
  written.forEach((row, index) => {
    const isInText = moreTexts.length > 0 && index < firstRow;
    if (!isInText && !matches.includes(rows[index])) passOver(file, place, row);
  });
  lines.forEach((line, index) => {
    const row = matches[index];
    if (row) fields.add(line.columns, row);
    const differs = row ? !fits(line.columns, row.shape) : !line.optional;
    if (differs) file.evidence.misfits.push({ place, layout, line, row });
  });
  return fields;
}

/** A mob whose letter is C has every line, so one that is not found is there in another form. */
function linesDue({ lines }: Layout, [first]: Row[]): LineLayout[] {
  const isComplex = lines[0]?.columns.at(-1)?.name === 'letter' && first?.words.at(-1) === 'C';
  return isComplex ? lines.map((line) => ({ ...line, optional: false })) : lines;
}

function readText(scanner: Scanner, name: string, isLast: boolean): string {
  if (NAMES.has(name)) return scanner.readName();
  if (LABELS.has(name)) return scanner.readOptionalText();
  return isLast || name === 'description' ? scanner.readLastText() : scanner.readText();
}

function textsIn(rows: Row[]): string[] {
  const text = rows.map(({ words }) => words.join(' ')).join('\n');
  return text.split('~').slice(0, -1);
}

/** Envy writes an object's values as texts, so that spells can be named: `12~ cure light~ ~ ~`. */
function withTextsAsWords(row: Row, columns: Column[]): Row {
  const texts = textsIn([row]);
  if (texts.length >= 4) return new Row(row.line, texts.map(asWord));
  if (texts.length === 0 || !columns.some(({ isText }) => isText)) return row;
  const line = row.words.join(' ');
  return Row.parse(
    row.line,
    line.replace(/(?:[A-Za-z][^~]{0,80})?~/g, (text) => asWord(text.slice(0, -1))),
  );
}

export function passOver(file: AreFile, { kind }: RecordPlace, row: Row): void {
  file.passOver(row.line, `${kind}s`, row.words.join(' '));
}

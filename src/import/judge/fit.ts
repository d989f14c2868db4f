/** Weighs the records that do not fit their layout. What is only added at the end of a line harms nothing. */
import { RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import { counted } from '../../text/words.ts';
import { type AreFile, excerpt, type RecordPlace } from '../are/are-file.ts';
import {
  type Column,
  formatColumns,
  type Layout,
  type LineLayout,
  required,
  SKIP,
  UNUSED,
} from '../are/columns.ts';
import { passOver } from '../are/layout.ts';
import type { Row } from '../are/row.ts';
import { commonest, type Misreading, groupBy } from './misreading.ts';
import { guessColumns } from './guess-columns.ts';

interface Case {
  file: AreFile;
  place: RecordPlace;
  layout: Layout;
}
type Cases<More> = [Case & More, ...(Case & More)[]];

/** Under this share of the records in their files, misfits are slips, and not the way in which a fork writes. */
const STRAY_SHARE = 0.1;
const GUESS = 'That is a guess from the values: hold it against the loader in its source, as a rule db.c';

export function judgeFit(files: AreFile[]): Misreading[] {
  const misfits = files.flatMap((file) => file.evidence.misfits.map((misfit) => ({ file, ...misfit })));
  const about = ({ file, place }: Case) => `${file.dialect.name} ${place.kind}`;
  const texts = misfits.filter((misfit) => 'texts' in misfit);
  const lines = misfits.filter((misfit) => 'line' in misfit);
  const misreadings = [
    ...groupBy(texts, (misfit) => `${about(misfit)} ${misfit.texts.length}`).flatMap(judgeTexts),
    ...groupBy(lines, (misfit) => `${about(misfit)} ${misfit.line.name} ${misfit.row?.words.length}`).flatMap(
      judgeLine,
    ),
  ];
  // A misfit puts odd values in the columns after it, so those say nothing more.
  return misreadings.some(({ isStray }) => !isStray) ? misreadings : [...misreadings, ...judgeValues(files)];
}

const totalOf = (files: Iterable<AreFile>, kind: RecordKind) =>
  [...files].reduce((sum, { counts }) => sum + counts[RECORD_KEYS[kind]], 0);

/** "3 of 40 mobs", where 40 is the number in the files that have any of the three. */
function share(cases: Cases<unknown>) {
  const { kind } = cases[0].place;
  const files = new Set(cases.map(({ file }) => file));
  const total = totalOf(files, kind);
  const where = files.size > 1 ? ` in ${files.size} files` : '';
  return {
    total,
    subject: `${cases.length} of ${counted(total, kind)}${where} ${cases.length === 1 ? 'has' : 'have'}`,
    isStray: cases.length < total * STRAY_SHARE,
  };
}

function judgeLine(cases: Cases<{ line: LineLayout; row: Row | undefined }>): Misreading[] {
  const [{ file, place, line, row }] = cases;
  const { subject, isStray } = share(cases);
  const key = `${place.kind}.${line.name}`;
  const stock = `${file.dialect.name} has "${formatColumns(line.columns)}"`;
  if (!row) {
    const evidence = `${subject} no line of ${line.name}, where ${stock}. The first is ${place.kind} ${place.vnum}`;
    return [{ file, line: place.line, evidence, remedy: `${key}: none`, note: GUESS, isStray }];
  }
  const rows = cases.flatMap((misfit) => misfit.row ?? []);
  const guess = guessColumns(line.columns, rows);
  if (isHarmless(line.columns, guess, rows)) {
    for (const misfit of cases) warnOfColumns(misfit, misfit.row ?? row);
    return [];
  }
  const evidence = `${subject} a line of ${line.name} such as ${excerpt(row.words.join(' '))}, where ${stock}`;
  const placeless = required(line.columns).filter(
    ({ name }) => !UNUSED.has(name) && !guess.some((column) => column.name === name),
  );
  const note = placeless.length > 0 ? `${GUESS}. It has no place for: ${formatColumns(placeless)}` : GUESS;
  return [{ file, line: row.line, evidence, remedy: `${key}: ${formatColumns(guess)}`, note, isStray }];
}

/** Whether every column that matters was read from its own place. */
function isHarmless(stock: Column[], guess: Column[], rows: Row[]): boolean {
  const isInPlace = ({ name, optional }: Column, index: number) =>
    index < guess.length ? guess[index]?.name === name : optional || UNUSED.has(name);
  const isUnusedElsewhere = guess.slice(stock.length).every(({ name }) => UNUSED.has(name));
  // More flag letters beside a mob's affects may well be affects.
  const hasMoreAffects =
    stock.some(({ name }) => name === 'affects') &&
    rows.some(({ shape }) => shape.includes('w', stock.length));
  return stock.every(isInPlace) && isUnusedElsewhere && !hasMoreAffects;
}

function warnOfColumns({ file, place: { kind, vnum }, line }: Case & { line: LineLayout }, row: Row): void {
  const what =
    row.words.length < required(line.columns).length ? 'did without missing' : 'passed over unknown';
  const message = `${what} columns in the line of ${line.name} of ${kind} ${vnum}`;
  file.warn(row.line, `columns ${kind} ${line.name}`, `${message}: ${excerpt(row.words.join(' '))}`);
}

/** With fewer records than this, a text after the stock ones is taken for a private line. */
const RECORDS_FOR_MORE_TEXTS = 5;
const ENDS_SENTENCE = /[.!?]["')]?(?:[&{^`#].)*$/;

function judgeTexts(cases: Cases<{ texts: string[]; rows: Row[] }>): Misreading[] {
  const [{ file, place, layout, texts }] = cases;
  const { subject, isStray } = share(cases);
  const added = texts.length - layout.texts.length;
  // The names come first, and then the first text that is a sentence.
  const names = layout.texts.findIndex((name) => name === 'long' || name === 'description');
  const shifts = cases.map((misfit) =>
    misfit.texts.slice(names, names + added + 1).findIndex((text) => ENDS_SENTENCE.test(text.trim())),
  );
  const shift = commonest(shifts.filter((found) => found >= 0)) ?? 0;
  if (shift === 0 && (isStray || cases.length < RECORDS_FOR_MORE_TEXTS)) {
    for (const misfit of cases) for (const row of misfit.rows) passOver(misfit.file, misfit.place, row);
    return [];
  }
  const skips = (count: number) => Array<string>(Math.min(count, 100)).fill(SKIP);
  const guess = [...layout.texts.toSpliced(names, 0, ...skips(shift)), ...skips(added - shift)];
  const evidence =
    `${subject} ${texts.length} texts, where ${file.dialect.name} has "${layout.texts.join(' ')}". ` +
    `The ${layout.texts[names]} text of ${place.kind} ${place.vnum} would be ${excerpt(texts[names]?.trim() ?? '')}`;
  const remedy = `${place.kind}.texts: ${guess.join(' ')}`;
  return [{ file, line: place.line, evidence, remedy, note: GUESS, isStray }];
}

const ODD = { fewest: 3, share: 0.4 };

/** Finds lines that have the stock shape and other meanings. */
function judgeValues(files: AreFile[]): Misreading[] {
  const oddities = files.flatMap((file) => file.evidence.oddities.map((oddity) => ({ file, ...oddity })));
  return groupBy(
    oddities,
    ({ file, place, column }) => `${file.dialect.name} ${place.kind} ${column}`,
  ).flatMap((cases) => {
    const [{ file, place, layout, column, word, line }] = cases;
    const { subject, total } = share(cases);
    const holder = layout.lines.find(({ columns }) => columns.some(({ name }) => name === column));
    if (!holder || cases.length < ODD.fewest || cases.length < total * ODD.share) return [];
    return {
      file,
      line,
      evidence: `${subject} an impossible ${column}, such as ${excerpt(word)} in ${place.kind} ${place.vnum}`,
      remedy: `${place.kind}.${holder.name}: ${formatColumns(holder.columns)}`,
      note: 'That is the order in which they were read: put the columns in the order of its loader',
    };
  });
}

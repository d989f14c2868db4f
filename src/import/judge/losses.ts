/** Finds the records that are written in the files and are not in the world. */
import { RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import { counted } from '../../text/words.ts';
import type { AreFile } from '../are/are-file.ts';
import { RESET_COLUMNS } from '../are/reset-columns.ts';
import { type Doubt, type Misreading, groupBy } from './misreading.ts';
import type { HomeOf } from './sense.ts';

const SECTIONS = { mob: 'MOBILES', object: 'OBJECTS', room: 'ROOMS' } as const;
const KINDS = ['mob', 'object', 'room'] as const;
const LOST = { fewest: 5, share: 0.2 };
const PASSED_OVER_SHARE = 0.5;
const LOST_RESETS = { fewest: 8, share: 0.4 };
/** In characters: its header, and whatever ends it. */
const EMPTY_SECTION = 40;
const LINES_OF_RECORDS = 20;
const ROOMS_WITH_AN_EXIT = 20;

export function judgeLosses(files: AreFile[], homeOf: HomeOf): Misreading[] {
  const misreadings = [...judgeUnread(files, homeOf), ...KINDS.flatMap((kind) => judgeLeftOut(files, kind))];
  if (misreadings.length > 0) return misreadings;
  return [...judgePassedOver(files), ...judgeLostResets(files), ...judgeLostExits(files)];
}

const strayLinesIn = (files: AreFile[], place: string) =>
  files.flatMap((file) => (file.evidence.strayLines.get(place) ?? []).map((line) => ({ file, line })));
const doubting = (files: AreFile[], doubt: Doubt) =>
  files.filter(({ dialect }) => !dialect.fork?.believed.includes(doubt));

function judgeLostResets(all: AreFile[]): Misreading[] {
  const files = doubting(all, 'resets');
  const [renamed] = files.flatMap((file) =>
    file.evidence.passedOver
      .filter(({ section }) => file.counts.resets === 0 && /RESET(?:S|_?DATA)?$/i.test(section))
      .filter(({ size }) => size > EMPTY_SECTION)
      .map((entry) => ({ file, ...entry })),
  );
  if (renamed) {
    const { file, line, section } = renamed;
    const evidence = `the resets in the unknown section #${section} would be lost`;
    return [{ file, line, evidence, remedy: `sections: { ${section}: RESETS }` }];
  }
  const lost = strayLinesIn(files, '#RESETS');
  const read = files.reduce((sum, { resetLines }) => sum + resetLines.length, 0);
  if (!lost[0] || lost.length < Math.max(LOST_RESETS.fewest, read * LOST_RESETS.share)) return [];
  return [
    {
      ...lost[0],
      evidence: `${lost.length} lines of resets could not be used`,
      remedy: `reset.M: ${RESET_COLUMNS.get('M')?.join(' ')}`,
      note: 'That is the stock order: put the columns of each letter in the order of its loader',
      doubt: 'resets',
    },
  ];
}

function judgeLostExits(all: AreFile[]): Misreading[] {
  const files = doubting(all, 'exits');
  const stray = strayLinesIn(files, 'rooms');
  const rooms = files.reduce((sum, { counts }) => sum + counts.rooms, 0);
  if (!stray[0] || rooms < ROOMS_WITH_AN_EXIT || files.some(({ counts }) => counts.exits > 0)) return [];
  const evidence = `none of ${rooms} rooms has an exit that can be read, and ${stray.length} of their lines are not known`;
  return [{ ...stray[0], evidence, doubt: 'exits' }];
}

/** Whatever they are called and however they are laid out, sections that fill most of a world are its records. */
function judgePassedOver(files: AreFile[]): Misreading[] {
  const passed = files.flatMap((file) => file.evidence.passedOver.map((entry) => ({ file, ...entry })));
  const sizeOf = (entries: { size: number }[]) => entries.reduce((sum, { size }) => sum + size, 0);
  const share = sizeOf(passed) / files.reduce((sum, { source }) => sum + source.length, 0);
  const [largest] = groupBy(passed, ({ section }) => section).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!largest || share < PASSED_OVER_SHARE) return [];
  const [{ file, line, section }] = largest;
  const evidence = `${Math.floor(100 * share)}% of what is written would be lost, most of it in the unknown section #${section}`;
  const note = 'Put the stock name in place of skip, if the section is laid out as that one is';
  return [{ file, line, evidence, remedy: `sections: { ${section}: skip }`, note }];
}

/** The vnums that resets and exits name, and that no record has. */
function missed(files: AreFile[], homeOf: HomeOf): Record<RecordKind, Set<number>> {
  const resets = files.flatMap(({ resetLines }) => resetLines);
  const loaded = (letters: string, column: number) =>
    resets.filter(({ letter }) => letters.includes(letter)).map(({ numbers }) => numbers.number(column));
  const absent = (kind: RecordKind, vnums: number[]) => new Set(vnums.filter((vnum) => !homeOf(kind, vnum)));
  return {
    mob: absent('mob', loaded('M', 1)),
    object: absent('object', loaded('OPGE', 1)),
    room: absent('room', [
      ...loaded('MO', 3),
      ...files.flatMap(({ evidence }) => evidence.exits.map(({ to }) => to)),
    ]),
  };
}

function judgeUnread(files: AreFile[], homeOf: HomeOf): Misreading[] {
  const unread = files.flatMap((file) => file.evidence.unread.map((entry) => ({ file, ...entry })));
  if (unread.length === 0) return [];
  const wanted = missed(files, homeOf);
  return groupBy(unread, ({ section }) => section).flatMap((group): Misreading | [] => {
    const [{ file, line, section }] = group;
    const vnums = group.flatMap((entry) => entry.vnums);
    const records = counted(vnums.length, 'numbered record');
    if (section === undefined) {
      const evidence = `${records}, from #${vnums[0]}, would be lost, being in no section: one has ended too early, or has no header`;
      return { file, line, evidence, isStray: vnums.length < LOST.fewest };
    }
    const byName = /PROG/i.test(section)
      ? undefined
      : KINDS.find((kind) => section.toUpperCase().includes(SECTIONS[kind].slice(0, 3)));
    const kind =
      byName ??
      KINDS.find((each) => vnums.filter((vnum) => wanted[each].has(vnum)).length * 2 > vnums.length);
    if (!kind) return [];
    return {
      file,
      line,
      evidence: `${records} in the unknown section #${section} would be lost, and they seem to be ${RECORD_KEYS[kind]}`,
      remedy: `sections: { ${section}: ${SECTIONS[kind]} }`,
      note: 'If they are something else, write skip in place of the stock name',
    };
  });
}

function judgeLeftOut(files: AreFile[], kind: RecordKind): Misreading[] {
  const key = RECORD_KEYS[kind];
  const lostIn = ({ counts, data, evidence }: AreFile) =>
    counts[key] - Object.keys(data[key]).length - evidence.repeats[kind];
  const file = files.find((each) => lostIn(each) > 0);
  const lost = files.reduce((sum, each) => sum + lostIn(each), 0);
  const total = files.reduce((sum, { counts }) => sum + counts[key], 0);
  const stray = total === 0 ? strayLinesIn(files, key) : [];
  if (stray[0] && stray.length >= LINES_OF_RECORDS) {
    const evidence = `${stray.length} lines where ${key} should be hold no record that starts with its #vnum. Such a format is not read`;
    return [{ ...stray[0], evidence }];
  }
  if (!file || lost < LOST.fewest || lost < total * LOST.share) return [];
  const { texts } = file.dialect.columns[kind];
  return [
    {
      file,
      line: file.problems().find(({ severity }) => severity === 'error')?.line ?? 1,
      evidence: `${lost} of ${total} ${key} could not be read`,
      remedy: texts.length > 0 ? `${kind}.texts: ${texts.join(' ')}` : undefined,
      note: 'Those are the texts that were looked for: put in those of its loader',
    },
  ];
}

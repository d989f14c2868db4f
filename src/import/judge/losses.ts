/** Finds the records that are written in the files and are not in the world. */
import { RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import { counted } from '../../text/words.ts';
import type { AreFile } from '../are/are-file.ts';
import { type Finding, groupBy } from './finding.ts';
import type { HomeOf } from './sense.ts';

const SECTIONS = { mob: 'MOBILES', object: 'OBJECTS', room: 'ROOMS' } as const;
const KINDS = ['mob', 'object', 'room'] as const;
const LOST = { fewest: 5, share: 0.2 };

export function judgeLosses(files: AreFile[], homeOf: HomeOf): Finding[] {
  return [...judgeUnread(files, homeOf), ...KINDS.flatMap((kind) => judgeLeftOut(files, kind))];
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

function judgeUnread(files: AreFile[], homeOf: HomeOf): Finding[] {
  const unread = files.flatMap((file) => file.evidence.unread.map((entry) => ({ file, ...entry })));
  if (unread.length === 0) return [];
  const wanted = missed(files, homeOf);
  return groupBy(unread, ({ section }) => section).flatMap((group): Finding | [] => {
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

function judgeLeftOut(files: AreFile[], kind: RecordKind): Finding[] {
  const key = RECORD_KEYS[kind];
  const lostIn = ({ counts, data, evidence }: AreFile) =>
    counts[key] - Object.keys(data[key]).length - evidence.repeats[kind];
  const file = files.find((each) => lostIn(each) > 0);
  const lost = files.reduce((sum, each) => sum + lostIn(each), 0);
  const total = files.reduce((sum, { counts }) => sum + counts[key], 0);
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

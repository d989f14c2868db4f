/** Spares a save the parsing of the records that it leaves alone, which in a large area is nearly all of its time. */
import { type AreaData, RECORD_KEYS } from '../content/areas/schema.ts';
import { isSame } from './tree.ts';

/** A YAML text, and what it should read as. */
export interface AreaText {
  text: string;
  data: AreaData;
}

/** Lines count from 0, and `end` is the line after its last. */
interface RecordLines {
  vnum: string;
  start: number;
  end: number;
}

/**
 * Leaves out the records that `other` has too, but for those that place a change: its neighbours, and the last two.
 * Every line keeps its number. A section that is not laid out in plain blocks stays whole.
 */
export function abridge({ text, data }: AreaText, other: AreaData): AreaText {
  if (mayHaveAliases(text)) return { text, data };
  const lines = text.split('\n');
  const abridged = { ...data };
  for (const key of Object.values(RECORD_KEYS)) {
    const records = findRecords(lines, key);
    if (!isSame(records.map(({ vnum }) => vnum).sort(), Object.keys(data[key]).sort())) continue;
    const isChanged = records.map(({ vnum }) => !isSame(data[key][vnum], other[key][vnum]));
    const kept = { ...data[key] };
    for (const [index, { vnum, start, end }] of records.slice(0, -2).entries()) {
      if (isChanged[index - 1] || isChanged[index] || isChanged[index + 1]) continue;
      lines.fill('#', start, end);
      Reflect.deleteProperty(kept, vnum);
    }
    Object.assign(abridged, { [key]: kept });
  }
  return { text: lines.join('\n'), data: abridged };
}

/** Through an alias, one record's lines can speak for another. Colour codes look like anchors, but nothing refers to them. */
function mayHaveAliases(text: string): boolean {
  const namesAfter = (sign: string) =>
    Array.from(
      text.matchAll(new RegExp(String.raw`[${sign}](?=([^\s,[\]{}]{1,20}))`, 'g')),
      ([, name]) => name,
    );
  const anchors = new Set(namesAfter('&'));
  return namesAfter('*').some((name) => anchors.has(name));
}

function findRecords(lines: readonly string[], section: string): RecordLines[] {
  const heading = lines.findIndex((line) => line.startsWith(`${section}:`));
  const records: RecordLines[] = [];
  let indent: string | undefined;
  for (let number = heading + 1; heading >= 0 && /^(?:[ #]|$)/.test(lines[number] ?? 'end'); number++) {
    const [, lead, vnum] = /^( +)(\d+):/.exec(lines[number] ?? '') ?? [];
    if (vnum && lead === (indent ??= lead)) records.push({ vnum, start: number, end: number });
    const last = records.at(-1);
    if (last) last.end = number + 1;
  }
  return records;
}

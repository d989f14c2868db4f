import { RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import { excerpt, type AreFile, type RecordPlace } from './are-file.ts';
import type { Layout } from './columns.ts';
import { Row } from './row.ts';
import { readColumns } from './tokens.ts';

/** Classic SMAUG, ROM and Merc files are sections, and most sections are records that start with `#vnum`. */

const RECORD = /^#\s?(\d+)(?!\S)/;
const RECORD_AT_END = /(?<=\d|\b[A-Z])[ \t]+#\d+$/;
const SPOILT_RECORD = /^#(?:-?\d|[A-Z]{1,2}\d+$)/;
const MAIN_SECTION =
  /^#(?:\$|(?:AREA|AREADATA|HELPS|MOBILES|MOBOLD|OBJECTS|OBJOLD|ROOMS|ROOMDATA|RESETS|SHOPS|REPAIRS|SPECIALS|SOCIALS|(?:MOB|OBJ|ROOM)PROGS)(?!\S))/;

/** The end of the file or the start of a stock section. Any other `#WORD` in a record is a private line. */
export function endsSection(line: string): boolean {
  return line === '' || MAIN_SECTION.test(line);
}

export function endsRecord(line: string): boolean {
  return line === '' || (line.startsWith('#') && (RECORD.test(line) || MAIN_SECTION.test(line)));
}

/** Reads `#vnum` entries up to `#0`. After a broken one, picks up at the next. */
export function readNumbered(file: AreFile, what: string, read: (vnum: number, line: number) => void): void {
  const { scanner } = file;
  while (!endsSection(scanner.peek())) {
    const { line } = scanner;
    const header = RECORD.exec(scanner.peek());
    if (!header) {
      file.passOver(line, `${what}s`, scanner.readLine());
      continue;
    }
    const rest = scanner.peek().slice(header[0].length);
    scanner.skip(header[0].length);
    const vnum = Number(header[1]);
    if (vnum === 0) return;
    if (rest !== '' && !rest.includes('~')) file.passOver(line, `${what}s`, scanner.readLine());
    if (!file.attempt(`${what} ${vnum}`, () => read(vnum, line))) {
      while (!endsRecord(scanner.peek())) scanner.readLine();
    }
  }
}

export type RecordReader = (file: AreFile, place: RecordPlace) => void;

/** The reader of a section of rooms, mobs or objects. */
export function recordSection(kind: RecordKind, read: RecordReader): (file: AreFile) => void {
  return (file) =>
    readNumbered(file, kind, (vnum, line) => {
      file.counts[RECORD_KEYS[kind]]++;
      read(file, { kind, vnum, line });
    });
}

/** A part of a record that is known by how its line starts. What `start` matches is skipped before `read`. */
export type Part = [start: RegExp, read: (start: RegExpExecArray, line: number) => void];

/** Reads the rest of a record. Gives the lines that are none of its `parts`. */
export function readBody(file: AreFile, { kind }: RecordPlace, parts: Part[]): Row[] {
  const { scanner } = file;
  const rows: Row[] = [];
  for (let text = scanner.peek(); !endsRecord(text); text = scanner.peek()) {
    const { line } = scanner;
    const part = parts.find(([start]) => start.test(text));
    const start = part?.[0].exec(text);
    if (part && start) {
      scanner.skip(start[0].length);
      part[1](start, line);
    } else if (SPOILT_RECORD.test(text)) {
      file.fail(line, `the ${kind} ${excerpt(text)} is left out: that is not a vnum`);
      do scanner.readLine();
      while (!endsRecord(scanner.peek()));
    } else {
      const words = text.slice(0, RECORD_AT_END.exec(text)?.index);
      scanner.skip(words.length);
      rows.push(Row.parse(line, words));
    }
  }
  return rows;
}

/** Those that have readers of their own. */
const STOCK_PARTS: Record<RecordKind, string> = { mob: '', object: 'AE', room: 'DE' };

/** The parts that a fork has added, which are read only to be got past. */
export function privateParts(file: AreFile, { kind }: RecordPlace, { parts }: Layout): Part[] {
  const added = Object.entries(parts).filter(([letter]) => !STOCK_PARTS[kind].includes(letter));
  return added.map(([letter, columns]) => [
    // A line of flags may start with the same letter, but has no text.
    new RegExp(
      `^${letter}${columns[0]?.isText ? '(?=$|\\s[^~]*~|\\s.*[a-z]{3})' : '(?=$|\\s+\\S+$|(?:\\s+-?\\d+)+$)'}`,
    ),
    (_start, line) => {
      if (readColumns(file.scanner, columns)) file.omit(line, `parts of ${kind}s`, letter);
      else file.passOver(line, `${kind}s`, letter);
    },
  ]);
}

/** The `E` part of a room or object: two texts, and whatever a fork has put after them. */
export function extraPart(file: AreFile, { parts }: Layout, extras: Map<string, string>): Part {
  const read = () => {
    addExtra(file, extras, file.scanner.readText(), file.scanner.readText());
    if (parts.E) readColumns(file.scanner, parts.E);
  };
  return [/^E(?=$|\s[^~]*~)/, read];
}

export function addExtra(file: AreFile, extras: Map<string, string>, keywords: string, text: string): void {
  const key = file.phrase(keywords);
  const prose = file.prose(text);
  const earlier = extras.get(key) ?? '';
  extras.set(key, earlier === prose ? prose : earlier + prose);
}

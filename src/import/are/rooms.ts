import { type ExitData, type RoomData, roomSchema } from '../../content/areas/schema.ts';
import { type Direction, DIRECTIONS, type DoorState } from '../../content/vocabulary.ts';
import { type AreFile, optionalVnum, type RecordPlace } from './are-file.ts';
import { Fields } from './fields.ts';
import { endsOrOpensPart, readRecord } from './layout.ts';
import { exitFlags, roomFlags, sectors } from './meanings.ts';
import { endsRecord, extraPart, type Part } from './records.ts';
import { Row } from './row.ts';
import { nameOf, names, namesOfBits } from './tables.ts';
import { readColumns } from './tokens.ts';

/** An exit in the words of its dialect. */
export interface WrittenExit {
  line: number;
  /** Of its direction, if that is written as one. */
  number?: number;
  direction: string;
  description: string;
  keywords: string;
  flags: string[];
  key: number;
  to: number;
}

/** A room in the words of its dialect. */
export interface WrittenRoom {
  name: string;
  description: string;
  sector: string;
  flags: string[];
  /** With SMAUG's teleport delay in pulses, teleport target and tunnel size. */
  fields: Fields;
  exits: WrittenExit[];
  extras: Map<string, string>;
}

const PULSES_PER_SECOND = 4;

export function storeRoom(file: AreFile, place: RecordPlace, written: WrittenRoom): void {
  const { line } = place;
  const { fields } = written;
  const teleportTo = written.flags.includes('teleport')
    ? optionalVnum(fields.number('teleport_to'))
    : undefined;
  const seconds = Math.max(0, Math.round(fields.number('teleport_delay') / PULSES_PER_SECOND));
  const exits = exitsByDirection(file, place, written.exits);
  const draft: RoomData['exits'] = {};
  for (const [direction, exit] of exits) draft[direction] = exitOf(file, exit);

  const room = file.store(place, roomSchema, {
    name: file.phrase(written.name),
    description: file.prose(written.description),
    sector: sectors(file, line, [written.sector])[0],
    flags: roomFlags(file, line, written.flags),
    capacity: fields.number('tunnel') > 0 ? fields.number('tunnel') : undefined,
    teleport: teleportTo === undefined ? undefined : { to: teleportTo, seconds },
    exits: draft,
    extras: Object.fromEntries(written.extras),
  });
  for (const [direction, { line }] of exits) {
    const exit = room?.exits[direction];
    if (exit) file.lines.set(exit, line);
  }
}

function exitsByDirection(file: AreFile, { vnum }: RecordPlace, exits: WrittenExit[]) {
  const found = new Map<Direction, WrittenExit>();
  file.counts.exits += exits.length;
  for (const exit of exits) {
    file.evidence.exits.push({
      from: vnum,
      to: exit.to,
      direction: exit.direction,
      number: exit.number,
      line: exit.line,
    });
    const direction = DIRECTIONS.find((name) => name === exit.direction);
    const other = direction && found.get(direction);
    if (!direction) {
      file.warn(exit.line, 'direction', `passed over an exit of room ${vnum} in direction ${exit.direction}`);
      continue;
    }
    if (other)
      file.warn(exit.line, 'second exit', `room ${vnum} has two exits ${direction}, and only one is kept`);
    if (!other || file.dialect.quirks.repeatedExit === 'last') found.set(direction, exit);
  }
  return found;
}

function exitOf(file: AreFile, { line, description, keywords, flags, key, to }: WrittenExit): ExitData {
  const door = doorState(flags);
  return {
    to: optionalVnum(to),
    description: file.prose(description) || undefined,
    keywords: file.phrase(keywords) || undefined,
    door,
    key: door && optionalVnum(key),
    flags: exitFlags(file, line, flags),
  };
}

function doorState(flags: string[]): DoorState | undefined {
  if (flags.includes('closed')) return flags.includes('locked') ? 'locked' : 'closed';
  return flags.includes('isdoor') ? 'open' : undefined;
}

/** `D2` or `D 2`, perhaps with its text on the same line. Only the first form may have private columns. */
const EXIT_START = /^D(?: +(?=\d+(?:$|\s+[^\d\s-])))?(\d+)(?:((?:\s+-?\d+){1,20})$|(?=$|[\s~]))/;
const DIRECTION = /\d+/y;

/** Reads a room whose texts and numbers are known by their order. `ownParts` are the dialect's. */
export function readRoom(file: AreFile, place: RecordPlace, ownParts: Part[]): void {
  const { tables, columns } = file.dialect;
  const exits: WrittenExit[] = [];
  const extras = new Map<string, string>();
  const addExit = (line: number, direction: string | undefined) => {
    if (direction === undefined) file.passOver(line, 'rooms', 'D');
    else exits.push(readExit(file, line, Number(direction), parts));
  };
  const parts: Part[] = [
    [
      EXIT_START,
      ([, direction, unknown], line) => {
        if (unknown) file.warn(line, 'passed over unknown columns after the direction of an exit');
        addExit(line, direction);
      },
    ],
    [/^D$/, (_start, line) => addExit(line, file.scanner.match(DIRECTION))],
    [/^[Ss](?=$|\s*#)/, () => {}],
    extraPart(file, columns.room, extras),
    ...ownParts,
  ];
  const fields = readRecord(file, place, columns.room, parts);
  storeRoom(file, place, {
    name: fields.text('name'),
    description: fields.text('description'),
    flags: namesOfBits(fields.bits('flags'), tables.roomFlags),
    sector: nameOf(fields.number('sector'), tables.sectors),
    fields,
    exits,
    extras,
  });
}

function readExit(file: AreFile, line: number, number: number, parts: Part[]): WrittenExit {
  const { doors, exitFlags, directions } = file.dialect.tables;
  const description = file.scanner.readText();
  const keywords = file.scanner.readLastText();
  const fields = readExitFields(file, line, parts);
  const door = fields.row('door').isNumber(0) ? doors[fields.number('door')] : undefined;
  const flags =
    door === undefined ? namesOfBits(fields.bits('door'), exitFlags) : names(door).filter(Boolean);
  const [key, to] = [fields.number('key'), fields.number('to')];
  return {
    line,
    number,
    direction: directions[number] ?? `number ${number}`,
    description,
    keywords,
    flags,
    key,
    to,
  };
}

function readExitFields(file: AreFile, line: number, parts: Part[]): Fields {
  const { scanner } = file;
  const { position } = scanner;
  const { D: columns = [] } = file.dialect.columns.room.parts;
  const exact = readColumns(scanner, columns);
  if (exact && (scanner.startsLine || endsOrOpensPart(scanner, parts))) return Fields.of(columns, exact);
  scanner.rewind(position);
  const row = readExitRow(file, line, columns.length);
  return Fields.of(columns, new Row(row.line, row.words.toSpliced(1, keyColumn(file, row) - 1)));
}

/** Some games put more flags before the key, as in `1 0 -1 3001`. */
function keyColumn(file: AreFile, row: Row): number {
  const hasMoreFlags = !row.isNumber(1) || (row.number(1) >= 0 && row.number(2) <= 0 && row.number(3) > 0);
  return hasMoreFlags && file.dialect.quirks.flagsBeforeKey ? 2 : 1;
}

function readExitRow(file: AreFile, line: number, width: number): Row {
  const { scanner } = file;
  while (!endsRecord(scanner.peek()) && !/^(?:S|E|D ?\d+)$/.test(scanner.peek())) {
    const row = scanner.readRow();
    if (/^.w?nn/.test(row.shape)) {
      if (row.words.length > width) file.warn(row.line, 'passed over unknown columns in an exit');
      return row;
    }
    file.passOver(row.line, 'exits', row.words.join(' '));
  }
  file.warn(line, 'this exit has no line of door, key and room that can be read, so it leads nowhere');
  return new Row(line, []);
}

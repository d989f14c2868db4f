import { type ExitData, type RoomData, roomSchema } from '../../content/areas/schema.ts';
import { type Direction, DIRECTIONS, type DoorState } from '../../content/vocabulary.ts';
import { type AreFile, optionalVnum, type RecordPlace } from './are-file.ts';
import { matchRows } from './layout.ts';
import { exitFlags, roomFlags, sectors } from './meanings.ts';
import { endsRecord, extraPart, type Part, readBody } from './records.ts';
import { Row } from './row.ts';
import { nameOf, names, namesOfBits } from './tables.ts';

/** An exit in the words of its dialect. */
export interface WrittenExit {
  line: number;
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
  /** SMAUG's teleport delay in pulses, teleport target and tunnel size. */
  stats?: Row;
  exits: WrittenExit[];
  extras: Map<string, string>;
}

const PULSES_PER_SECOND = 4;

export function storeRoom(file: AreFile, place: RecordPlace, written: WrittenRoom): void {
  const { line } = place;
  const { stats = new Row(line, []) } = written;
  const teleportTo = written.flags.includes('teleport') ? optionalVnum(stats.number(1)) : undefined;
  const seconds = Math.max(0, Math.round(stats.number(0) / PULSES_PER_SECOND));
  const exits = exitsByDirection(file, place, written.exits);
  const draft: RoomData['exits'] = {};
  for (const [direction, exit] of exits) draft[direction] = exitOf(file, exit);

  const room = file.store(place, roomSchema, {
    name: file.phrase(written.name),
    description: file.prose(written.description),
    sector: sectors(file, line, [written.sector])[0],
    flags: roomFlags(file, line, written.flags),
    capacity: stats.number(2) > 0 ? stats.number(2) : undefined,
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
const EXIT_START = /^D(?: (?=\d+(?:$|\s.*~$)))?(\d+)(?:((?:\s+-?\d+)+)$|(?=$|\s.*~$))/;

/** Reads a room whose texts and numbers are known by their order. `parts` are the dialect's own. */
export function readRoom(file: AreFile, place: RecordPlace, parts: Part[]): void {
  const { tables, columns } = file.dialect;
  const name = file.scanner.readName();
  const description = file.scanner.readLastText();
  const exits: WrittenExit[] = [];
  const extras = new Map<string, string>();
  const rows = readBody(file, place, [
    [
      EXIT_START,
      ([, direction, unknown], line) => {
        if (unknown) file.warn(line, 'passed over unknown columns after the direction of an exit');
        exits.push(readExit(file, line, Number(direction)));
      },
    ],
    [/^S$/, () => {}],
    extraPart(file, extras),
    ...parts,
  ]);
  const main = matchRows(file, place, rows, columns.room)('main');
  storeRoom(file, place, {
    name,
    description,
    flags: namesOfBits(main.bits(1), tables.roomFlags),
    sector: nameOf(main.number(Math.max(2, main.shape.indexOf('n', 2))), tables.sectors),
    stats: columns.roomStats === undefined ? undefined : main.from(columns.roomStats),
    exits,
    extras,
  });
}

function readExit(file: AreFile, line: number, direction: number): WrittenExit {
  const { doors, exitFlags, directions } = file.dialect.tables;
  const description = file.scanner.readText();
  const keywords = file.scanner.readLastText();
  const row = readExitRow(file, line);
  const door = row.isNumber(0) ? doors[row.number(0)] : undefined;
  const flags = door === undefined ? namesOfBits(row.bits(0), exitFlags) : names(door).filter(Boolean);
  const column = keyColumn(file, row);
  const [key, to] = [row.number(column), row.number(column + 1)];
  return { line, direction: nameOf(direction, directions), description, keywords, flags, key, to };
}

/** Some games put more flags before the key, as in `1 0 -1 3001`. */
function keyColumn(file: AreFile, row: Row): number {
  const hasMoreFlags = !row.isNumber(1) || (row.number(1) >= 0 && row.number(2) <= 0 && row.number(3) > 0);
  return hasMoreFlags && file.dialect.quirks.flagsBeforeKey ? 2 : 1;
}

function readExitRow(file: AreFile, line: number): Row {
  const { scanner } = file;
  while (!endsRecord(scanner.peek()) && !/^(?:S|E|D ?\d+)$/.test(scanner.peek())) {
    const row = scanner.readRow();
    if (/^.w?nn/.test(row.shape)) {
      if (row.words.length > file.dialect.columns.exitWidth)
        file.warn(row.line, 'passed over unknown columns in an exit');
      return row;
    }
    file.passOver(row.line, 'exits', row.words.join(' '));
  }
  file.warn(line, 'this exit has no line of door, key and room that can be read, so it leads nowhere');
  return new Row(line, []);
}

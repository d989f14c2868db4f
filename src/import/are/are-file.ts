import type { z } from 'zod';
import { appendTo } from '../../base/grouping.ts';
import type { Problem } from '../../base/problem.ts';
import { LineError } from '../../base/text-file.ts';
import { type AreaCounts, Warnings } from '../../content/areas/loaded-area.ts';
import {
  type AreaData,
  areaSchema,
  type MobData,
  RECORD_KEYS,
  type RecordKind,
} from '../../content/areas/schema.ts';
import { checkValue, formatFault, type Path } from '../../content/schema-faults.ts';
import { MAX_VNUM } from '../../content/vocabulary.ts';
import type { MudProgram } from '../programs/translation.ts';
import { type ColourStyle, toMarkup } from './colour.ts';
import type { Dialect } from './dialect.ts';
import { Evidence } from './evidence.ts';
import { Omissions } from './omissions.ts';
import type { Row } from './row.ts';
import { Scanner } from './scanner.ts';

/** A shop, repair shop or special function. Its mob may be in any file. */
export interface MobRole {
  vnum: number;
  line: number;
  fields: Partial<MobData>;
}

export interface ResetLine {
  letter: string;
  /** The numbers after the letter. The first, once a condition, means nothing. */
  numbers: Row;
  /** Written inside a room, as FUSS does. Such a line has no limit, and gives a quantity for an object. */
  inRoom: boolean;
  /** A percentage, in the forks that have one. */
  chance?: number;
}

/** A record's use of programs that are written elsewhere: in a file, or under a number as in ROM. */
export type ProgramLink = { owner: RecordKind; vnum: number; line: number } & (
  { file: string } | { program: number; trigger: string; argument: string }
);

/** A .are file as it is being read: the scanner, what has been understood, and what has not. */
export class AreFile {
  readonly data: AreaData;
  readonly counts: AreaCounts = { rooms: 0, mobs: 0, objects: 0, exits: 0, resets: 0, shops: 0, programs: 0 };
  readonly scanner: Scanner;
  readonly resetLines: ResetLine[] = [];
  readonly mobRoles: MobRole[] = [];
  readonly programs: MudProgram[] = [];
  readonly programLinks: ProgramLink[] = [];
  /** ROM's numbered programs, by "mob 3001". */
  readonly programBodies = new Map<string, { body: string; line: number }>();
  /** What each object's values would roll, were it a weapon. */
  readonly blows = new Map<number, string | undefined>();
  /** Where the records, exits and resets of `data` were written. */
  readonly lines = new Map<object, number>();
  readonly evidence = new Evidence();
  private readonly warnings: Warnings;
  private readonly errors: Problem[] = [];

  constructor(
    readonly name: string,
    readonly source: string,
    readonly dialect: Dialect,
    readonly colours: ColourStyle,
    private readonly omissions: Omissions,
  ) {
    this.data = areaSchema.parse({ name, family: dialect.family, partial: true });
    this.warnings = new Warnings(name);
    this.scanner = new Scanner(source, this.warnings);
  }

  /** The same text as another dialect reads it, apart from the world. */
  readAs(dialect: Dialect): AreFile {
    const other = new AreFile(this.name, this.source, dialect, this.colours, new Omissions());
    dialect.read(other);
    return other;
  }

  warn(line: number, topic: string, message = topic): void {
    this.warnings.add(line, topic, message);
  }

  fail(line: number, message: string): void {
    this.errors.push({ severity: 'error', file: this.name, line, message });
  }

  /** Notes something that is understood, but that this game has no counterpart for. */
  omit(line: number, kind: string, word: string): void {
    this.omissions.add(this.name, line, kind, word);
  }

  /** Reports a line that is not understood. */
  passOver(line: number, place: string, text: string): void {
    appendTo(this.evidence.strayLines, place, line);
    this.warn(line, `line in ${place}`, `passed over an unknown line in ${place}: ${excerpt(text)}`);
  }

  /** Runs `read`, and reports its failure as the loss of `what`. */
  attempt(what: string, read: () => void): boolean {
    try {
      read();
      return true;
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      this.fail(error.line, `${what} is left out: ${error.message}`);
      return false;
    }
  }

  /** The markup of a name or other one-line text. */
  phrase(text: string): string {
    return toMarkup(text, this.colours).trim();
  }

  /** The markup of a description, with no spaces at the ends of its lines. */
  prose(text: string): string {
    const markup = toMarkup(text, this.colours).trimEnd();
    return markup === '' ? '' : `${markup.replace(/(?<![ \t])[ \t]+\n/g, '\n')}\n`;
  }

  /** Keeps a record, without any field that holds an impossible value. */
  store<Schema extends z.ZodType<object>>(
    { kind, vnum, line }: RecordPlace,
    schema: Schema,
    draft: Partial<z.output<Schema>>,
  ): z.output<Schema> | undefined {
    const records: Record<string, object> = this.data[RECORD_KEYS[kind]];
    const first = records[vnum];
    if (first) {
      const place = `${this.name}:${this.lines.get(first)}`;
      this.fail(line, `${kind} ${vnum} is already defined at ${place}, so this one is left out`);
      this.evidence.repeats[kind]++;
      return undefined;
    }
    if (!isVnum(vnum)) throw new LineError(line, `a vnum is a number from 1 to ${MAX_VNUM}`);
    const record = this.valid(line, `${kind} ${vnum}`, schema, draft);
    records[vnum] = record;
    this.lines.set(record, line);
    return record;
  }

  /** Fills in defaults. A field that the schema refuses is reported and dropped. */
  valid<Schema extends z.ZodType>(
    line: number,
    what: string,
    schema: Schema,
    draft: object,
  ): z.output<Schema> {
    const { data, faults } = checkValue(schema, draft);
    if (data !== undefined) return data;
    for (const fault of faults) {
      const field = String(fault.path[0]);
      this.warn(line, `value of ${field}`, `passed over a value in ${what}: ${formatFault(fault)}`);
      Reflect.deleteProperty(draft, field);
    }
    return schema.parse(draft);
  }

  problems(): Problem[] {
    return [...this.errors, ...this.warnings.problems()].sort((a, b) => a.line - b.line);
  }
}

export interface RecordPlace {
  kind: RecordKind;
  vnum: number;
  line: number;
}

/** The line of the innermost part of `data` along `path` that has one. */
export function lineWithin(data: AreaData, lines: Map<object, number>, path: Path): number {
  let line = 1;
  let value: unknown = data;
  for (const key of path) {
    value = Reflect.get(Object(value), key);
    line = lines.get(Object(value)) ?? line;
  }
  return line;
}

function isVnum(number: number): boolean {
  return number >= 1 && number <= MAX_VNUM;
}

/** Files write 0 or -1 for "none". */
export function optionalVnum(number: number): number | undefined {
  return isVnum(number) ? number : undefined;
}

/** The start of a line, fit to be quoted in a report. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

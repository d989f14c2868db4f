import { parse } from 'node:path';
import type { Problem } from '../../base/problem.ts';
import type { Path } from '../schema-faults.ts';
import { type AreaData, type ObjectLoad, objectLoadsOf } from './schema.ts';
import { countPrograms, type ProgramNeeds } from './translated-script.ts';

/** The records of a file, as written. Each object that a reset loads counts as a reset. */
export interface AreaCounts {
  rooms: number;
  mobs: number;
  objects: number;
  exits: number;
  resets: number;
  shops: number;
  programs: number;
}

export interface LoadedArea {
  /** Its name within the folder. */
  file: string;
  /** Its vnums may name records that no area has. That has been reported, and the game passes over them. */
  data: AreaData;
  counts: AreaCounts;
  /** Of the text of a YAML file as it was read, with LF line ends. */
  fingerprint?: string;
  /** Something in the file is not in `data`, so writing `data` over the file would lose it. Always so for .are. */
  incomplete: boolean;
  /** The mud programs of a .are file's rooms, mobs and objects, as written. */
  programs?: { body: string }[];
  programNeeds?: ProgramNeeds[];
  /** Where `data.script` was written: a file within the folder, and the line on which the Lua starts. */
  scriptSource?: { file: string; line: number };
  /** The part of `data.script` that comes of mud programs, where a file of Lua was put before it. */
  translatedScript?: string;
  /** The line of a part of `data`, such as `['rooms', 3001]`, or of the nearest part around it. */
  lineOf: (path: Path) => number;
}

export interface LoadedAreas {
  areas: LoadedArea[];
  /** Their files are named as within the folder. */
  problems: Problem[];
  /** Its errors show that the areas were misread, so that no game may run on them. */
  isRefused?: boolean;
}

export function countRecords(data: AreaData): AreaCounts {
  const rooms = Object.values(data.rooms);
  const mobs = Object.values(data.mobs);
  return {
    rooms: rooms.length,
    mobs: mobs.length,
    objects: Object.keys(data.objects).length,
    exits: rooms.reduce((sum, room) => sum + Object.keys(room.exits).length, 0),
    resets: data.resets.reduce(
      (sum, reset) => sum + 1 + countLoads(objectLoadsOf(reset)),
      data.unused_resets.length,
    ),
    shops: mobs.filter((mob) => mob.shop).length,
    programs: countPrograms(data.script),
  };
}

function countLoads(loads: ObjectLoad[]): number {
  return loads.reduce((sum, { contains }) => sum + 1 + countLoads(contains), 0);
}

const LINES_SHOWN = 8;

/** The warnings of one file. Those on one topic become a single problem, so that a report can be read. */
export class Warnings {
  private readonly topics = new Map<string, { line: number; message: string; others: number[] }>();

  constructor(private readonly file: string) {}

  add(line: number, topic: string, message = topic): void {
    const known = this.topics.get(topic);
    if (known) known.others.push(line);
    else this.topics.set(topic, { line, message, others: [] });
  }

  problems(): Problem[] {
    return [...this.topics.values()].map(({ line, message, others }) => ({
      severity: 'warning',
      file: this.file,
      line,
      message: message + describeOthers(others),
    }));
  }
}

function describeOthers(lines: number[]): string {
  if (lines.length === 0) return '';
  const shown = lines.slice(0, LINES_SHOWN).join(', ') + (lines.length > LINES_SHOWN ? ', ...' : '');
  return ` (and ${lines.length} more like it, at ${lines.length === 1 ? 'line' : 'lines'} ${shown})`;
}

/** What an area's script saves under. An import changes the file's extension, and must not lose that. */
export const storedName = (file: string) => parse(file).name.toLowerCase();

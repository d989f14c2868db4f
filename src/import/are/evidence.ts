import type { RecordPlace } from './are-file.ts';
import type { Layout } from './columns.ts';
import type { Fields } from './fields.ts';
import type { Misfit } from './layout.ts';
import { JUDGED_COLUMNS, likelihood } from './likelihood.ts';

/** A value that its column cannot hold, such as a sex of 50. */
export interface Oddity {
  place: RecordPlace;
  layout: Layout;
  column: string;
  word: string;
  line: number;
}

export interface ExitAsRead {
  from: number;
  to: number;
  direction: string;
  /** Of the direction, if that is written as one. */
  number: number | undefined;
  line: number;
}

/** What reading a file has shown of how well its dialect suits it. See judge/. */
export class Evidence {
  readonly misfits: Misfit[] = [];
  readonly oddities: Oddity[] = [];
  /** All that are written, even in directions that are not known. */
  readonly exits: ExitAsRead[] = [];
  /** The type of each object, as it is written. */
  readonly itemTypes = new Map<number, string>();
  /** How many records were read, and left out only for having an earlier one's vnum. */
  readonly repeats = { mob: 0, object: 0, room: 0 };
  /** The numbered records of sections that were passed over. */
  readonly unread: { section: string | undefined; line: number; vnums: number[] }[] = [];
  /** All the unknown sections, with their sizes in characters. */
  readonly passedOver: { section: string; line: number; size: number }[] = [];
  /** The numbers of the lines that were not understood, by where they are: "rooms", "#RESETS". */
  readonly strayLines = new Map<string, number[]>();

  weigh(place: RecordPlace, layout: Layout, fields: Fields): void {
    if (fields.has('type')) this.itemTypes.set(place.vnum, fields.word('type'));
    for (const column of JUDGED_COLUMNS) {
      if (!fields.has(column)) continue;
      const row = fields.row(column);
      if (likelihood(column, row, 0) === 'impossible')
        this.oddities.push({ place, layout, column, word: row.word(0), line: row.line });
    }
  }
}

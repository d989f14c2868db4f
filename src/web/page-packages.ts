/** The GMCP that only the page and the game exchange. */
import type { Direction, Sector } from '../content/vocabulary.ts';

export interface ChartedExit {
  direction: Direction;
  to: number;
  /** A locked door looks like any shut one. */
  door?: 'open' | 'shut';
  visited?: true;
}

export interface ChartedRoom {
  vnum: number;
  name: string;
  area: string;
  sector: Sector;
  exits: ChartedExit[];
}

export interface PageChoice {
  label: string;
  command: string;
}

export interface PageNotices {
  /** Whenever it changes. One who cannot see has no `room`, and may know the way `back`. */
  'Page.Here': { room?: ChartedRoom; back?: Direction };
  'Page.Map': ChartedRoom[];
  /** For the `things` that were asked about. There is no `name` if none is at hand. */
  'Page.Choices': { things: number[]; name?: string; choices: PageChoice[] };
  /** Each command's name, and those of its forms that have a word to be typed as it stands. */
  'Page.Commands': { digest: string; forms: string[] };
}

export interface PageRequests {
  'Page.Map': null;
  /** The serial numbers of things that are alike, or none for the character itself. */
  'Page.Choices': number[];
  /** The digest of the list that the page has. If that is right, there is no answer. */
  'Page.Commands': string;
  /** The `receipt` of the latest tell that the page has shown. */
  'Page.Heard': number;
}

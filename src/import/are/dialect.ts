/**
 * All that differs between the .are files of two games. The shared readers look things up here, and never ask
 * which dialect they have. But for its readers and its language a dialect is data, so a fork is its parent with
 * some entries replaced: see forks/derive.ts.
 */
import type { FamilyName } from '../../content/vocabulary.ts';
import type { ProgramLanguage } from '../programs/translation.ts';
import type { AreFile } from './are-file.ts';
import type { ColourStyle } from './colour.ts';
import type { Layout } from './columns.ts';
import type { Tables } from './tables.ts';

export interface Dialect {
  name: string;
  /** Whose meanings its numbers have, and whose rules its games get. */
  family: Exclude<FamilyName, 'moonkeep'>;
  signs: Sign[];
  /** The operator's file that describes it, if one does. */
  forkFile?: string;
  fork?: Fork;
  /** The dialect of a file that shows no sign, in a world of this one, if that is another. */
  unsigned?: Dialect;
  /** Absent if its games differ, so that each file has to show how it writes colour. */
  colours?: ColourStyle;
  /** Finds the sections of a file, and gives each to its reader. */
  read: (file: AreFile) => void;
  sections: Sections;
  tables: Tables;
  columns: Columns;
  quirks: Quirks;
  /** That of programs which are written in a record, or in a file that it names. */
  language: ProgramLanguage;
}

/** What a dialect that comes of a fork file has besides. */
export interface Fork {
  /** The stock dialect from which it descends. */
  stock: Dialect;
  signs: RegExp[];
  /** 1 for a child of the stock dialect. */
  generation: number;
  signsAgainst: RegExp[];
  /** The doubts of judge/ that its operator has set aside. */
  believed: string[];
  /** Sections that are known, and not read. */
  skipped: string[];
  /** The columns of those reset letters that differ. */
  resets: ReadonlyMap<string, string[]>;
}

/** Text that only one dialect writes. */
export interface Sign {
  pattern: RegExp;
  /** From 0 to 100: a file is of the dialect of its surest sign. Headers are weak, since games swap them freely. */
  certainty: number;
}

/** The reader of each `#SECTION`. */
export type Sections = Record<string, (file: AreFile) => void>;

/** Columns count from 0. */
export interface Columns {
  mob: Layout;
  object: Layout;
  room: Layout;
  /** Where a `P` reset has its quantity. */
  putQuantity?: number;
  values: ValueColumns;
}

/** Which of an object's numbered values mean what. */
export interface ValueColumns {
  /** Those of a scroll, potion or pill. */
  spells: number[];
  /** Absent if the damage always follows from the level. */
  weaponDice?: [count: number, sides: number];
  weaponFlags?: number;
  /** Protection is their mean. */
  armor: number[];
  /** What one coin is worth, in each column of a heap of money. */
  coinWorth: number[];
  portalRoom?: number;
}

export interface Quirks {
  /** `#AREA` may go on with a name, credits and vnums. */
  longAreaHeader: boolean;
  /** Of two exits in one direction, the one that the game finds. */
  repeatedExit: 'first' | 'last';
  /** Some of its games put more flags before an exit's key. */
  flagsBeforeKey: boolean;
  /** An object of level 0 gets its level from the resets that load it. */
  levelsFromResets: boolean;
  /** Goods and loose objects of level 0 take levels from across their area's range, and not its lowest. */
  spreadsLevels: boolean;
  /** An `M` reset spawns a mob every time, up to its limits, however many it has spawned before. */
  breeds: boolean;
  /** The limits of `G`, `E` and `P` resets count. */
  limitsObjects: boolean;
  /** What an `O` reset lays on a floor is worth nothing, since it comes back for free. */
  floorsAreWorthless: boolean;
  /** The area that has this room resets every few minutes, unless it says otherwise. */
  school: number;
  /** A heap of money is worth its cost. Merc rolls a cost afresh for each object, so its written one says nothing. */
  coinsFromCost: boolean;
  /** The values of whatever a mob wields are rolled as dice, though it be a staff. */
  wieldsAnything: boolean;
  /** Armour that protects by 0 gets its protection from its level. */
  armorFromLevel: boolean;
  /** A mob has one die of this many sides for each level, and its hit dice are not written. */
  hitDie?: number;
  /** Besides any below 0, the hours of a light that never goes out. */
  endlessLight?: number;
}

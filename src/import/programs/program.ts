import type { RecordKind } from '../../content/areas/schema.ts';
import type { ColourStyle } from '../are/colour.ts';

/** Whose program language it is. FUSS and classic SMAUG files share one. */
export type ProgramDialect = 'smaug' | 'merc' | 'rom';

/** The `trigger` of a ROM program that others run with `mob call`. Its `argument` is its number. */
export const ROUTINE = 'called';

/** A mud program as a .are file gives it. Its text is untouched but for LF line ends. */
export interface MudProgram {
  owner: RecordKind;
  vnum: number;
  /** In lower case, without "_prog": greet, all_greet, rand. ROM's are as it spells them: grall, random. */
  trigger: string;
  argument: string;
  body: string;
  dialect: ProgramDialect;
  /** For `toMarkup`, on whatever the program shows to players. */
  colours: ColourStyle;
  /** The file within the folder, and the line on which `body` starts. */
  file: string;
  line: number;
}

/** A record's use of programs that are written elsewhere: in a file, or under a number as in ROM. */
export type ProgramLink = { owner: RecordKind; vnum: number; line: number } & (
  { file: string } | { program: number; trigger: string; argument: string }
);

import type { RecordKind } from '../schema.ts';

/** Whose program language it is. FUSS and classic SMAUG files share one. */
export type ProgramDialect = 'smaug' | 'merc' | 'rom';

/** A mud program as a .are file gives it. Its text is untouched but for LF line ends. */
export interface MudProgram {
  owner: RecordKind;
  vnum: number;
  /** In lower case, without "_prog": greet, all_greet, rand. ROM's are as it spells them: grall, random. */
  trigger: string;
  argument: string;
  body: string;
  dialect: ProgramDialect;
  /** The file within the folder, and the line on which `body` starts. */
  file: string;
  line: number;
}

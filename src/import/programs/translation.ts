import { LineError } from '../../base/text-file.ts';
import type { RecordKind } from '../../content/areas/schema.ts';
import type { Need } from '../../content/areas/translated-script.ts';
import type { ColourStyle } from '../are/colour.ts';
import type { Tables } from '../are/tables.ts';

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
  language: ProgramLanguage;
  /** For `toMarkup`, on whatever the program shows to players. */
  colours: ColourStyle;
  /** The file within the folder, and the line on which `body` starts. */
  file: string;
  line: number;
}

/** All that differs between the program languages of two games. */
export interface ProgramLanguage {
  /** Whose numbers for positions it uses, among those of lua/lib/prog.lua. */
  name: string;
  tables: Pick<Tables, 'affects' | 'itemTypes'>;
  /** The commands that only programs have, without their prefix. An abbreviation means the first that it fits. */
  commands: ReadonlyMap<string, CommandWriter>;
  commandPrefix: string;
  /** Given a line's first word in lower case: the name and the rest of one of `commands`, if the line is one. */
  splitCommand(word: string, rest: string): [name: string, rest: string] | undefined;
  quirks: {
    /** An if-check needs no brackets, as in `level $n > 5`. */
    bareChecks?: true;
    /** A check of someone who is missing is false. Otherwise it ends the program. */
    missingIsFalse?: true;
    /** The `name` check asks for one keyword, rather than comparing all of them. */
    nameIsKeyword?: true;
    /** `rand 30` is true 70 times in 100. */
    randIsInverted?: true;
    /** What a program listens for is a phrase, even without `p`. */
    phrasesOnly?: true;
    /** Only players are greeted or heard. */
    playersOnly?: true;
    /** Of an owner's programs that greet or hear, only the first that fits is run. */
    firstAnswerOnly?: true;
    /** The dearest bribe program that was paid for is run, wherever it stands. */
    dearestBribe?: true;
  };
}

/** A line of a program, after the name of its command. */
export interface MpCommand {
  translation: Translation;
  /** The variable of whoever carries it out. */
  performer: string;
  rest: string;
}

/** Gives nothing for a form that this game cannot carry out. */
export type CommandWriter = (command: MpCommand) => string | undefined;

/** The Lua variables that a program's `$` codes stand for. */
export type Role = 'self' | 'actor' | 'victim' | 'item' | 'other_item' | 'someone' | 'target' | 'gold';

/** What is known and noted while one program is being translated. */
export class Translation {
  readonly needs: Need[] = [];
  /** Slips that the original servers also got over. */
  readonly slips: { line: number; message: string }[] = [];
  readonly roles = new Set<Role>();
  /** In the program's file. */
  line: number;

  constructor(readonly program: MudProgram) {
    this.line = program.line;
  }

  get language(): ProgramLanguage {
    return this.program.language;
  }

  /** Gives the variable's name, and sees that it is declared. */
  role(role: Role): string {
    if (role === 'item' && this.program.owner === 'object') return 'self';
    this.roles.add(role);
    return role;
  }

  need(kind: Need['kind'], name: string): void {
    this.needs.push({ kind, name, line: this.line });
  }

  slip(message: string): void {
    this.slips.push({ line: this.line, message });
  }

  malformed(message: string): never {
    throw new LineError(this.line, message);
  }
}

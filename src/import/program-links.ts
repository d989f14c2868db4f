import { existsSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { LineError } from '../base/text-file.ts';
import { AreFile, type ProgramLink } from './are/are-file.ts';
import { Omissions } from './are/omissions.ts';
import { programParts } from './are/programs.ts';
import { readBody } from './are/records.ts';
import { readBlock } from './fuss/blocks.ts';
import { addPrograms } from './fuss/records.ts';
import { type MudProgram, ROUTINE } from './programs/translation.ts';
import { ROM_LANGUAGE } from './rom/programs.ts';

/** Where Merc and SMAUG keep program files, seen from the folder of areas. */
const PROGRAM_FOLDERS = ['.', 'MOBProgs', 'mobprogs', '../mudprogs', '../mobprogs'];
const CALL = /\b(?:mob|obj|room)[ \t]+call[ \t]+(\d{1,9})\b/gi;

export interface ProgramSources {
  folder: string;
  files: AreFile[];
  /** The text of a file within the folder. Throws a LineError. */
  read: (name: string) => string;
}

/** The programs that a link stands for. Numbered ones are ROM's, whichever game has borrowed them. */
export function followLink(file: AreFile, link: ProgramLink, sources: ProgramSources): MudProgram[] {
  if ('file' in link) return readProgramFile(file, link, sources);
  const { owner, vnum, trigger, argument } = link;
  const find = (number: number, use: Pick<MudProgram, 'trigger' | 'argument'>): MudProgram[] => {
    const key = `${owner} ${number}`;
    const home = [file, ...sources.files].find((other) => other.programBodies.has(key));
    const code = home?.programBodies.get(key);
    if (home && code)
      return [
        { owner, vnum, ...use, ...code, language: ROM_LANGUAGE, colours: home.colours, file: home.name },
      ];
    file.warn(link.line, 'missing program', `${owner} ${vnum} uses program ${number}, which no file has`);
    return [];
  };

  const programs = find(link.program, { trigger, argument });
  const called = new Set<number>();
  // The list grows as it is read, so that calls within calls are followed.
  for (const { body } of programs) {
    for (const number of Array.from(body.matchAll(CALL), (match) => Number(match[1]))) {
      if (!called.has(number)) programs.push(...find(number, { trigger: ROUTINE, argument: String(number) }));
      called.add(number);
    }
  }
  return programs;
}

function readProgramFile(
  file: AreFile,
  link: ProgramLink & { file: string },
  { folder, read }: ProgramSources,
) {
  // Only the name counts, so that an area cannot have any file on the machine read.
  const base = win32.basename(link.file);
  const name = PROGRAM_FOLDERS.map((place) => join(place, base)).find((path) =>
    existsSync(join(folder, path)),
  );
  if (name === undefined) {
    file.warn(
      link.line,
      'missing program file',
      `the program file ${base} is not beside the areas, nor in MOBProgs/ or ../mudprogs/`,
    );
    return [];
  }
  const owner = { kind: link.owner, vnum: link.vnum, line: 1 };
  try {
    const programs = new AreFile(name, read(name), file.dialect, file.colours, new Omissions());
    while (programs.scanner.peek() === '#MUDPROG') addPrograms(programs, owner, [readBlock(programs)]);
    const [unknown] = readBody(programs, owner, [...programParts(programs, owner), [/^#ENDFILE$/, () => {}]]);
    if (unknown) file.passOver(link.line, `${name}:${unknown.line}`, unknown.words.join(' '));
    return programs.programs;
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    file.fail(link.line, `these programs are left out: ${name}:${error.line}: ${error.message}`);
    return [];
  }
}

import type { RecordKind } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from './are-file.ts';
import { readList } from './lists.ts';
import { type Part, readNumbered } from './records.ts';

export function addProgram(
  file: AreFile,
  { kind: owner, vnum }: Pick<RecordPlace, 'kind' | 'vnum'>,
  { type, argument, body, line }: { type: string; argument: string; body: string; line: number },
): void {
  const trigger = type.toLowerCase().replace(/_prog$/, '');
  const { colours, dialect } = file;
  file.counts.programs++;
  if (trigger === 'in_file') file.programLinks.push({ owner, vnum, line, file: argument.trim() });
  else
    file.programs.push({
      owner,
      vnum,
      trigger,
      argument: argument.trim(),
      body,
      language: dialect.language,
      colours,
      file: file.name,
      line,
    });
}

/** In ROM, a mob's `M`, an object's `O` or a room's `R`: a trigger, the number of a program, and an argument. */
function programLinkPart(file: AreFile, { kind: owner, vnum }: Pick<RecordPlace, 'kind' | 'vnum'>): Part {
  const read = ([, trigger = '', program]: string[], line: number) => {
    const argument = file.scanner.readText().trim();
    file.programLinks.push({
      owner,
      vnum,
      line,
      program: Number(program),
      trigger: trigger.toLowerCase(),
      argument,
    });
  };
  return [/^[MOR]\s+([A-Za-z]+)\s+(\d+)(?=[^~]*~|$)/, read];
}

/** SMAUG's and Merc 2.2's `> greet_prog 100~ ... ~`, the bar that closes a run of them, and ROM's links. */
export function programParts(file: AreFile, owner: Pick<RecordPlace, 'kind' | 'vnum'>): Part[] {
  const { scanner } = file;
  const read = ([, type = '']: string[], start: number) => {
    const argument = scanner.readText();
    const inFile = type.toLowerCase() === 'in_file_prog';
    const line = inFile ? start : scanner.line;
    addProgram(file, owner, { type, argument, line, body: inFile ? '' : scanner.readText() });
  };
  return [[/^>\s*(\w+)(?=[^~]*~|$)/, read], [/^\|(?=$|\s+[#A-Z])/, () => {}], programLinkPart(file, owner)];
}

/** Lines such as `M 3060 citizen.prg`. */
function readProgramFiles(file: AreFile): void {
  readList(file, '#MOBPROGS', (row) => {
    if (!/^M$/i.test(row.word(0)) || !row.isNumber(1)) return false;
    file.programLinks.push({ owner: 'mob', vnum: row.number(1), line: row.line, file: row.word(2) });
    return true;
  });
}

/** Holds ROM's numbered programs or Merc's list of files. Games of every dialect have borrowed both. */
export function programSection(owner: RecordKind): (file: AreFile) => void {
  return (file) => {
    if (!file.scanner.peek().startsWith('#')) return readProgramFiles(file);
    readNumbered(file, 'program', (vnum) => {
      file.counts.programs++;
      file.programBodies.set(`${owner} ${vnum}`, { line: file.scanner.line, body: file.scanner.readText() });
    });
  };
}

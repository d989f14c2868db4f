import type { AreFile, RecordPlace } from './are-file.ts';
import type { Part } from './records.ts';

export function addProgram(
  file: AreFile,
  { kind: owner, vnum }: Pick<RecordPlace, 'kind' | 'vnum'>,
  { type, argument, body, line }: { type: string; argument: string; body: string; line: number },
): void {
  const trigger = type.toLowerCase().replace(/_prog$/, '');
  const { colours } = file;
  // A ROM game that writes its programs in place took them from Merc, with their commands.
  const dialect = file.dialect === 'rom' ? 'merc' : file.dialect;
  file.counts.programs++;
  if (trigger === 'in_file') file.programLinks.push({ owner, vnum, line, file: argument.trim() });
  else
    file.programs.push({
      owner,
      vnum,
      trigger,
      argument: argument.trim(),
      body,
      dialect,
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
  return [/^[MOR]\s+([A-Za-z]+)\s+(\d+)(?=.*~)/, read];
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
  return [[/^>\s*(\w+)(?=.*~|$)/, read], [/^\|$/, () => {}], programLinkPart(file, owner)];
}

import type { AreFile, RecordPlace } from './are-file.ts';
import type { Part } from './records.ts';

export function addProgram(
  file: AreFile,
  { kind: owner, vnum }: Pick<RecordPlace, 'kind' | 'vnum'>,
  { type, argument, body, line }: { type: string; argument: string; body: string; line: number },
): void {
  const trigger = type.toLowerCase().replace(/_prog$/, '');
  const { dialect, colours } = file;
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

/** SMAUG's and Merc 2.2's `> greet_prog 100~ ... ~`, and the bar that closes a run of them. */
export function programParts(file: AreFile, owner: Pick<RecordPlace, 'kind' | 'vnum'>): Part[] {
  const { scanner } = file;
  const read = ([, type = '']: string[], start: number) => {
    const argument = scanner.readText();
    const inFile = type.toLowerCase() === 'in_file_prog';
    const line = inFile ? start : scanner.line;
    addProgram(file, owner, { type, argument, line, body: inFile ? '' : scanner.readText() });
  };
  return [
    [/^>\s*(\w+)(?=.*~|$)/, read],
    [/^\|$/, () => {}],
  ];
}

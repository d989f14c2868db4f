import type { RecordKind } from '../../content/areas/schema.ts';
import type { AreFile } from './are-file.ts';
import { readList } from './lists.ts';
import { readNumbered } from './records.ts';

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

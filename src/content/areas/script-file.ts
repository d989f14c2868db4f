import { join } from 'node:path';
import type { Problem } from '../../base/problem.ts';
import { LineError, readTextFile } from '../../base/text-file.ts';
import type { LoadedArea } from './loaded-area.ts';
import { countPrograms, importedNeeds } from './translated-script.ts';

/** Gives an area the script in NAME.lua. It goes before any translated programs, so that its lines keep their numbers. */
export function addScriptFile(area: LoadedArea, folder: string, file: string): Problem[] {
  try {
    const text = readTextFile(join(folder, file));
    area.data.script = area.data.script === undefined ? text : `${text}\n${area.data.script}`;
    area.scriptSource = { file, line: 1 };
    area.counts.programs += countPrograms(text);
    area.programNeeds = [...importedNeeds(text, file), ...(area.programNeeds ?? [])];
    return [];
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    return [{ severity: 'error', file, line: error.line, message: error.message }];
  }
}

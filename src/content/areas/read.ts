import { join } from 'node:path';
import { fingerprint } from '../../base/fingerprint.ts';
import type { Problem } from '../../base/problem.ts';
import { LineError, readTextFile } from '../../base/text-file.ts';
import { linesOnDisk, readYamlFile } from '../yaml/file.ts';
import { compactArea } from './compact.ts';
import { countRecords, type LoadedArea, type LoadedAreas } from './loaded-area.ts';
import { areaSchema } from './schema.ts';
import { countPrograms, importedNeeds } from './translated-script.ts';

/** Reads NAME.yaml, with `scriptFile` if the folder has a NAME.lua. */
export function readYamlArea(folder: string, file: string, scriptFile: string | undefined): LoadedAreas {
  const path = join(folder, file);
  const { data, problems, source = '', lineOf } = readYamlFile(path, areaSchema, file);
  if (!data) return { areas: [], problems };
  compactArea(data);
  const area: LoadedArea = {
    file,
    data,
    fingerprint: fingerprint(source),
    counts: countRecords(data),
    incomplete: problems.length > 0,
    // Where faulty entries were left out, only the first reading knows the lines of the rest.
    lineOf: problems.length > 0 ? lineOf : linesOnDisk(path),
  };

  if (data.script !== undefined) {
    const line = lineOf(['script']);
    // A block of text starts on the line after its key.
    area.scriptSource = { file, line: data.script.includes('\n') ? line + 1 : line };
    if (scriptFile) {
      const message = `this area has a script here and another in ${scriptFile}, which is not run. Keep one.`;
      problems.push({ severity: 'error', file, line, message });
    }
  } else if (scriptFile) {
    problems.push(...addScriptFile(area, folder, scriptFile));
  }
  return { areas: [area], problems };
}

/** Gives an area the script in NAME.lua. It goes before any translated programs, so that its lines keep their numbers. */
export function addScriptFile(area: LoadedArea, folder: string, file: string): Problem[] {
  try {
    const text = readTextFile(join(folder, file));
    area.translatedScript = area.data.script;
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

import { parse } from 'node:path';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { compactRecords } from '../content/areas/compact.ts';
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea, LoadedAreas } from '../content/areas/loaded-area.ts';
import { addScriptFile, readYamlArea } from '../content/areas/read.ts';
import { areaToYaml } from '../content/areas/yaml-out.ts';
import { AreaFolder } from './folder.ts';
import { readAreFiles } from './read-world.ts';

/** Loads every area of a folder. What is broken is reported and left out, and the rest loads. */
export function loadAreas(path: string, { encoding }: { encoding: string }): LoadedAreas {
  const folder = new AreaFolder(path);
  const { files, problems } = folder.areFiles(encoding);
  const current = files.filter((file) => {
    const yaml = folder.yamlTwin(file);
    if (yaml)
      problems.push({
        severity: 'warning',
        file,
        line: 1,
        message: `not loaded, since ${yaml} takes its place`,
      });
    return !yaml;
  });
  return checkedTogether([
    { areas: [], problems },
    readWithScripts(folder, current, encoding),
    ...folder.yamlFiles().map((file) => readYamlArea(path, file, folder.sibling(file, 'lua'))),
  ]);
}

/** Loads the .are files of a folder, or a single one, and no YAML. */
export function loadAreFiles(source: string, { encoding }: { encoding: string }): LoadedAreas {
  if (statSync(source).isFile())
    return checkedTogether([readWithScripts(new AreaFolder(dirname(source)), [basename(source)], encoding)]);
  const folder = new AreaFolder(source);
  const { files, problems } = folder.areFiles(encoding);
  return checkedTogether([{ areas: [], problems }, readWithScripts(folder, files, encoding)]);
}

function readWithScripts(folder: AreaFolder, files: string[], encoding: string): LoadedAreas {
  const { areas, problems } = readAreFiles(folder.path, files, encoding);
  for (const area of areas) {
    // Beside a YAML file of the same name, the Lua is that one's: an earlier import wrote it.
    const scriptFile = !folder.yamlTwin(area.file) && folder.sibling(area.file, 'lua');
    if (scriptFile) problems.push(...addScriptFile(area, folder.path, scriptFile));
  }
  return { areas, problems };
}

function checkedTogether(parts: LoadedAreas[]): LoadedAreas {
  const areas = parts.flatMap((part) => part.areas);
  for (const { data } of areas) compactRecords(data);
  return { areas, problems: [...parts.flatMap((part) => part.problems), ...crossCheck(areas)] };
}

export interface ConvertedFile {
  name: string;
  text: () => string;
}

/** What a .are file becomes: NAME.yaml, and NAME.lua if it has programs. */
export function convertedFiles({ file, data }: LoadedArea): ConvertedFile[] {
  const { name } = parse(file);
  const { script, ...rest } = data;
  const yaml = { name: `${name}.yaml`, text: () => areaToYaml(rest) };
  return script === undefined ? [yaml] : [yaml, { name: `${name}.lua`, text: () => script }];
}

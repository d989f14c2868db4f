import { statSync } from 'node:fs';
import { basename, dirname, parse, relative, resolve } from 'node:path';
import { isError, listProblems, UserError } from '../base/problem.ts';
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea, LoadedAreas } from '../content/areas/loaded-area.ts';
import { addScriptFile, readYamlArea } from '../content/areas/read.ts';
import { areaToYaml } from '../content/areas/yaml-out.ts';
import { AreaFolder } from './folder.ts';
import { namedFork } from './forks/fork-file.ts';
import { whyNoAreas } from './no-areas.ts';
import { readAreFiles, type ReadAreas } from './read-world.ts';

/** The settings under `areas`. */
interface Options {
  path?: string;
  encoding: string;
  fork?: string;
}

/** Loads every area of a folder. What is broken is reported and left out, and the rest loads. */
export function loadAreas(path: string, options: Options): LoadedAreas {
  const folder = new AreaFolder(path);
  const { files, problems } = folder.areFiles(options.encoding);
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
  const yamlFiles = folder.yamlFiles().filter((file) => resolve(path, file) !== options.fork);
  const loaded = checkedTogether([
    { areas: [], problems },
    readWithScripts(folder, current, options),
    ...yamlFiles.map((file) => readYamlArea(path, file, folder.sibling(file, 'lua'))),
  ]);
  if (loaded.areas.length === 0 && !loaded.problems.some(isError))
    loaded.problems.push(...whyNoAreas(path, options.path));
  return loaded;
}

/** Loads the .are files of a folder, or a single one, and no YAML. Throws a UserError if they are refused. */
export function loadAreFiles(source: string, options: Options): ReadAreas {
  const loaded = readSource(source, options);
  if (!loaded.isRefused) return loaded;
  const errors = listProblems(loaded.problems.filter(isError));
  throw new UserError(
    `${errors}\nNothing was imported, since these areas would not be as their own server has them.`,
  );
}

function readSource(source: string, options: Options): ReadAreas {
  if (statSync(source).isFile())
    return checkedTogether([readWithScripts(new AreaFolder(dirname(source)), [basename(source)], options)]);
  const folder = new AreaFolder(source);
  const { files, problems } = folder.areFiles(options.encoding);
  return checkedTogether([{ areas: [], problems }, readWithScripts(folder, files, options)]);
}

function readWithScripts(folder: AreaFolder, files: string[], { encoding, fork }: Options): ReadAreas {
  const named = fork === undefined ? undefined : namedFork(fork);
  if (named && !named.dialect) {
    const faults = named.problems.map((problem) => ({
      ...problem,
      file: relative(folder.path, problem.file),
    }));
    return { areas: [], problems: faults, isRefused: true };
  }
  const read = readAreFiles(folder.path, files, encoding, named?.dialect);
  const { areas, problems } = read;
  for (const area of areas) {
    // Beside a YAML file of the same name, the Lua is that one's: an earlier import wrote it.
    const scriptFile = !folder.yamlTwin(area.file) && folder.sibling(area.file, 'lua');
    if (scriptFile) problems.push(...addScriptFile(area, folder.path, scriptFile));
  }
  return read;
}

function checkedTogether(parts: ReadAreas[]): ReadAreas {
  const areas = parts.flatMap((part) => part.areas);
  return {
    areas,
    problems: [...parts.flatMap((part) => part.problems), ...crossCheck(areas)],
    isRefused: parts.some((part) => part.isRefused),
    fork: parts.find((part) => part.fork)?.fork,
  };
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

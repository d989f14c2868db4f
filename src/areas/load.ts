import { readdirSync, statSync } from 'node:fs';
import { UserError, type Problem } from '../text/problem.ts';
import { crossCheck } from './cross-check.ts';
import type { LoadedArea } from './loaded-area.ts';
import { readYamlArea } from './yaml-in.ts';

export type { AreaCounts, LoadedArea } from './loaded-area.ts';

export interface LoadedAreas {
  areas: LoadedArea[];
  /** Their files are named as within the folder. */
  problems: Problem[];
}

/** Loads every area of a folder. What is broken is reported and left out, and the rest loads. */
export function loadAreas(folder: string, options: { encoding: string }): LoadedAreas {
  void options;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`There is no folder of areas at ${folder}. Check the setting areas.path.`);
  }
  const files = readdirSync(folder)
    .filter((file) => !file.startsWith('.'))
    .sort();
  const byLowerCase = new Map(files.map((file) => [file.toLowerCase(), file]));
  const results = files
    .filter((file) => /\.ya?ml$/i.test(file))
    .map((file) => readYamlArea(folder, file, byLowerCase.get(file.toLowerCase().replace(/ya?ml$/, 'lua'))));
  const areas = results.flatMap(({ area }) => area ?? []);
  return { areas, problems: [...results.flatMap(({ problems }) => problems), ...crossCheck(areas)] };
}

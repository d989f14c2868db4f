import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { loadAreas } from '../import/load.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { socialSchema } from '../content/areas/schema.ts';
import { packageFile } from '../base/package-files.ts';
import type { Settings } from '../content/settings/schema.ts';
import { isError, type Problem } from '../base/problem.ts';
import type { Fault } from '../content/schema-faults.ts';
import { readYamlFile } from '../content/yaml/file.ts';
import { type Rulebook, RULEBOOK_SCHEMAS } from '../content/rulebook.ts';
import { unknownLessons, unknownMagic } from '../checks/rulebook-names.ts';

/** What a game folder's files describe. Reading it changes nothing, so it is safe beside a running game. */
export interface Content {
  areas: LoadedArea[];
  rulebook: Rulebook;
  problems: Problem[];
  /** A game can run without a faulty area, but not without one of its data files. */
  rulebookIsSound: boolean;
  /** Nor on areas that were misread. */
  areasAreRefused?: boolean;
}

const inLowerCase = <Entry>(entries: Record<string, Entry>) =>
  Object.entries(entries).map(([name, entry]) => [name.toLowerCase(), entry] as const);

/** A game that has no file of its own gets the one that ships with the engine. */
function readDataFile<Entry extends z.ZodType>(
  folder: string,
  name: string,
  entry: Entry,
  problems: Problem[],
  warnings?: (entry: z.output<Entry>) => Fault[],
) {
  const file = `data/${name}.yaml`;
  const path = existsSync(join(folder, file)) ? join(folder, file) : packageFile(file);
  const read = readYamlFile(path, z.record(z.string(), entry), file);
  for (const problem of read.problems) problems.push(problem);
  for (const [key, value] of Object.entries(read.data ?? {})) {
    for (const { path: place, message } of warnings?.(value) ?? [])
      problems.push({ severity: 'warning', file, line: read.lineOf([key, ...place]), message });
  }
  return new Map(inLowerCase(read.data ?? {}));
}

/** The files of `data/`. No game changes what they hold, so one reading can serve several. */
export function readRulebook(folder: string): { rulebook: Rulebook; problems: Problem[] } {
  const problems: Problem[] = [];
  const skills = readDataFile(folder, 'skills', RULEBOOK_SCHEMAS.skills, problems);
  const spells = readDataFile(folder, 'spells', RULEBOOK_SCHEMAS.spells, problems);
  const rulebook: Rulebook = {
    skills,
    spells,
    classes: readDataFile(folder, 'classes', RULEBOOK_SCHEMAS.classes, problems, ({ learns }) =>
      unknownLessons(learns.keys(), [...skills.keys(), ...spells.keys()]),
    ),
    races: readDataFile(folder, 'races', RULEBOOK_SCHEMAS.races, problems),
    help: readDataFile(folder, 'help', RULEBOOK_SCHEMAS.help, problems),
    socials: readDataFile(folder, 'socials', socialSchema, problems),
  };
  return { rulebook, problems };
}

export function loadContent(
  folder: string,
  settings: Settings,
  { rulebook, problems } = readRulebook(folder),
): Content {
  const {
    areas,
    problems: areaProblems,
    isRefused,
  } = loadAreas(resolve(folder, settings.areas.path), settings.areas);
  const socials = new Map([...rulebook.socials, ...areas.flatMap(({ data }) => inLowerCase(data.socials))]);
  const inAreas = [...areaProblems, ...unknownMagic(areas, rulebook.spells)].map((problem) => ({
    ...problem,
    file: join(settings.areas.path, problem.file),
  }));
  return {
    areas,
    rulebook: { ...rulebook, socials },
    problems: [...inAreas, ...problems],
    areasAreRefused: isRefused,
    rulebookIsSound: !problems.some(isError),
  };
}

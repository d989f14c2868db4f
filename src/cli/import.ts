import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import { formatProblem, isError, UsageError, UserError } from '../base/problem.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { RECORD_KEYS } from '../content/areas/schema.ts';
import { loadSettings } from '../content/settings/load.ts';
import { CUSTOMARY_START_ROOMS } from '../game/build-world.ts';
import { loadContent } from '../game/content.ts';
import { OldTree } from '../import/game/tree.ts';
import { type ConvertedFile, loadAreFiles } from '../import/load.ts';
import { counted, firstFew } from '../text/words.ts';
import { unmetNeeds } from '../tools/check/program-needs.ts';
import { areaFiles } from '../tools/moving/files.ts';
import { totals } from '../tools/moving/world-report.ts';
import { importGame } from './import-game.ts';
import type { SettingsOptions } from './program.ts';

const NAMES_SHOWN = 5;

export interface ImportOptions extends SettingsOptions {
  force?: boolean;
  replace?: string[];
}

export async function importSource(source: string, folder: string, options: ImportOptions): Promise<void> {
  const tree = new OldTree(source, 'utf-8');
  if (tree.isGame) return importGame(source, folder, options);
  const inner = tree.hasAreasIn('')
    ? undefined
    : tree.list('').find((name) => new OldTree(join(source, name), 'utf-8').isGame);
  if (inner)
    throw new UserError(
      `Nothing was imported: ${source} is not the top folder of a game, but ${join(source, inner)} is.`,
    );
  if (options.replace)
    throw new UsageError(`--replace is for a whole game, and ${source} is not the top folder of one.`);
  importAreas(source, folder, options);
}

function importAreas(source: string, folder: string, options: ImportOptions): void {
  const settings = loadSettings(folder, options.set);
  if (!existsSync(source)) throw new UserError(`There is no file or folder ${source}.`);
  const isList = basename(source).toLowerCase() === 'area.lst';
  const { areas, problems } = loadAreFiles(isList ? dirname(source) : source, settings.areas);
  if (problems.length > 0) {
    console.log('Not carried over, or in need of a look:');
    console.log(problems.map((problem) => `  ${formatProblem(problem)}`).join('\n'));
  }
  if (areas.length === 0)
    throw new UserError(`Nothing was imported: ${source} has no .are file that can be read.`);

  const target = resolve(folder, settings.areas.path);
  const files = areaFiles(areas);
  checkNames(target, files, options.force ?? false);
  mkdirSync(target, { recursive: true });
  const { areas: present, rulebook } = loadContent(folder, settings);
  writeAll(target, files);

  console.log(`Wrote ${counted(files.length, 'file')} to ${target}. Read: ${totals(areas)}.`);
  for (const need of unmetNeeds(areas, rulebook)) console.log(formatProblem(need));
  adviseOnClashes(areas, present);
  adviseOnStart(areas, settings.start_room);
  if (problems.some(isError)) {
    throw new UserError(
      'Part of the world was left out. Mend the errors above and import again with --force.',
    );
  }
}

function checkNames(target: string, files: ConvertedFile[], force: boolean): void {
  const taken = files.map(({ name }) => name).filter((name) => existsSync(join(target, name)));
  if (taken.length > 0 && !force) {
    throw new UserError(
      `Nothing was imported: ${target} already has ${firstFew(taken, NAMES_SHOWN)}. Add --force to overwrite.`,
    );
  }
}

function writeAll(target: string, files: ConvertedFile[]): void {
  const bar = new SingleBar({ format: '{bar} {value}/{total} {name}', clearOnComplete: true });
  bar.start(files.length, 0, { name: '' });
  try {
    for (const { name, text } of files) {
      writeFileSync(join(target, name), text());
      bar.increment({ name });
      // The bar draws nothing into a pipe or a log.
      if (!process.stderr.isTTY) console.log(`  ${name}`);
    }
  } finally {
    bar.stop();
  }
}

/** Those of the `present` areas that no import replaces and that share vnums with one, each with those records. */
function clashes(imported: LoadedArea[], present: LoadedArea[]): [file: string, records: string[]][] {
  const stemOf = ({ file }: LoadedArea) => parse(file).name.toLowerCase();
  const recordsOf = ({ data }: LoadedArea) =>
    Object.entries(RECORD_KEYS).flatMap(([kind, key]) =>
      Object.keys(data[key]).map((vnum) => `${kind} ${vnum}`),
    );
  const [replaced, taken] = [new Set(imported.map(stemOf)), new Set(imported.flatMap(recordsOf))];
  return present.flatMap((area) => {
    const shared = replaced.has(stemOf(area)) ? [] : recordsOf(area).filter((record) => taken.has(record));
    return shared.length > 0 ? [[area.file, shared]] : [];
  });
}

function adviseOnClashes(imported: LoadedArea[], present: LoadedArea[]): void {
  const found = clashes(imported, present);
  for (const [file, shared] of found) console.log(`${file} also has ${firstFew(shared, NAMES_SHOWN)}.`);
  if (found.length > 0)
    console.log(
      'Each vnum can be used once. Remove or renumber one of the two areas, or import into a new game made by "moonkeep init NEW --empty".',
    );
}

/** Only the imported areas count: no exit leads to them from a start room in another. */
function adviseOnStart(areas: LoadedArea[], startRoom: number | undefined): void {
  const exists = (vnum: number) => areas.some(({ data }) => vnum in data.rooms);
  if (startRoom === undefined || !exists(startRoom)) {
    const example =
      CUSTOMARY_START_ROOMS.find(exists) ?? areas.flatMap(({ data }) => Object.keys(data.rooms))[0];
    if (example)
      console.log(
        `For characters to begin in these areas, say so in moonkeep.yaml, as in "start_room: ${example}".`,
      );
  }
  console.log('Next, run "moonkeep check" and "moonkeep serve" on the game folder.');
}

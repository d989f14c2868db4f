import { mkdirSync, writeFileSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { loadAreas } from '../import/load.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { readMapTasks } from '../game/tasks.ts';
import { areaSheet, taskSheet } from '../map/sheet.tsx';
import { loadSettings } from '../content/settings/load.ts';
import { formatProblem, isError, UsageError, UserError } from '../base/problem.ts';
import { didYouMean } from '../text/suggest.ts';
import type { SettingsOptions } from './program.ts';

export function map(folder: string, options: SettingsOptions & { area?: string; out?: string }): void {
  const settings = loadSettings(folder, options.set);
  const { areas, problems } = loadAreas(resolve(folder, settings.areas.path), settings.areas);
  const tasks = readMapTasks(folder, settings);

  // What did load is still drawn, since a map helps in finding the fault.
  for (const error of problems.filter(isError)) {
    console.error(formatProblem({ ...error, file: join(settings.areas.path, error.file) }));
    process.exitCode = 1;
  }

  const owners = new Map(
    areas.flatMap(({ data }) => Object.keys(data.rooms).map((vnum) => [Number(vnum), data.name])),
  );
  const drawable = areas.filter(({ counts }) => counts.rooms > 0);
  if (drawable.length === 0) throw new UserError('No area has any rooms to draw.');
  const out = options.out ?? join(folder, 'maps');
  for (const area of options.area === undefined ? drawable : [findArea(drawable, options.area)]) {
    write(
      out,
      stemOf(area),
      areaSheet(area.data, (vnum) => owners.get(vnum), tasks),
    );
  }
  if (options.area === undefined && tasks.length > 0) write(out, 'task-chain', taskSheet(tasks));
}

const stemOf = (area: LoadedArea) => parse(area.file).name;

function findArea(areas: LoadedArea[], wanted: string): LoadedArea {
  const found = areas.find((area) =>
    [area.file, stemOf(area), area.data.name].some((name) => name.toLowerCase() === wanted.toLowerCase()),
  );
  if (found) return found;
  throw new UsageError(`No area with rooms is called "${wanted}".${didYouMean(wanted, areas.map(stemOf))}`);
}

function write(folder: string, stem: string, svg: string): void {
  const path = join(folder, `${stem}.svg`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, svg);
  console.log(path);
}

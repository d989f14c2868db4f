import { resolve } from 'node:path';
import { type LoadedArea, loadAreas } from '../areas/load.ts';
import { readSettings } from '../settings/load.ts';
import type { Settings } from '../settings/schema.ts';
import { formatProblem, type Problem } from '../text/problem.ts';
import type { SettingsOptions } from './program.ts';

/** What a checker is given. */
export interface CheckedGame {
  folder: string;
  settings: Settings;
  areas: LoadedArea[];
}

/** Each looks at one more side of a game whose areas have loaded. */
const CHECKERS: ((game: CheckedGame) => Problem[] | Promise<Problem[]>)[] = [];

export async function check(folder: string, options: SettingsOptions & { json?: boolean }): Promise<void> {
  const { settings, problems: settingsProblems } = readSettings(folder, options.set ?? []);
  const { areas, problems: areaProblems } = loadAreas(resolve(folder, settings.areas.path), settings.areas);
  const others = await Promise.all(CHECKERS.map((checker) => checker({ folder, settings, areas })));
  const problems = [...settingsProblems, ...areaProblems, ...others.flat()];

  console.log(options.json ? asJson(areas, problems) : asText(areas, problems));
  if (problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
}

function asJson(areas: LoadedArea[], problems: Problem[]): string {
  const summaries = areas.map(({ file, data, counts }) => ({ file, name: data.name, ...counts }));
  return JSON.stringify({ areas: summaries, problems }, null, 2);
}

function asText(areas: LoadedArea[], problems: Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const rooms = areas.reduce((sum, { counts }) => sum + counts.rooms, 0);
  const found = `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`;
  const summary = `Checked ${count(areas.length, 'area')} with ${count(rooms, 'room')}: ${found}.`;
  return [...problems.map(formatProblem), summary].join('\n');
}

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;

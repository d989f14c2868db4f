import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { checkGame } from '../tools/check/index.ts';
import { loadContent } from '../game/content.ts';
import { readSettings } from '../content/settings/load.ts';
import { formatProblem, isError, type Problem } from '../base/problem.ts';
import { counted } from '../text/words.ts';
import type { SettingsOptions } from './program.ts';

export async function check(folder: string, options: SettingsOptions & { json?: boolean }): Promise<void> {
  const { settings, problems: settingsProblems } = readSettings(folder, options.set ?? []);
  const content = loadContent(folder, settings);
  const { areas } = content;
  const problems = [
    ...settingsProblems,
    ...content.problems,
    ...(await checkGame({ ...content, folder, settings })),
  ];

  console.log(options.json ? asJson(areas, problems) : asText(areas, problems));
  if (problems.some(isError)) process.exitCode = 1;
}

function asJson(areas: LoadedArea[], problems: Problem[]): string {
  const summaries = areas.map(({ file, data, counts }) => ({ file, name: data.name, ...counts }));
  return JSON.stringify({ areas: summaries, problems }, null, 2);
}

function asText(areas: LoadedArea[], problems: Problem[]): string {
  const errors = problems.filter(isError).length;
  const rooms = areas.reduce((sum, { counts }) => sum + counts.rooms, 0);
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  const summary = `Checked ${counted(areas.length, 'area')} with ${counted(rooms, 'room')}: ${found}.`;
  return [...problems.map(formatProblem), summary].join('\n');
}

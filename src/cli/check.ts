import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { checkGame } from '../tools/check/index.ts';
import { chooseRules } from '../game/choose-rules.ts';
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

  const choice = chooseRules(areas, settings.rules);
  console.log((options.json ? asJson : asText)(areas, problems, choice));
  if (problems.some(isError)) process.exitCode = 1;
}

type Choice = ReturnType<typeof chooseRules>;

function asJson(areas: LoadedArea[], problems: Problem[], { rules }: Choice): string {
  const summaries = areas.map(({ file, data, counts }) => ({ file, name: data.name, ...counts }));
  return JSON.stringify({ areas: summaries, rules, problems }, null, 2);
}

function asText(areas: LoadedArea[], problems: Problem[], { rules, because }: Choice): string {
  const errors = problems.filter(isError).length;
  const rooms = areas.reduce((sum, { counts }) => sum + counts.rooms, 0);
  const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  const summary = `Checked ${counted(areas.length, 'area')} with ${counted(rooms, 'room')}: ${found}.`;
  const isNative = rules === 'moonkeep' && areas.every(({ data }) => data.family === rules);
  const choice = isNative ? [] : [`The game follows the rules of ${rules}, since ${because}.`];
  return [...problems.map(formatProblem), ...choice, summary].join('\n');
}

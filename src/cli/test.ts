import type { TestResult } from '../tools/testing/results.ts';
import { runTests } from '../tools/testing/lua-tests.ts';
import { readGame, type TestedGame, withSeed } from '../tools/testing/scratch-game.ts';
import {
  tabulate,
  USUAL_TRIES,
  walkNamedTask,
  type WalkResult,
  walkTasks,
} from '../tools/testing/walk/index.ts';
import { loadSettings } from '../content/settings/load.ts';
import { formatProblem, UserError } from '../base/problem.ts';
import type { SettingsOptions } from './program.ts';

interface TestOptions extends SettingsOptions {
  walk?: boolean;
  task?: string;
  difficulty?: boolean;
  tries?: number;
  only?: string;
  seed?: string;
}

function loadGame(folder: string, { set = [], seed }: TestOptions): TestedGame {
  const settings = loadSettings(folder, seed === undefined ? set : [...set, `seed=${seed}`]);
  return readGame(folder, withSeed(settings));
}

function indent(text: string, margin: string): string {
  return text.replace(/^/gm, margin);
}

function format(result: TestResult & Partial<WalkResult>): string {
  const { title, failure, summary = [], notes = [], difficulty, transcript = [] } = result;
  const details = [
    ...(failure ? [failure] : []),
    ...summary,
    ...notes,
    ...(difficulty ? tabulate(difficulty) : []),
    ...transcript.map((line) => `| ${line}`),
  ];
  return [`${failure ? 'FAIL' : 'ok  '}  ${title}`, ...details.map((text) => indent(text, '      '))].join(
    '\n',
  );
}

export async function test(folder: string, options: TestOptions): Promise<void> {
  const { task, only = '', tries = options.difficulty ? USUAL_TRIES : undefined } = options;
  const walk = options.walk ?? (task ?? tries) !== undefined;
  const game = loadGame(folder, options);
  const wanted = (title: string) => title.toLowerCase().includes(only.toLowerCase());
  const problems = [...game.catalogues.values()].flatMap((catalogue) => catalogue.refresh().problems);
  const counts = { passed: 0, failed: 0 };
  const report = (result: TestResult) => {
    counts[result.failure ? 'failed' : 'passed']++;
    console.log(format(result));
  };

  if (problems.length > 0 && task === undefined)
    report({ title: 'Files that do not load', failure: problems.map(formatProblem).join('\n') });
  const walks = () =>
    task === undefined
      ? walkTasks(game, ({ title }) => wanted(title), { tries })
      : walkNamedTask(game, task, { tries });
  for await (const result of walk ? walks() : runTests(game, wanted)) report(result);

  if (counts.failed > 0) process.exitCode = 1;
  if (walk && !tries && counts.passed > 0)
    console.log('To see how hard each is for each class, add --difficulty.');
  if (counts.passed + counts.failed > 0)
    return console.log(`${counts.passed} passed, ${counts.failed} failed, with seed ${game.settings.seed}.`);
  // A misspelt filter must not look like success.
  if (only) throw new UserError(`No ${walk ? 'task' : 'test'} has "${only}" in its name.`);
  console.log(
    walk
      ? 'There are no tasks in lua/tasks/, so nothing was walked.'
      : 'There are no tests in lua/tests/, so nothing was run. "moonkeep test --walk" plays the tasks without any.',
  );
}

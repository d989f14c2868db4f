import type { TestResult } from '../tools/testing/results.ts';
import { runTests } from '../tools/testing/lua-tests.ts';
import { readGame, type TestedGame } from '../tools/testing/scratch-game.ts';
import { walkTasks } from '../tools/testing/walk/walk.ts';
import { loadSettings } from '../content/settings/load.ts';
import { formatProblem, UserError } from '../base/problem.ts';
import type { SettingsOptions } from './program.ts';

const USUAL_SEED = 1;

interface TestOptions extends SettingsOptions {
  walk?: boolean;
  only?: string;
  seed?: string;
}

function loadGame(folder: string, { set = [], seed }: TestOptions): TestedGame {
  const settings = loadSettings(folder, seed === undefined ? set : [...set, `seed=${seed}`]);
  return readGame(folder, { ...settings, seed: settings.seed ?? USUAL_SEED });
}

function indent(text: string, margin: string): string {
  return text.replace(/^/gm, margin);
}

function format({ title, failure, notes = [], transcript = [] }: TestResult): string {
  const details = [...(failure ? [failure] : []), ...notes, ...transcript.map((line) => `| ${line}`)];
  return [`${failure ? 'FAIL' : 'ok  '}  ${title}`, ...details.map((text) => indent(text, '      '))].join(
    '\n',
  );
}

export async function test(folder: string, options: TestOptions): Promise<void> {
  const { walk, only = '' } = options;
  const game = loadGame(folder, options);
  const wanted = (title: string) => title.toLowerCase().includes(only.toLowerCase());
  const problems = [...game.catalogues.values()].flatMap((catalogue) => catalogue.refresh().problems);
  const counts = { passed: 0, failed: 0 };
  const report = (result: TestResult) => {
    counts[result.failure ? 'failed' : 'passed']++;
    console.log(format(result));
  };

  if (problems.length > 0)
    report({ title: 'Files that do not load', failure: problems.map(formatProblem).join('\n') });
  for await (const result of walk ? walkTasks(game, wanted) : runTests(game, wanted)) report(result);

  if (counts.failed > 0) process.exitCode = 1;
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

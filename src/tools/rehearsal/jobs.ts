import type { Worker } from 'node:worker_threads';
import { formatProblem, type Problem } from '../../base/problem.ts';
import { storedName } from '../../content/areas/loaded-area.ts';
import { AreaFiles } from '../../lua-files/area-files.ts';
import { readCatalogues } from '../../lua-files/catalogue.ts';
import type { Job, Result } from '../../studio/rehearsal-protocol.ts';
import { clipped } from '../../text/words.ts';
import { Compiler } from '../../vm/index.ts';
import { checkGame, examineGame } from '../check/index.ts';
import { runAreaTests, runTests } from '../testing/lua-tests.ts';
import type { TestResult } from '../testing/results.ts';
import { type TestedGame, withSeed } from '../testing/scratch-game.ts';
import { tabulate, USUAL_TRIES, walkNamedTask, type WalkResult } from '../testing/walk/index.ts';
import type { LaidOutGame } from './layout.ts';

type JobOf<Name extends Job['do']> = Extract<Job, { do: Name }>;

/** The live game has to take in, and send on, whatever a builder's test has printed or raised. */
const LONGEST = { detail: 4000, line: 400 };

const resultOf = ({
  title,
  failure,
  summary = [],
  notes = [],
  transcript,
  room,
}: TestResult & Partial<WalkResult>): Result => ({
  status: failure ? 'error' : 'ok',
  title: clipped(title, LONGEST.line),
  details: [...(failure ? [failure] : []), ...summary, ...notes].map((text) => clipped(text, LONGEST.detail)),
  transcript: transcript?.map((line) => clipped(line, LONGEST.line)),
  room,
});

async function* check(
  game: LaidOutGame,
  { area, file, sequelsOf }: JobOf<'check'>,
  writerThread: Worker,
): AsyncGenerator<Result> {
  const isOfArea = (path: string) => /^areas\/([^/]+?)(\/|\.\w+$)/.exec(path)?.[1]?.toLowerCase() === area;
  const isOfSequel = ({ message }: Problem) =>
    sequelsOf !== undefined && message.startsWith('requires') && message.includes(`"${sequelsOf}"`);
  const isWanted = (problem: Problem) =>
    file ? problem.file === file || isOfSequel(problem) : !area || isOfArea(problem.file);
  const problems = [...game.problems, ...(await checkGame(game, { writerThread }))].filter(isWanted);
  if (problems.length === 0) yield { status: 'ok', title: 'The check finds no problem.', details: [] };
  for (const problem of problems)
    yield { status: problem.severity, title: formatProblem({ ...problem, severity: 'error' }), details: [] };
}

async function* proofread(
  game: LaidOutGame,
  { area, file }: JobOf<'proofread'>,
  writerThread: Worker,
): AsyncGenerator<Result> {
  const { problems, scripts } = await examineGame(game, { writerThread });
  const script = scripts.find((each) =>
    file ? each.file === file : each.role === 'area' && storedName(each.area?.file ?? '') === area,
  );
  const surroundings = script && { states: script.setting.states, neighbours: script.setting.neighbours };
  const marks = problems.filter((problem) => problem.file === script?.file);
  yield { status: 'ok', title: '', details: [], proofreading: { marks, surroundings } };
}

async function* test(game: TestedGame, { area, file }: JobOf<'test'>): AsyncGenerator<Result> {
  const ofArea = new AreaFiles(game.folder, game.settings.areas.path)
    .all('tests')
    .filter((script) => script.area === area && (!file || script.file.name === file));
  const inFile = (title: string) => !file || title.startsWith(file.replace(/^lua\/|tests\//g, ''));
  let count = 0;
  for (const results of area
    ? ofArea.map((script) => runAreaTests(game, script))
    : [runTests(game, inFile)]) {
    for await (const result of results) {
      count++;
      yield resultOf(result);
    }
  }
  if (count === 0) yield { status: 'warning', title: 'There are no tests to run.', details: [] };
}

async function* walk(game: TestedGame, { task, withDifficulty }: JobOf<'walk'>): AsyncGenerator<Result> {
  for await (const result of walkNamedTask(game, task, { tries: withDifficulty ? USUAL_TRIES : 0 })) {
    const table = result.difficulty ? [tabulate(result.difficulty).join('\n')] : [];
    yield resultOf({ ...result, notes: [...(result.notes ?? []), ...table] });
  }
}

export function perform(job: Job, game: LaidOutGame, writerThread: Worker): AsyncGenerator<Result> {
  if (job.do === 'check') return check(game, job, writerThread);
  if (job.do === 'proofread') return proofread(game, job, writerThread);
  // Like the live game, it goes on without whatever in another area is broken.
  const { folder, settings } = game;
  const catalogues = readCatalogues(folder, settings);
  const tested = {
    folder,
    settings: withSeed(settings),
    content: game,
    catalogues,
    compiler: new Compiler(),
    writerThread,
  };
  return job.do === 'test' ? test(tested, job) : walk(tested, job);
}

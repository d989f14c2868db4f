/** The walker: bots play tasks through, to show who can finish them and how hard that is. */
import { formatProblem, UserError } from '../../../base/problem.ts';
import { AreaFiles } from '../../../lua-files/area-files.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { TestedGame } from '../scratch-game.ts';
import type { WalkResult } from './report.ts';
import type { Route } from './routes.ts';
import { Walker } from './walker.ts';

export { USUAL_TRIES } from './difficulty.ts';
export { tabulate } from './summary.ts';
export type { WalkResult } from './report.ts';

export interface WalkOptions {
  /** How often each class plays each branch without gifts, for its `difficulty`. By default not at all. */
  tries?: number;
}

/** Plays each branch that is `wanted`. */
export async function* walkTasks(
  game: TestedGame,
  wanted: (route: Route) => boolean,
  { tries }: WalkOptions = {},
): AsyncGenerator<WalkResult> {
  const walker = new Walker(game);
  try {
    for (const route of [...walker.routes.values()].flat())
      if (wanted(route)) yield await walker.resultOf(route, tries);
  } finally {
    walker.close();
  }
}

/** A result for each branch of one task, or one that says why its file does not load. Throws a UserError if it has none. */
export async function* walkNamedTask(
  game: TestedGame,
  id: string,
  options?: WalkOptions,
): AsyncGenerator<WalkResult> {
  const edition = game.catalogues.get('tasks')?.refresh();
  const ids = edition?.entries.get('ids')?.map(String) ?? [];
  if (ids.includes(id)) return yield* walkTasks(game, ({ task }) => task.id === id, options);

  const ofArea = new AreaFiles(game.folder, game.settings.areas.path)
    .all('tasks')
    .find((script) => script.id === id);
  const path = ofArea?.file.name ?? `lua/tasks/${id}.lua`;
  const problems = edition?.problems.filter(({ file }) => file === path) ?? [];
  const [first] = problems;
  if (!first) throw new UserError(`There is no task "${id}".${didYouMean(id, ids)}`);
  const [place, failure] = [{ file: first.file, line: first.line }, problems.map(formatProblem).join('\n')];
  yield { title: id, task: id, ok: false, can: [], cannot: [], summary: [], place, failure };
}

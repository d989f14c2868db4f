import { expect } from 'vitest';
import { loadSettings } from '../../../src/content/settings/load.ts';
import type { TestResult } from '../../../src/tools/testing/results.ts';
import { readGame, withSeed } from '../../../src/tools/testing/scratch-game.ts';
import { walkNamedTask, type WalkOptions, walkTasks } from '../../../src/tools/testing/walk/index.ts';
import { settingsSchema } from '../../../src/content/settings/schema.ts';
import { WRITER_THREAD } from '../../support/game.ts';
import { TASK_AREA, taskFile } from '../../support/tasks.ts';
import { temporaryFolder } from '../../support/temporary.ts';

export interface World {
  /** The further fields of each task that the clerk gives, by id. */
  tasks?: Record<string, string>;
  /** These are added to those of `TASK_AREA`. */
  rooms?: object;
  mobs?: object;
  objects?: object;
  resets?: object[];
  files?: Record<string, string>;
}

export function gameFolder({ tasks = {}, rooms, mobs, objects, resets = [], files }: World) {
  const area = {
    name: 'Test',
    rooms: { ...TASK_AREA.rooms, ...rooms },
    mobs: { ...TASK_AREA.mobs, ...mobs },
    objects: { ...TASK_AREA.objects, ...objects },
    resets: [...TASK_AREA.resets, ...resets],
  };
  const taskFiles = Object.entries(tasks).map(([id, fields]) => [
    `lua/tasks/${id}.lua`,
    taskFile(id, fields),
  ]);
  return temporaryFolder({
    'moonkeep.yaml': '',
    'areas/test.yaml': JSON.stringify(area),
    'lua/startup.lua': 'require "task"',
    ...Object.fromEntries(taskFiles),
    ...files,
  });
}

export const testedGame = (world: World) =>
  readGame(gameFolder(world), settingsSchema.parse({ seed: 1 }), WRITER_THREAD);

export async function collect<Result extends TestResult>(verdicts: AsyncIterable<Result>) {
  const byTitle: Record<string, Result> = {};
  for await (const verdict of verdicts) byTitle[verdict.title] = verdict;
  return byTitle;
}

export const failures = (verdicts: Record<string, TestResult>) =>
  Object.values(verdicts).flatMap(({ failure, transcript = [] }) =>
    failure ? [failure, ...transcript] : [],
  );

export function walk(world: World, options?: WalkOptions) {
  const game = testedGame(world);
  expect(game.catalogues.get('tasks')!.refresh().problems).toEqual([]);
  return collect(walkTasks(game, () => true, options));
}

/** The result of each branch of one task, draft or not. */
export async function walkTask(folder: string, id: string, options?: WalkOptions) {
  const game = readGame(folder, withSeed(loadSettings(folder)), WRITER_THREAD);
  return Object.values(await collect(walkNamedTask(game, id, options)));
}

export const objective = (fields: string) => `objectives = { { id = "goal", ${fields} } }`;
export const thing = (keywords: string, more = {}) => ({ keywords, short: `a ${keywords}`, ...more });

/** The parts of a task's definition that the walker goes by. */
import { z } from 'zod';
import { definitionsIn } from '../../../game/tasks.ts';
import type { TestedGame } from '../sandbox.ts';

const vnums = z.array(z.number());
/** A plug-in's steps reach us as it wrote them, so one vnum may stand for a list. */
const anyOf = z.union([vnums, z.number().transform((vnum) => [vnum])]).optional();

const stepSchema = z.strictObject({
  go: anyOf,
  find: anyOf,
  kill: anyOf,
  obtain: anyOf,
  buy: anyOf,
  use: anyOf,
  repair: anyOf,
  count: z.number().default(1),
  gold: z.number().optional(),
  type: z.string().optional(),
  wait: z.number().optional(),
});
export const attemptSchema = z.array(stepSchema);

const choiceSchema = z.object({
  id: z.string(),
  next: z.string().optional(),
  back: z.boolean().optional(),
  attempt: z.unknown().optional(),
  get choices() {
    return z.array(choiceSchema).optional();
  },
});

const objectiveSchema = choiceSchema.extend({
  kind: z.string(),
  chance: z.number().optional().catch(undefined),
  choices: z.array(choiceSchema).optional().catch(undefined),
});

/** An empty Lua table arrives as a list. */
const rewardSchema = z.preprocess(
  (reward) => (Array.isArray(reward) ? {} : reward),
  z.object({ exp: z.number().default(0), gold: z.number().default(0), item: vnums.default([]) }),
);

const stageSchema = z.object({
  id: z.string(),
  next: z.string(),
  any: z.boolean().optional(),
  objectives: z.array(objectiveSchema),
  receiver: z.number().optional(),
  reward: rewardSchema.optional(),
});

const taskSchema = z.object({
  id: z.string(),
  file: z.string(),
  giver: z.number().optional(),
  receiver: z.number().optional(),
  automatic: z.boolean().optional(),
  draft: z.unknown().optional(),
  min_level: z.number().default(1),
  max_level: z.number().default(Infinity),
  requires: z.array(z.object({ task: z.string(), ending: z.string().optional() })),
  reward: rewardSchema.prefault({}),
  stages: z.array(stageSchema),
});

export type AttemptStep = z.output<typeof stepSchema>;
export type Choice = z.output<typeof choiceSchema>;
export type Objective = z.output<typeof objectiveSchema>;
export type Reward = z.output<typeof rewardSchema>;
export type Stage = z.output<typeof stageSchema>;
export type Task = z.output<typeof taskSchema>;

/** Leaves out those whose files are broken. */
export function tasksOf({ catalogues }: TestedGame): Task[] {
  const edition = catalogues.get('tasks')?.refresh();
  return (edition ? definitionsIn(edition) : []).map((definition) => taskSchema.parse(definition));
}

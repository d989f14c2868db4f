/**
 * The shape of a task, declared once. Task files are Lua, so lua/lib/task/reader/ reads them, by the table of fields
 * that `npm run docs` makes from this file. The schemas give what it makes of them: a definition (docs/tasks.md).
 */
import * as z from 'zod';

/** How a field is written in a task file. `type` names its reader in Lua. The reader fills in any other field. */
export const writtenAs = z.registry<{ type: string; required?: true }>();

function field<Schema extends z.ZodType>(type: string, schema: Schema, required?: true): Schema {
  // A registry knows a schema by its identity, and several fields may share one.
  const own = schema.clone();
  writtenAs.add(own, { type, required });
  return own;
}

const optional = <Schema extends z.ZodType>(type: string, schema: Schema) => field(type, schema.optional());
const required = <Schema extends z.ZodType>(type: string, schema: Schema) => field(type, schema, true);
/** A kind of objective may have a field of the same name that holds something else, which is its own business. */
const overridable = <Schema extends z.ZodType>(type: string, schema: Schema) =>
  field(type, schema.optional().catch(undefined));

const text = optional('text', z.string());
const flag = optional('flag', z.boolean());
const mob = optional('mob', z.number());
const callback = optional('callback', z.literal(true));
const vnums = z.array(z.number());
/** A kind's steps come as it wrote them, so one vnum may stand for a list. */
const anyOf = (type: string) => optional(type, z.union([vnums, z.number().transform((vnum) => [vnum])]));

const stepSchema = z.strictObject({
  go: anyOf('rooms'),
  find: anyOf('mobs'),
  kill: anyOf('mobs'),
  obtain: anyOf('objects'),
  buy: anyOf('objects'),
  use: anyOf('objects'),
  repair: anyOf('objects'),
  count: field('count', z.number().default(1)),
  gold: optional('count', z.number()),
  type: text,
  wait: optional('count', z.number()),
});

/** The walker applies it to an `attempt`, so that a kind's faulty steps fail the walk and leave the task playable. */
export const attemptSchema = z.array(stepSchema);

const choiceSchema = z.object({
  id: required('id', z.string()),
  formerly: optional('ids', z.array(z.string())),
  text: required('text', z.string().optional().catch(undefined)),
  says: overridable('text', z.string()),
  next: optional('id', z.string()),
  back: flag,
  get choices(): z.ZodOptional<z.ZodArray<typeof choiceSchema>> {
    return optional('choices', z.array(choiceSchema));
  },
  attempt: z.unknown().optional(),
});

/** What every objective has. Its kind, which a plug-in may supply, adds fields that only Lua knows. */
const objectiveSchema = z.object({
  id: required('id', z.string()),
  formerly: overridable('ids', z.array(z.string())),
  count: field('count', z.number()),
  text: overridable('text', z.string()),
  done: overridable('text', z.string()),
  secret: overridable('flag', z.boolean()),
  next: optional('id', z.string()),
  complete: overridable('callback', z.literal(true)),
  attempt: optional('steps', z.unknown()),
  kind: z.string(),
  // Of the kinds' own fields, the walker plans by these two.
  chance: z.number().optional().catch(undefined),
  choices: z.array(choiceSchema).optional().catch(undefined),
});

const rewardFields = z.object({
  exp: field('count', z.number().default(0)),
  gold: field('count', z.number().default(0)),
  item: field('made_objects', vnums.default([])),
});
/** An empty Lua table arrives as a list. */
const orEmpty = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((table) => (Array.isArray(table) ? {} : table), schema);
const rewardSchema = orEmpty(rewardFields);

const names = optional('names', z.array(z.string().toLowerCase()));

/** What the walker must prove. It does not decide who is offered the task. */
const audienceSchema = z.object({
  class: names,
  race: names,
  party: optional('count', z.number()),
  level: optional('count', z.number()),
  once: flag,
});

const stageSchema = z.object({
  id: required('id', z.string()),
  formerly: optional('ids', z.array(z.string())),
  text,
  objectives: field('objectives', z.array(objectiveSchema)),
  any: flag,
  next: field('id', z.string()),
  receiver: mob,
  reward: optional('reward', rewardSchema),
  thanks: text,
});

export const taskSchema = z.object({
  name: required('text', z.string()),
  formerly: optional('former_tasks', z.array(z.string())),
  description: text,
  giver: mob,
  receiver: mob,
  automatic: flag,
  /** The reader makes them the one stage. */
  objectives: optional('objectives', z.never()),
  stages: field('stages', z.array(stageSchema)),
  reward: field('reward', rewardSchema.prefault({})),
  supplies: optional('made_objects', vnums),
  thanks: text,
  min_level: field('count', z.number().default(1)),
  max_level: field('count', z.number().default(Infinity)),
  requires: field('requirements', z.array(z.object({ task: z.string(), ending: z.string().optional() }))),
  time_limit: optional('minutes', z.number()),
  repeatable: optional('repeatable', z.union([z.literal([true, 'daily']), z.number()])),
  draft: optional('draft', z.array(z.string())),
  meant_for: optional('audience', orEmpty(audienceSchema)),
  available: callback,
  accept: callback,
  complete: callback,
  abandon: callback,
  id: z.string(),
  /** Its path from lua/. */
  file: z.string(),
  /** The stored name of the area that owns it, if one does. */
  area: z.string().optional(),
  endings: z.array(z.string()),
  /** It has functions. */
  scripted: z.boolean().optional(),
});

/** Each kind of table that a task file holds. */
export const TASK_TABLES = {
  task: taskSchema,
  stage: stageSchema,
  objective: objectiveSchema,
  choice: choiceSchema,
  reward: rewardFields,
  audience: audienceSchema,
  step: stepSchema,
};

export type Task = z.output<typeof taskSchema>;
export type Stage = z.output<typeof stageSchema>;
export type Objective = z.output<typeof objectiveSchema>;
export type Choice = z.output<typeof choiceSchema>;
export type Reward = z.output<typeof rewardSchema>;
export type AttemptStep = z.output<typeof stepSchema>;

/** The same tasks, with each prerequisite under the ids that it has now. An id that is in use means its bearer. */
export function withCurrentIds(tasks: readonly Task[]): Task[] {
  const byId = new Map([
    ...tasks.flatMap((task) => (task.formerly ?? []).map((id) => [id, task] as const)),
    ...tasks.map((task) => [task.id, task] as const),
  ]);
  return tasks.map((task) => ({
    ...task,
    requires: task.requires.map(({ task: id, ending }) => {
      const required = byId.get(id);
      const renamed = required?.stages.find(({ formerly }) => ending && formerly?.includes(ending));
      return { task: required?.id ?? id, ...(ending && { ending: renamed?.id ?? ending }) };
    }),
  }));
}

/** What a map shows of a task. Mobs, objects and rooms are vnums. */
export interface MapTask {
  id: string;
  name: string;
  /** The stored name of the area that owns it, if one does. */
  area?: string;
  giver?: number;
  receiver?: number;
  /** The ids of the tasks that must be finished first. */
  requires: string[];
  targets: { mobs: number[]; objects: number[]; rooms: number[] };
}

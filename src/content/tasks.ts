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
  go: anyOf('rooms').describe('Walks to the room'),
  find: anyOf('mobs').describe('Walks to the mob'),
  kill: anyOf('mobs').describe('Finds and kills the mob'),
  obtain: anyOf('objects').describe('Gets, loots or buys the object, until it holds `count`'),
  buy: anyOf('objects').describe('Buys one from a shop'),
  use: anyOf('objects').describe('Uses the object as suits its type'),
  repair: anyOf('objects').describe('Has the object repaired'),
  count: field('count', z.number().default(1)).describe('How many to obtain'),
  gold: optional('count', z.number()).describe('Makes sure that it has this many coins'),
  type: text.describe('Types the line. `$object` and `$mob` are the last obtained and found'),
  wait: optional('count', z.number()).describe('Lets this many seconds pass'),
});

/** The walker applies it to an `attempt`, so that a kind's faulty steps fail the walk and leave the task playable. */
export const attemptSchema = z.array(stepSchema);

const choiceSchema = z.object({
  id: required('id', z.string()).describe('Its name, unique in the dialogue'),
  formerly: optional('ids', z.array(z.string())).describe('The ids that it had before'),
  text: required('text', z.string().optional().catch(undefined)).describe('What the player says'),
  says: overridable('text', z.string()).describe('What the mob answers'),
  next: optional('id', z.string()).describe('The stage that it leads to'),
  back: flag.describe('Goes back to the earlier choices'),
  get choices(): z.ZodOptional<z.ZodArray<typeof choiceSchema>> {
    return optional('choices', z.array(choiceSchema)).describe('The choices that follow it');
  },
  attempt: z.unknown().optional(),
});

/** What every objective has. Its kind, which a plug-in may supply, adds fields that only Lua knows. */
const objectiveSchema = z.object({
  id: required('id', z.string()).describe('Its name, under which progress is saved'),
  formerly: overridable('ids', z.array(z.string())).describe('The ids that it had before'),
  count: field('count', z.number()).describe('How many. 1 by default'),
  text: overridable('text', z.string()).describe(
    'Its line in the log. By default it is made from the names of its targets',
  ),
  done: overridable('text', z.string()).describe('Shown when it is completed'),
  secret: overridable('flag', z.boolean()).describe('`whereis` does not tell the way'),
  next: optional('id', z.string()).describe('The stage that it leads to'),
  complete: overridable('callback', z.literal(true)).describe('Called when it is completed'),
  attempt: optional('steps', z.unknown()).describe("Steps for the walker, in place of the kind's own"),
  kind: z.string(),
  // Of the kinds' own fields, the walker plans by these two.
  chance: z.number().optional().catch(undefined),
  choices: z.array(choiceSchema).optional().catch(undefined),
});

const rewardFields = z.object({
  exp: field('count', z.number().default(0)).describe('Experience'),
  gold: field('count', z.number().default(0)).describe('Coins'),
  item: field('made_objects', vnums.default([])).describe('An object, or a list of them'),
});
/** An empty Lua table arrives as a list. */
const orEmpty = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((table) => (Array.isArray(table) ? {} : table), schema);
const rewardSchema = orEmpty(rewardFields);

const names = optional('names', z.array(z.string().toLowerCase()));

/** What the walker must prove. It does not decide who is offered the task. */
const audienceSchema = z.object({
  class: names.describe('A class that must be able to finish it, or a list'),
  race: names.describe('A race that must be able to finish it, or a list'),
  party: optional('count', z.number()).describe('How many play it together'),
  level: optional('count', z.number()).describe('The level at which it is walked'),
  once: flag.describe('Only one character need be able to finish it'),
});

const stageSchema = z.object({
  id: required('id', z.string()).describe(
    'Its name. That of the stage in which the task is handed in is its ending',
  ),
  formerly: optional('ids', z.array(z.string())).describe('The ids that it had before'),
  text: text.describe('Shown when the stage begins'),
  objectives: field('objectives', z.array(objectiveSchema)).describe('What must be done in it'),
  any: flag.describe('The first objective to be completed ends the stage'),
  next: field('id', z.string()).describe('The id of a stage, or "end". By default the stage written below'),
  receiver: mob.describe("Replaces the task's, if it ends here"),
  reward: optional('reward', rewardSchema).describe("Replaces the task's, if it ends here"),
  thanks: text.describe("Replaces the task's, if it ends here"),
});

export const taskSchema = z.object({
  name: required('text', z.string()).describe('What it is called in lists'),
  formerly: optional('former_tasks', z.array(z.string())).describe('The ids that it had before'),
  description: text.describe('Shown on accepting, and by `task show`'),
  giver: mob.describe('The mob that offers it'),
  receiver: mob.describe('The mob to which it is handed in. The giver by default'),
  automatic: flag.describe('It starts by itself, once it is open to a player'),
  /** The reader makes them the one stage. */
  objectives: optional('objectives', z.never()).describe('What must be done, in a task of one stage'),
  stages: field('stages', z.array(stageSchema)).describe('Its parts, which may branch'),
  reward: field('reward', rewardSchema.prefault({})).describe('Such as `{ exp = 20, gold = 5 }`'),
  supplies: optional('made_objects', vnums).describe(
    'Objects given on accepting, and taken back on abandoning',
  ),
  thanks: text.describe('What the receiver says at the end'),
  min_level: field('count', z.number().default(1)).describe('The lowest level that is offered it'),
  max_level: field('count', z.number().default(Infinity)).describe('The highest level that is offered it'),
  requires: field(
    'requirements',
    z.array(z.object({ task: z.string(), ending: z.string().optional() })),
  ).describe('Tasks to be finished first. `"id:ending"` asks for that ending'),
  time_limit: optional('minutes', z.number()).describe('Real minutes, which run while offline too'),
  repeatable: optional('repeatable', z.union([z.literal([true, 'daily']), z.number()])).describe(
    '`true`, `"daily"`, or the real minutes to wait',
  ),
  draft: optional('draft', z.array(z.string())).describe(
    "`true` for staff only, or a list of testers' names",
  ),
  meant_for: optional('audience', orEmpty(audienceSchema)).describe(
    'Whom the walker must show to be able to finish it',
  ),
  available: callback.describe('Called before it is shown or taken. Returning false hides it'),
  accept: callback.describe('Called before it is taken. Returning false refuses'),
  complete: callback.describe('Called before it is handed in. Returning false refuses'),
  abandon: callback.describe('Called after it is given up'),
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

/** Those that end a dialogue. One that offers no choices is its own. */
export function lastChoices(node: Choice): Choice[] {
  return node.choices ? node.choices.filter(({ back }) => !back).flatMap(lastChoices) : [node];
}

/** The tasks of a game folder as plain data, for tools that have no game running. docs/tasks.md describes it. */
import { z } from 'zod';
import type { MapTask } from '../content/tasks.ts';
import { toPlain } from '../script/library/json.ts';
import { allScripts, Catalogue, type Edition } from '../script/catalogues/catalogue.ts';
import { type Reference, referencesOf } from '../script/catalogues/references.ts';
import { appendTo } from '../base/grouping.ts';

const objectiveSchema = z.looseObject({ id: z.string(), kind: z.string(), count: z.number() });
const definitionSchema = z.looseObject({
  id: z.string(),
  file: z.string(),
  name: z.string(),
  giver: z.number().optional(),
  receiver: z.number().optional(),
  requires: z.array(z.object({ task: z.string(), ending: z.string().optional() })),
  endings: z.array(z.string()),
  stages: z.array(z.looseObject({ id: z.string(), next: z.string(), objectives: z.array(objectiveSchema) })),
});

export type TaskDefinition = z.output<typeof definitionSchema>;

export function definitionsIn({ entries }: Edition): TaskDefinition[] {
  const definitions = (entries.get('ids') ?? []).flatMap((id) => entries.get(`task ${String(id)}`) ?? []);
  return definitions.map((definition) => definitionSchema.parse(toPlain(definition)));
}

/** Leaves out those whose files are broken. */
export function readMapTasks(folder: string): MapTask[] {
  return mapTasksIn(new Catalogue('tasks', allScripts(folder)).refresh());
}

export function mapTasksIn(edition: Edition): MapTask[] {
  const targets = new Map<string, Reference[]>();
  for (const reference of referencesOf(edition)) {
    if (reference.made || !reference.path.includes('objectives')) continue;
    appendTo(targets, reference.file, reference);
  }
  return definitionsIn(edition).map(({ id, file, name, giver, receiver, requires }) => {
    const vnums = (wanted: Reference['kind']) =>
      (targets.get(file) ?? []).filter(({ kind }) => kind === wanted).map(({ target }) => Number(target));
    return {
      id,
      name,
      giver,
      receiver,
      requires: requires.map(({ task }) => task),
      targets: { mobs: vnums('mob'), objects: vnums('object'), rooms: vnums('room') },
    };
  });
}

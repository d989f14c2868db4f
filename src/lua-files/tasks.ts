import { type Task, taskSchema, withCurrentIds } from '../content/tasks.ts';
import { toPlain } from '../vm/index.ts';
import type { Edition } from './catalogue.ts';

/** Leaves out those whose files are broken. */
export function tasksIn({ entries }: Edition): Task[] {
  const definitions = (entries.get('ids') ?? []).flatMap((id) => entries.get(`task ${String(id)}`) ?? []);
  return withCurrentIds(definitions.map((definition) => taskSchema.parse(toPlain(definition))));
}

/** A game's tasks as plain data, from their catalogue. */
import { appendTo } from '../base/grouping.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { MapTask } from '../content/tasks.ts';
import { type Edition, NO_EDITION, readCatalogues, TASKS } from '../lua-files/catalogue.ts';
import { type Reference, referencesOf } from '../lua-files/references.ts';
import { tasksIn } from '../lua-files/tasks.ts';

/** With no game running. */
export function readMapTasks(folder: string, settings: Settings): MapTask[] {
  return mapTasksIn(readCatalogues(folder, settings).get(TASKS)?.refresh() ?? NO_EDITION);
}

export function mapTasksIn(edition: Edition): MapTask[] {
  const targets = new Map<string, Reference[]>();
  for (const reference of referencesOf(edition)) {
    if (reference.made || !reference.path.includes('objectives')) continue;
    appendTo(targets, reference.file, reference);
  }
  return tasksIn(edition).map(({ id, file, name, area, giver, receiver, requires }) => {
    const vnums = (wanted: Reference['kind']) =>
      (targets.get(file) ?? []).filter(({ kind }) => kind === wanted).map(({ target }) => Number(target));
    return {
      id,
      name,
      area,
      giver,
      receiver,
      requires: requires.map(({ task }) => task),
      targets: { mobs: vnums('mob'), objects: vnums('object'), rooms: vnums('room') },
    };
  });
}

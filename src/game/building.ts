import { resolve } from 'node:path';
import type { Logger } from '../base/log.ts';
import { answerAreaRequests } from '../building/area-requests.ts';
import { defineAreaScripts } from '../building/area-scripts.ts';
import { Drafts, unsavedWorkSchema } from '../building/drafts.ts';
import { answersSchema, EditorRequests } from '../building/editor-requests.ts';
import { answerLookups } from '../building/lookups.ts';
import { TypedDrafts, typedDraftsSchema } from '../building/typed-drafts.ts';
import { Views } from '../building/views.ts';
import { Workshop } from '../building/workshop.ts';
import { AreaChecker } from '../checks/area.ts';
import type { Settings } from '../content/settings/schema.ts';
import { NO_EDITION, TASKS } from '../lua-files/catalogue.ts';
import type { Scripting } from '../script/scripting.ts';
import type { Storage } from '../store/storage.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import type { Content } from './content.ts';
import { scriptUsage } from './script-usage.ts';
import { mapTasksIn } from './tasks.ts';

interface WorkshopOptions {
  folder: string;
  settings: Settings;
  content: Content;
  log: Logger;
  onFault(error: unknown): void;
}

/** Call it before the first reset, so that unsaved work is in place for it. */
export function openWorkshop(
  world: World,
  storage: Storage,
  { folder, settings, content, log, onFault }: WorkshopOptions,
  scripting: () => Scripting,
): Workshop {
  const checker = new AreaChecker(world);
  const drafts = new Drafts(
    world,
    resolve(folder, settings.areas.path),
    content.areas,
    storage.table('building', unsavedWorkSchema),
    storage.table('building_set_aside', unsavedWorkSchema),
    (areas, area) => [...checker.check(areas, area), ...scripting().areas.problems(area.file)],
  );
  for (const { file } of drafts.recover())
    log.warn(`${file} has changed where there was unsaved work. That is set aside, and "drafts" lists it.`);
  // A builder's work does not wait for other changes to gather.
  const saveSoon = () => storage.checkpoints.saveSoon();
  const workshop = new Workshop(
    world,
    drafts,
    new TypedDrafts(storage.table('building_typed', typedDraftsSchema), saveSoon),
    new EditorRequests(world, storage.table('building_answers', answersSchema), onFault),
    (area, source) => scripting().areas.start(area, source),
  );
  drafts.onChange(saveSoon);

  const tasks = (player: Player) => {
    const { catalogues, areaTasks } = scripting();
    catalogues.latest();
    return [catalogues.get(TASKS)?.own ?? NO_EDITION, areaTasks.viewOf({ player }).edition].flatMap(
      mapTasksIn,
    );
  };
  defineAreaScripts(workshop);
  answerAreaRequests(workshop, new Views(workshop, tasks));
  answerLookups(workshop, tasks, scriptUsage(scripting));
  return workshop;
}

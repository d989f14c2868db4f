import { parse, resolve } from 'node:path';
import type { Logger } from '../base/log.ts';
import { Drafts, unsavedWorkSchema } from '../building/drafts.ts';
import { EditorRequests } from '../building/editor-requests.ts';
import { buildRequestSchema } from '../building/protocol.ts';
import { Workshop } from '../building/workshop.ts';
import { checkArea } from '../checks/area.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { Scripting } from '../script/scripting.ts';
import type { Storage } from '../store/storage.ts';
import type { World } from '../world/world.ts';
import type { Content } from './content.ts';
import { mapTasksIn } from './tasks.ts';

/** Call it before the first reset, so that unsaved work is in place for it. */
export function openWorkshop(
  world: World,
  storage: Storage,
  { folder, settings, content, log }: { folder: string; settings: Settings; content: Content; log: Logger },
  scripting: () => Scripting,
): Workshop {
  const drafts = new Drafts(
    world,
    resolve(folder, settings.areas.path),
    content.areas,
    storage.table('building', unsavedWorkSchema),
    (areas, area) => checkArea(world, areas, area),
  );
  for (const misfit of drafts.recover()) log.warn(`An unsaved change no longer fits its area: ${misfit}`);
  const checkLua = (source: string, areaFile: string) =>
    scripting().runtime.syntaxError({ name: `${parse(areaFile).name}.lua`, content: Buffer.from(source) });
  const workshop = new Workshop(world, drafts, checkLua);

  const editors = new EditorRequests(workshop, () => {
    const tasks = scripting().catalogues.latest().get('tasks');
    return tasks ? mapTasksIn(tasks) : [];
  });
  world.events.on('data_received', ({ player, name, data }) => {
    const request = name === 'Build.Request' ? buildRequestSchema.safeParse(data).data : undefined;
    if (request) editors.answer(player, request.id, request.action);
  });
  return workshop;
}

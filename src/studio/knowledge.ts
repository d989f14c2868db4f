/** What the code editor needs in order to read a script by itself. */
import { randomUUID } from 'node:crypto';
import type { AreaNames, CodeKnowledge } from '../building/code-protocol.ts';
import { namesIn } from '../checks/directory.ts';
import { describeTasks } from '../checks/task-shape.ts';
import type { AreaData } from '../content/areas/schema.ts';
import type { Expectation } from '../lint/api.ts';
import { type Edition, TASKS } from '../lua-files/catalogue.ts';
import { GameScripts } from '../lua-files/game-scripts.ts';
import { describeApi } from '../script/reference/api.ts';
import { stripMarkup } from '../text/markup.ts';
import type { World } from '../world/world.ts';
import type { DocumentOptions } from './documents.ts';

/** A larger world is sent in several replies, so that none holds up the players. */
const MOST_NAMES_AT_ONCE = 3000;

function namesOf<Entry>(records: Record<string, Entry>, nameOf: (entry: Entry) => string) {
  return Object.fromEntries(
    Object.entries(records).map(([vnum, entry]) => [vnum, stripMarkup(nameOf(entry))]),
  );
}

export class KnowledgeSource {
  /** An area's data is replaced, never changed. */
  private readonly versions = new WeakMap<AreaData, string>();
  private tasks: { edition: Edition | undefined; shape: Expectation; version: string } | undefined;

  constructor(
    private readonly world: World,
    private readonly options: DocumentOptions,
  ) {}

  /** Leaves out what the page has. */
  tell(apiVersion: string | undefined, have: Record<string, string>): CodeKnowledge {
    const { world, versions } = this;
    const { shape, version } = this.taskShape();
    const knowledge: CodeKnowledge = {
      declarations: version === apiVersion ? undefined : { version, api: describeApi(), task: shape },
      names: namesIn(world, this.options.settings),
      areas: {},
      isWhole: true,
    };
    let count = 0;
    for (const { file, data } of world.areas.values()) {
      const version = versions.get(data) ?? randomUUID().slice(0, 8);
      versions.set(data, version);
      if (have[file] === version) continue;
      if (count >= MOST_NAMES_AT_ONCE) return { ...knowledge, isWhole: false };
      const names: Omit<AreaNames, 'version'> = {
        room: namesOf(data.rooms, ({ name }) => name),
        mob: namesOf(data.mobs, ({ short }) => short),
        object: namesOf(data.objects, ({ short }) => short),
      };
      knowledge.areas[file] = { ...names, version };
      count += Object.values(names).flatMap(Object.keys).length;
    }
    return knowledge;
  }

  /** The catalogue of lua/ is read again whenever a kind of objective changes. */
  private taskShape() {
    const { folder, settings, scripting } = this.options;
    scripting.catalogues.latest();
    const edition = scripting.catalogues.get(TASKS)?.own;
    if (!this.tasks || this.tasks.edition !== edition) {
      const shape = describeTasks(new GameScripts(folder, settings.plugins).withLibrary);
      this.tasks = { edition, shape, version: randomUUID() };
    }
    return this.tasks;
  }
}

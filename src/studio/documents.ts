import { join, posix, resolve } from 'node:path';
import { listProblems, UserError } from '../base/problem.ts';
import { isAdministrator } from '../building/permissions.ts';
import { scriptId } from '../building/protocol.ts';
import type { DocumentKind, StudioDocument, Template } from '../building/studio-protocol.ts';
import type { Texts } from '../building/texts.ts';
import { storedName } from '../content/areas/loaded-area.ts';
import type { Settings } from '../content/settings/schema.ts';
import { type AreaFileKind, AreaFiles } from '../lua-files/area-files.ts';
import { scriptsIn } from '../lua-files/files.ts';
import type { Scripting } from '../script/scripting.ts';
import type { Storage } from '../store/storage.ts';
import { ScriptFolder } from '../vm/index.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import {
  type OwnedName,
  requireAdministrator,
  requireNewName,
  requireOwned,
  requirePlainPath,
  splitId,
} from './names.ts';
import { requirePlainText, EditableFolder } from './editable-folder.ts';
import { TaskDrafts } from './task-drafts.ts';
import { taskTemplate, testTemplate } from './templates.ts';
import type { Versions } from './versions.ts';

/** Of tasks, and of tests, that the studio makes for one area. Those that were removed count, since their versions stay. */
const MOST_IN_AN_AREA = 200;

export interface DocumentOptions {
  folder: string;
  settings: Settings;
  storage: Storage;
  scripting: Scripting;
  isRehearsal?: boolean;
}

/** Where tasks, tests and the files of lua/ are kept, and who may read and write each. Its methods throw UserError. */
export class Documents {
  readonly drafts: TaskDrafts;
  private readonly areaFiles: AreaFiles;
  private readonly inAreas: EditableFolder;
  private readonly inLua: EditableFolder;

  constructor(
    private readonly options: DocumentOptions,
    private readonly texts: Texts,
    private readonly versions: Versions,
  ) {
    const { folder, settings, storage, scripting, isRehearsal } = options;
    this.areaFiles = new AreaFiles(folder, settings.areas.path);
    this.inAreas = new EditableFolder(resolve(folder, settings.areas.path), isRehearsal);
    this.inLua = new EditableFolder(resolve(folder, 'lua'), isRehearsal);
    this.drafts = new TaskDrafts(storage, this.areaFiles, scripting.areaTasks);

    texts.define('task', {
      title: (id) => id,
      read: (builder, id) => this.textOfTask(requireOwned(builder, id)),
      write: (builder, id, text) => this.writeTask(requireOwned(builder, id), text),
    });
    texts.define('test', {
      title: (id) => `${id.replace('/', '/tests/')}.lua`,
      read: (builder, id) => this.inAreas.read(this.pathInAreas('tests', requireOwned(builder, id))),
      write: (builder, id, text) => {
        const test = requireOwned(builder, id);
        this.requireRoomFor('test', test);
        this.writeLua(this.inAreas, this.pathInAreas('tests', test), text);
      },
    });
    texts.define('lua', {
      title: (path) => `lua/${path}`,
      read: (builder, path) => this.inLua.read(requireLuaPath(builder, path)),
      write: (builder, path, text) => {
        this.writeLua(this.inLua, requireLuaPath(builder, path), text);
        scripting.reloads.begin();
      },
    });
  }

  /** Empty if there is none. */
  released(task: OwnedName): string {
    return this.inAreas.read(this.pathInAreas('tasks', task));
  }

  /** An empty text withdraws it. Nobody plays it until the drafts are next set. */
  setReleased(task: OwnedName, text: string): void {
    const path = this.pathInAreas('tasks', task);
    // A file that was written by hand is nowhere else until the database has taken it in, and a crash may come first.
    this.inAreas.write(`${path}.withdrawn`, text === '' ? this.released(task) : '');
    this.inAreas.write(path, text);
  }

  /** Where a text other than an area's script would be in a game folder whose areas are in `areas/`. */
  pathOf(builder: Player, id: string): string {
    const [kind, name] = splitId(id);
    if (kind === 'lua') return `lua/${requireLuaPath(builder, name)}`;
    return `areas/${this.pathInAreas(kind === 'task' ? 'tasks' : 'tests', requireOwned(builder, name))}`;
  }

  /** Makes a new text from a template, and gives its id. */
  begin(builder: Player, area: Area, template: Template | 'test' | 'lua', name: string): string {
    const isLua = template === 'lua';
    const owned = () => requireOwned(builder, `${storedName(area.file)}/${requireNewName(name)}`);
    const id = isLua
      ? `lua:${name.replace(/^lua\/|\.lua$/g, '')}.lua`
      : `${template === 'test' ? 'test' : 'task'}:${owned().id}`;
    const { title, text, version } = this.texts.read(builder, id);
    if (text !== '') throw new UserError(`There is a ${title} already.`);
    const first = isLua
      ? `-- ${title}\n`
      : template === 'test'
        ? testTemplate(owned())
        : taskTemplate(template, owned());
    this.texts.write(builder, id, version, first);
    return id;
  }

  /** The area's tasks, script and tests and, for an administrator, the files of lua/. */
  list(builder: Player, area: Area): StudioDocument[] {
    const owner = storedName(area.file);
    const withRemoved = (kind: DocumentKind, prefix: string, present: string[]): StudioDocument[] => {
      const known = [...this.versions.ids]
        .filter((id) => id.startsWith(`${kind}:${prefix}`))
        .map((id) => splitId(id)[1]);
      return [...new Set([...present, ...known])].sort().map((name) => ({
        id: `${kind}:${name}`,
        kind,
        title: name.slice(prefix.length),
        standing: present.includes(name) ? undefined : 'removed',
      }));
    };
    const released = this.idsOf('tasks', owner);
    const drafts = [...this.drafts.all.keys()].filter((id) => id.startsWith(`${owner}/`));
    const tasks = withRemoved('task', `${owner}/`, [...released, ...drafts]).map((task): StudioDocument => {
      const [, id] = splitId(task.id);
      const draft = this.drafts.all.get(id);
      const standing = !released.includes(id) ? 'draft' : draft ? 'changed' : 'released';
      return { ...task, standing: task.standing ?? standing, submittedBy: draft?.submittedBy };
    });
    return [
      ...tasks,
      { id: scriptId(area.file), kind: 'script', title: `${owner}.lua` },
      ...withRemoved('test', `${owner}/`, this.idsOf('tests', owner)),
      ...(isAdministrator(builder) ? withRemoved('lua', '', this.luaPaths()) : []),
    ];
  }

  private luaPaths(): string[] {
    return scriptsIn(new ScriptFolder(join(this.options.folder, 'lua'), ''), '').filter(
      (path) => !path.startsWith('lib/'),
    );
  }

  private idsOf(kind: AreaFileKind, owner: string): string[] {
    return this.areaFiles.all(kind).flatMap(({ area, id }) => (area === owner ? id : []));
  }

  private pathInAreas(kind: AreaFileKind, { owner, name }: OwnedName): string {
    return this.areaFiles.pathInAreas(kind, owner, name);
  }

  private textOfTask(task: OwnedName): string {
    return this.drafts.all.get(task.id)?.text ?? this.released(task);
  }

  private writeTask(task: OwnedName, text: string): void {
    if (text === this.released(task)) return this.drafts.set(task.id, undefined);
    requirePlainText(text);
    this.requireRoomFor('task', task);
    const { problems } = this.options.scripting.areaTasks.read(this.drafts.asScript(task.id, text));
    if (problems.length > 0) throw new UserError(listProblems(problems));
    this.drafts.set(task.id, { text });
  }

  private writeLua(files: EditableFolder, path: string, text: string): void {
    requirePlainText(text);
    const fault = this.options.scripting.runtime.syntaxError({
      name: posix.basename(path),
      content: Buffer.from(text),
    });
    if (fault) throw new UserError(fault);
    files.write(path, text);
  }

  private requireRoomFor(kind: 'task' | 'test', { owner, name, id }: OwnedName): void {
    const known = [...this.versions.ids].filter((other) => other.startsWith(`${kind}:${owner}/`));
    if (known.includes(`${kind}:${id}`) || this.idsOf(`${kind}s`, owner).includes(id)) return;
    requireNewName(name);
    if (kind === 'task' && name === 'script')
      throw new UserError('"script" means the area\'s own script. Give the task another name.');
    if (known.length >= MOST_IN_AN_AREA)
      throw new UserError(`An area may have at most ${MOST_IN_AN_AREA} ${kind}s.`);
  }
}

function requireLuaPath(builder: Player, path: string): string {
  requireAdministrator(builder, 'open the files of lua/');
  requirePlainPath(path);
  if (!path.endsWith('.lua')) throw new UserError('The name of a script ends in ".lua".');
  return path;
}

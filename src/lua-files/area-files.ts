import { posix, relative, resolve, sep } from 'node:path';
import { storedName } from '../content/areas/loaded-area.ts';
import { type ScriptFile, ScriptFolder } from '../vm/index.ts';
import { scriptsIn } from './files.ts';

const AREA_FILE = /\.(ya?ml|are)$/i;

export type AreaFileKind = 'tasks' | 'tests';

/** A task or a test that belongs to an area. Its code must never run as the operator's. */
export interface AreaScript {
  /** The area's stored name, such as `bea`. */
  area: string;
  /** Such as `bea/ferry`. */
  id: string;
  /** Its name is its path in the game folder. */
  file: ScriptFile;
  /** No administrator has released this text. */
  isDraft?: boolean;
}

/** The Lua in the folder beside an area's file: `areas/bea/tasks/` and `areas/bea/tests/`. */
export class AreaFiles {
  private readonly folder: ScriptFolder;
  private readonly shownAs: string;

  constructor(gameFolder: string, areasPath: string) {
    const root = resolve(gameFolder, areasPath);
    this.shownAs = `${relative(gameFolder, root).replaceAll(sep, '/') || '.'}/`;
    this.folder = new ScriptFolder(root, this.shownAs);
  }

  /** Each `file` is the same object until it changes on the disk. */
  all(kind: AreaFileKind): AreaScript[] {
    return [...this.areaFolders()].flatMap(([area, name]) =>
      scriptsIn(this.folder, `${name}/${kind}`).flatMap((path) => {
        const file = this.folder.read(path);
        const id = `${area}/${path.slice(`${name}/${kind}/`.length, -'.lua'.length)}`;
        return file ? { area, id, file } : [];
      }),
    );
  }

  /** What is in each `tasks/`, whether or not an area has the name of the folder above it. */
  taskFolders(): { path: string; names: string[]; hasOwner: boolean }[] {
    const owned = new Set(this.areaFolders().values());
    return this.folders().map((name) => ({
      path: `${this.shownAs}${name}/tasks`,
      names: this.folder.list(`${name}/tasks`),
      hasOwner: owned.has(name),
    }));
  }

  /** Where in the game folder one is, or would be. */
  pathOf(kind: AreaFileKind, area: string, name: string): string {
    return this.shownAs + this.pathInAreas(kind, area, name);
  }

  pathInAreas(kind: AreaFileKind, area: string, name: string): string {
    return posix.join(this.areaFolders().get(area) ?? area, kind, `${name}.lua`);
  }

  /** By the stored name of the area. Letter case counts for nothing, as with an area's other files. */
  private areaFolders(): Map<string, string> {
    const areas = new Set(
      this.folder
        .list('')
        .filter((name) => AREA_FILE.test(name))
        .map(storedName),
    );
    return new Map(
      this.folders()
        .map((name) => [name.toLowerCase(), name] as const)
        .filter(([area]) => areas.has(area)),
    );
  }

  private folders(): string[] {
    return this.folder.list('').flatMap((name) => (name.endsWith('/') ? name.slice(0, -1) : []));
  }
}

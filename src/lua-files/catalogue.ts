import { posix } from 'node:path';
import { appendTo } from '../base/grouping.ts';
import type { Problem } from '../base/problem.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { Compiler, LuaData, ScriptFile } from '../vm/index.ts';
import { AreaFiles, type AreaScript } from './area-files.ts';
import { type ScriptFiles, scriptsIn, Snapshot } from './files.ts';
import { GameScripts } from './game-scripts.ts';
import { type Indexed, Indexer, pathFromLua, problemAt } from './indexer.ts';

/** A catalogue as it was at one time. It never changes. */
export interface Edition {
  /** What was filed under each key, in the order of the files' names. */
  entries: ReadonlyMap<unknown, readonly LuaData[]>;
  problems: Problem[];
  /** What it was made from, by path from lua/. */
  files: ReadonlyMap<string, ScriptFile>;
}

export const NO_EDITION: Edition = { entries: new Map(), problems: [], files: new Map() };

/** The one catalogue to which areas add. */
export const TASKS = 'tasks';

type IndexedFile = Indexed & { file: ScriptFile };

function compile(
  indexed: Iterable<readonly [string, IndexedFile]>,
  indexerProblems: Problem[] = [],
): Edition {
  const entries = new Map<unknown, LuaData[]>();
  const problems = [...indexerProblems];
  const files = new Map<string, ScriptFile>();
  for (const [path, each] of indexed) {
    files.set(path, each.file);
    problems.push(...each.problems);
    for (const [key, value] of each.entries) appendTo(entries, key, value);
  }
  return { entries, problems, files };
}

export function catalogueNames(files: ScriptFiles): string[] {
  return scriptsIn(files, 'catalogues').map((path) => path.slice('catalogues/'.length, -'.lua'.length));
}

/** Every catalogue of a game, read before the game opens. */
export function readCatalogues(gameFolder: string, { plugins, areas }: Settings): Map<string, Catalogue> {
  const scripts = new GameScripts(gameFolder, plugins).withLibrary;
  const areaFiles = new AreaFiles(gameFolder, areas.path);
  const catalogues = new Map(
    catalogueNames(scripts).map((name) => [name, new Catalogue(name, scripts, areaFiles)]),
  );
  for (const catalogue of catalogues.values()) catalogue.refresh();
  return catalogues;
}

/** Files of plain data, read once for a whole game by `catalogues/NAME.lua`, and again only as they change. */
export class Catalogue {
  /** The folders of lua/ in which a change can make a difference. */
  readonly folders = new Set(['']);
  /** Of the files in lua/ alone, as they were at the last `refresh`. */
  own = NO_EDITION;
  private edition: Edition | undefined;
  private released: AreaScript[] = [];
  private indexedForAreas = new WeakMap<ScriptFile, IndexedFile>();
  private source: string | undefined;
  private indexed = new Map<string, IndexedFile>();
  /** All that indexing has read, besides the file in hand. If any of it changes, every file is read again. */
  private dependencies: Snapshot;
  private inHand: string | undefined;

  constructor(
    private readonly name: string,
    private readonly files: ScriptFiles,
    private readonly areaFiles?: AreaFiles,
    private readonly compiler?: Compiler,
  ) {
    this.dependencies = new Snapshot(files);
  }

  /** Looks at every file, and gives the same edition as before if none has changed. */
  refresh(): Edition {
    let indexer: Indexer | undefined;
    if (!this.edition || this.dependencies.differsFrom(this.files)) {
      this.edition = undefined;
      this.indexed = new Map();
      this.indexedForAreas = new WeakMap();
      this.dependencies = new Snapshot(this.files);
      indexer = this.openIndexer();
      this.source = indexer.source;
    }

    const before = this.indexed;
    this.indexed = new Map();
    for (const path of this.paths()) {
      const file = this.files.read(path);
      if (!file) continue;
      let indexed = before.get(path);
      if (indexed?.file !== file) {
        indexer ??= this.openIndexer();
        this.inHand = path;
        indexed = { file, ...indexer.index(path, file) };
        this.inHand = undefined;
      }
      this.indexed.set(path, indexed);
    }
    const isOwnChanged = indexer !== undefined || before.size !== this.indexed.size;
    if (isOwnChanged) this.own = compile(this.indexed, indexer?.problems);

    const earlier = this.released;
    const released = (this.released = this.releasedByAreas());
    const isSame =
      released.length === earlier.length && released.every(({ file }, at) => file === earlier[at]?.file);
    if (this.edition && !isOwnChanged && isSame) return this.edition;
    const ofAreas = this.indexForAreas(released, indexer);
    return (this.edition =
      ofAreas.length > 0 ? compile([...this.indexed, ...ofAreas], indexer?.problems) : this.own);
  }

  /** As the disk now has them. */
  releasedByAreas(): AreaScript[] {
    return (this.name === TASKS && this.areaFiles?.all(TASKS)) || [];
  }

  /** Of those files alone, which need not be on the disk. */
  ofAreas(scripts: readonly AreaScript[]): Edition {
    return compile(this.indexForAreas(scripts));
  }

  private indexForAreas(scripts: readonly AreaScript[], indexer?: Indexer): [string, IndexedFile][] {
    return scripts.map((script) => {
      const { file, id } = script;
      const [path, rival] = [pathFromLua(file), `${this.source}${id}.lua`];
      if (this.indexed.has(rival)) {
        const clash = problemAt(
          path,
          file,
          [],
          `lua/${rival} has the id "${id}" too, and is the one that counts`,
        );
        return [path, { file, entries: new Map(), problems: [clash] }];
      }
      const indexed = this.indexedForAreas.get(file) ?? {
        file,
        ...(indexer ??= this.openIndexer()).indexForArea(script, this.files),
      };
      this.indexedForAreas.set(file, indexed);
      return [path, indexed];
    });
  }

  private paths(): string[] {
    const source = this.source;
    if (!source?.endsWith('/')) return source ? [source] : [];
    const list = (folder: string) => this.files.list(this.noting(folder));
    return scriptsIn({ list }, source.slice(0, -1));
  }

  private noting(folder: string): string {
    this.folders.add(folder);
    return folder;
  }

  private openIndexer(): Indexer {
    const noted: ScriptFiles = {
      list: (folder) => this.dependencies.list(this.noting(folder)),
      read: (path) => {
        this.noting(posix.dirname(path));
        return (path === this.inHand ? this.files : this.dependencies).read(path);
      },
    };
    return new Indexer(this.name, noted, this.compiler);
  }
}

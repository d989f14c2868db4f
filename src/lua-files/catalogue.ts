import { posix } from 'node:path';
import { appendTo } from '../base/grouping.ts';
import type { Problem } from '../base/problem.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { LuaData, ScriptFile } from '../vm/index.ts';
import { type ScriptFiles, scriptsIn, Snapshot } from './files.ts';
import { GameScripts } from './game-scripts.ts';
import { type Indexed, Indexer } from './indexer.ts';

/** A catalogue as it was at one time. It never changes. */
export interface Edition {
  /** What was filed under each key, in the order of the files' names. */
  entries: ReadonlyMap<unknown, readonly LuaData[]>;
  problems: Problem[];
}

export function catalogueNames(files: ScriptFiles): string[] {
  return scriptsIn(files, 'catalogues').map((path) => path.slice('catalogues/'.length, -'.lua'.length));
}

/** Every catalogue of a game, read before the game opens. */
export function readCatalogues(gameFolder: string, { plugins }: Settings): Map<string, Catalogue> {
  const scripts = new GameScripts(gameFolder, plugins).withLibrary;
  const catalogues = new Map(catalogueNames(scripts).map((name) => [name, new Catalogue(name, scripts)]));
  for (const catalogue of catalogues.values()) catalogue.refresh();
  return catalogues;
}

/** Files of plain data, read once for a whole game by `catalogues/NAME.lua`, and again only as they change. */
export class Catalogue {
  /** The folders of lua/ in which a change can make a difference. */
  readonly folders = new Set(['']);
  private edition: Edition | undefined;
  private source: string | undefined;
  private indexed = new Map<string, Indexed & { file: ScriptFile }>();
  /** All that indexing has read, besides the file in hand. If any of it changes, every file is read again. */
  private dependencies: Snapshot;
  private inHand: string | undefined;

  constructor(
    private readonly name: string,
    private readonly files: ScriptFiles,
  ) {
    this.dependencies = new Snapshot(files);
  }

  /** Looks at every file, and gives the same edition as before if none has changed. */
  refresh(): Edition {
    let indexer: Indexer | undefined;
    if (!this.edition || this.dependencies.differsFrom(this.files)) {
      this.edition = undefined;
      this.indexed = new Map();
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
    if (this.edition && !indexer && before.size === this.indexed.size) return this.edition;
    return (this.edition = this.compile(indexer?.problems ?? []));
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
    return new Indexer(this.name, {
      list: (folder) => this.dependencies.list(this.noting(folder)),
      read: (path) => {
        this.noting(posix.dirname(path));
        return (path === this.inHand ? this.files : this.dependencies).read(path);
      },
    });
  }

  private compile(indexerProblems: Problem[]): Edition {
    const entries = new Map<unknown, LuaData[]>();
    const problems = [...indexerProblems];
    for (const indexed of this.indexed.values()) {
      problems.push(...indexed.problems);
      for (const [key, value] of indexed.entries) appendTo(entries, key, value);
    }
    return { entries, problems };
  }
}

import { type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';

export interface ScriptFile {
  /** What errors call it, such as `../lua/startup.lua`. */
  name: string;
  content: Uint8Array;
}

/** Where a state's scripts come from. */
export interface ScriptSource {
  /**
   * Compiled code is kept for as long as a ScriptFile is, so return the same object until the file changes.
   * @param path Inside the scripts folder, normalised and free of `..`, such as `tasks/naga.lua`.
   */
  read(path: string): ScriptFile | undefined;
}

/** A file can change twice within one tick of the file system's clock, so a fresh timestamp proves nothing. */
const SETTLING_MS = 2000;
const LARGEST_FILE = 16 * 1024 * 1024;

function isSameVersion(a: Stats, b: Stats): boolean {
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs;
}

/** What was made of each path in a folder, for as long as the file system says that it has not changed. */
class Memo<Value> {
  private readonly known = new Map<string, { value: Value; stats: Stats; settled: boolean }>();

  constructor(private readonly root: string) {}

  last(path: string): Value | undefined {
    return this.known.get(path)?.value;
  }

  /** `make` is given the path's real location, which is inside the folder. */
  current(path: string, make: (location: string, stats: Stats) => Value | undefined): Value | undefined {
    const location = this.root + sep + path;
    const stats = statSync(location, { throwIfNoEntry: false });
    const known = this.known.get(path);
    if (stats && known?.settled && isSameVersion(known.stats, stats)) return known.value;
    this.known.delete(path);
    if (!stats) return undefined;
    const real = realpathSync.native(location);
    const value = (real + sep).startsWith(realpathSync.native(this.root) + sep)
      ? make(real, stats)
      : undefined;
    if (value) this.known.set(path, { value, stats, settled: Date.now() - stats.ctimeMs > SETTLING_MS });
    return value;
  }
}

/** To a script, what the system will not let us read is simply not there. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && 'code' in error) return undefined;
    throw error;
  }
}

function listFolder(folder: string): readonly string[] {
  const isFolder = (entry: Dirent) =>
    unlessUnreadable(() =>
      (entry.isSymbolicLink() ? statSync(join(folder, entry.name)) : entry).isDirectory(),
    );
  return readdirSync(folder, { withFileTypes: true })
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map((entry) => (isFolder(entry) ? `${entry.name}/` : entry.name));
}

/** The scripts in one folder. Links that lead outside it are not followed. */
export class ScriptFolder {
  readonly files: Memo<ScriptFile>;
  private readonly listings: Memo<readonly string[]>;

  constructor(
    root: string,
    private readonly shownAs: string,
  ) {
    this.files = new Memo(root);
    this.listings = new Memo(root);
  }

  read(path: string): ScriptFile | undefined {
    const last = this.files.last(path);
    const readFile = (location: string, stats: Stats) => {
      if (!stats.isFile() || stats.size > LARGEST_FILE) return undefined;
      const content = readFileSync(location);
      return last && content.equals(last.content) ? last : { name: this.shownAs + path, content };
    };
    return unlessUnreadable(() => this.files.current(path, readFile));
  }

  list(path: string): string[] {
    return [...(unlessUnreadable(() => this.listings.current(path, listFolder)) ?? [])];
  }
}

/** A game's lua/ folder as it is now, and then the engine's lua/lib/. Links that lead outside are not followed. */
export class FolderSource implements ScriptSource {
  private readonly game: ScriptFolder;
  private readonly engine: ScriptFolder;

  constructor(gameFolder: string, engineFolder: string) {
    this.game = new ScriptFolder(gameFolder, '../lua/');
    this.engine = new ScriptFolder(engineFolder, 'moonkeep/lua/lib/');
  }

  read(path: string): ScriptFile | undefined {
    // The engine's files belong with the code that is running, so each is read only once.
    return this.game.read(path) ?? this.engine.files.last(path) ?? this.engine.read(path);
  }

  /** The sorted names in a folder inside the game's lua/. Those of folders end in `/`. */
  list(folder: string): string[] {
    return this.game.list(folder);
  }
}

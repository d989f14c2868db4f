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

interface Remembered {
  file: ScriptFile;
  stats: Stats;
  settled: boolean;
}

function isSameVersion(a: Stats, b: Stats): boolean {
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs;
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

class Folder {
  private readonly remembered = new Map<string, Remembered>();

  constructor(
    private readonly root: string,
    private readonly shownAs: string,
  ) {}

  read(path: string): ScriptFile | undefined {
    return unlessUnreadable(() => this.readCurrent(path));
  }

  lastRead(path: string): ScriptFile | undefined {
    return this.remembered.get(path)?.file;
  }

  list(path: string): string[] {
    const folder = join(this.root, path);
    const isFolder = (entry: Dirent) =>
      unlessUnreadable(() =>
        (entry.isSymbolicLink() ? statSync(join(folder, entry.name)) : entry).isDirectory(),
      );
    const entries = unlessUnreadable(() =>
      this.contains(realpathSync.native(folder)) ? readdirSync(folder, { withFileTypes: true }) : [],
    );
    return (entries ?? [])
      .sort((one, other) => (one.name < other.name ? -1 : 1))
      .map((entry) => (isFolder(entry) ? `${entry.name}/` : entry.name));
  }

  private contains(realPath: string): boolean {
    return (realPath + sep).startsWith(realpathSync.native(this.root) + sep);
  }

  private readCurrent(path: string): ScriptFile | undefined {
    const location = this.root + sep + path;
    const stats = statSync(location, { throwIfNoEntry: false });
    const known = this.remembered.get(path);
    if (stats && known?.settled && isSameVersion(known.stats, stats)) return known.file;
    this.remembered.delete(path);
    if (!stats?.isFile() || stats.size > LARGEST_FILE) return undefined;

    const real = realpathSync.native(location);
    if (!this.contains(real)) return undefined;
    const content = readFileSync(real);
    const file =
      known && content.equals(known.file.content) ? known.file : { name: this.shownAs + path, content };
    this.remembered.set(path, { file, stats, settled: Date.now() - stats.ctimeMs > SETTLING_MS });
    return file;
  }
}

/** A game's lua/ folder as it is now, and then the engine's lua/lib/. Links that lead outside are not followed. */
export class FolderSource implements ScriptSource {
  private readonly game: Folder;
  private readonly engine: Folder;

  constructor(gameFolder: string, engineFolder: string) {
    this.game = new Folder(gameFolder, '../lua/');
    this.engine = new Folder(engineFolder, 'moonkeep/lua/lib/');
  }

  read(path: string): ScriptFile | undefined {
    // The engine's files belong with the code that is running, so each is read only once.
    return this.game.read(path) ?? this.engine.lastRead(path) ?? this.engine.read(path);
  }

  /** The sorted names in a folder inside the game's lua/. Those of folders end in `/`. */
  list(folder: string): string[] {
    return this.game.list(folder);
  }
}

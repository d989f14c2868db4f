import { join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import type { Settings } from '../content/settings/schema.ts';
import { FolderSource, type ScriptFile } from '../vm/index.ts';
import { GAME_FOLDER, type ScriptFiles } from './files.ts';

const PLUGINS = 'plugins';
const PLUGIN_IN_PATH = /^plugins\/([^/]+)/;
const ENTRY_FILE = /^plugins\/[^/]+\/init\.lua$/;

const nameOf = (entry: string) => entry.replace(/\.lua$|\/$/, '');

/**
 * What a game's states see as lua/: its own files, and behind them the engine's. A packaged plug-in is there only if the
 * settings switch it on, and a game's plug-in of the same name hides the whole of it.
 */
export class GameScripts implements ScriptFiles {
  private readonly game: FolderSource;
  private readonly engine: FolderSource;
  private readonly switchedOn: string[];
  /** Those of them that were not hidden when the plug-ins were last listed, as they are before any is loaded. */
  private packaged: string[] = [];
  /** The init.lua files that packaged plug-ins do not have. Each login would otherwise look for every one. */
  private readonly absent = new Set<string>();

  constructor(
    gameFolder: string,
    private readonly plugins: Settings['plugins'],
  ) {
    const library = packageFile('lua/lib');
    this.game = new FolderSource(join(gameFolder, 'lua'), library);
    this.engine = new FolderSource(library, library);
    this.switchedOn = this.engine
      .list(PLUGINS)
      .map(nameOf)
      .filter((name) => plugins[name]);
    this.listPlugins();
  }

  read(path: string): ScriptFile | undefined {
    if (this.isInPackagedPlugin(path)) return this.readPackaged(path);
    const file = this.game.read(path);
    return path.startsWith(`${PLUGINS}/`) && !file?.name.startsWith(GAME_FOLDER) ? undefined : file;
  }

  list(folder: string): string[] {
    if (folder === PLUGINS) return this.listPlugins();
    return (this.isInPackagedPlugin(folder) ? this.engine : this.game).list(folder);
  }

  /** As one tree whose folders also list the engine's library. */
  get withLibrary(): ScriptFiles {
    const library = (folder: string) => (folder.startsWith(PLUGINS) ? [] : this.engine.list(folder));
    return {
      read: (path) => this.read(path),
      list: (folder) => [...new Set([...this.list(folder), ...library(folder)])].sort(),
    };
  }

  isSwitchedOff(plugin: string): boolean {
    return this.plugins[plugin] === false;
  }

  isInPackagedPlugin(path: string): boolean {
    return this.packaged.includes(PLUGIN_IN_PATH.exec(path)?.[1] ?? '');
  }

  private listPlugins(): string[] {
    const own = this.game.list(PLUGINS);
    const ownNames = own.map(nameOf);
    this.packaged = this.switchedOn.filter((name) => !ownNames.includes(name));
    const wanted = own.filter((entry) => !this.isSwitchedOff(nameOf(entry)));
    return [...wanted, ...this.packaged.map((name) => `${name}/`)].sort();
  }

  private readPackaged(path: string): ScriptFile | undefined {
    if (this.absent.has(path)) return undefined;
    const file = this.game.read(path);
    if (!file && ENTRY_FILE.test(path)) this.absent.add(path);
    return file;
  }
}

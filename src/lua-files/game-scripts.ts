import { join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import type { Settings } from '../content/settings/schema.ts';
import { FolderSource, type ScriptFile } from '../vm/index.ts';
import { GAME_FOLDER, type ScriptFiles } from './files.ts';

const PLUGINS = 'plugins';
const PLUGIN_IN_PATH = /^plugins\/([^/]+?)(?:\.lua)?(?:\/|$)/;

/**
 * What a game's states see as lua/: its own files, and behind them the engine's. A packaged plug-in is there only if the
 * settings switch it on, and a game's plug-in of the same name hides the whole of it.
 */
export class GameScripts implements ScriptFiles {
  private readonly game: FolderSource;
  private readonly engine: FolderSource;
  private readonly switchedOn: string[];

  constructor(
    gameFolder: string,
    private readonly plugins: Settings['plugins'],
  ) {
    const library = packageFile('lua/lib');
    this.game = new FolderSource(join(gameFolder, 'lua'), library);
    this.engine = new FolderSource(library, library);
    this.switchedOn = this.engine.list(PLUGINS).filter((entry) => plugins[entry.slice(0, -1)]);
  }

  read(path: string): ScriptFile | undefined {
    const file = this.game.read(path);
    if (!file || file.name.startsWith(GAME_FOLDER)) return file;
    return !path.startsWith(`${PLUGINS}/`) || this.isInPackagedPlugin(path) ? file : undefined;
  }

  list(folder: string): string[] {
    if (this.isInPackagedPlugin(folder)) return this.engine.list(folder);
    const own = this.game.list(folder);
    if (folder !== PLUGINS) return own;
    const wanted = own.filter((entry) => !this.isSwitchedOff(entry.replace(/\.lua$|\/$/, '')));
    return [...wanted, ...this.switchedOn.filter((entry) => !hides(own, entry.slice(0, -1)))].sort();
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
    const name = PLUGIN_IN_PATH.exec(path)?.[1];
    return (
      name !== undefined && this.switchedOn.includes(`${name}/`) && !hides(this.game.list(PLUGINS), name)
    );
  }
}

const hides = (own: string[], name: string) => own.includes(`${name}/`) || own.includes(`${name}.lua`);

import type { ScriptFiles } from '../../lua-files/files.ts';
import type { HookKind } from '../events/declare.ts';

/** A file or a folder in lua/plugins/. Paths are inside lua/. */
export interface Plugin {
  name: string;
  folder: string | undefined;
  /** The file that would run in each kind of state. It need not exist. */
  entries: Partial<Record<HookKind, string>>;
}

const ROOT = 'plugins';
/** Editors' hidden files, backups and notes are passed over. */
const PLUGIN_NAME = /^([^.#].*?)(?:\.lua|\/)$/i;

/** In the order of their names, which is the order in which they load. */
export function findPlugins(files: ScriptFiles): Plugin[] {
  const plugins = new Map<string, Plugin>();
  for (const entry of files.list(ROOT)) {
    const name = PLUGIN_NAME.exec(entry)?.[1];
    if (name === undefined) continue;
    const plugin = plugins.get(name) ?? { name, folder: undefined, entries: {} };
    plugins.set(name, plugin);
    if (entry.endsWith('/')) {
      plugin.folder = `${ROOT}/${name}`;
      plugin.entries.character ??= `${plugin.folder}/init.lua`;
      plugin.entries.mud = `${plugin.folder}/mud.lua`;
    } else {
      plugin.entries.character = `${ROOT}/${entry}`;
    }
  }
  return [...plugins.values()];
}

export function hasCode({ entries }: Plugin, files: ScriptFiles): boolean {
  return Object.values(entries).some((path) => files.read(path));
}

const OWNER_PREFIX = 'plug-in ';

/** What `luastat` and reports call it. */
export const ownerName = (plugin: string) => OWNER_PREFIX + plugin;

/** The reverse of `ownerName`. Nothing for a main script. */
export const pluginName = (owner: string) =>
  owner.startsWith(OWNER_PREFIX) ? owner.slice(OWNER_PREFIX.length) : undefined;

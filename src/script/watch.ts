import { join, resolve } from 'node:path';
import { watch } from 'chokidar';
import { storedName } from '../content/areas/loaded-area.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { Reloads } from './commands/luareload.ts';
import type { Reports } from './states/reports.ts';

/** Editors save in several steps, and several files at once. */
const SETTLING_MS = 150;

/** Reloads the immortals online when a file of lua/ is saved, and an area when its script is. */
export function watchScripts(
  reloads: Reloads,
  folder: string,
  settings: Settings,
  reports: Reports,
  onFault: (error: unknown) => void,
): { close(): Promise<void> } {
  const areasFolder = resolve(folder, settings.areas.path);
  const luaFolder = resolve(join(folder, 'lua'));
  const saved = new Set<string>();
  const reload = () => {
    const paths = [...saved];
    saved.clear();
    try {
      reloads.afterEdits({
        inLua: paths.some((path) => path.startsWith(luaFolder) && path.endsWith('.lua')),
        areaNames: paths.filter((path) => path.startsWith(areasFolder)).map(storedName),
      });
    } catch (error) {
      onFault(error);
    }
  };
  let settling: NodeJS.Timeout | undefined;
  const watcher = watch([luaFolder, areasFolder], { ignoreInitial: true, followSymlinks: false })
    .on('all', (_change, path) => {
      if (!/\.(lua|ya?ml)$/i.test(path)) return;
      saved.add(path);
      clearTimeout(settling);
      settling = setTimeout(reload, SETTLING_MS);
    })
    .on('error', (error) => reports.logFault('watch', `Cannot watch the scripts: ${error}`));
  return {
    close() {
      clearTimeout(settling);
      return watcher.close();
    },
  };
}

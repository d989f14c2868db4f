import { join } from 'node:path';
import { watch } from 'chokidar';
import { isImmortal } from '../world/player.ts';
import { reloadPlayer } from './commands/luareload.ts';
import type { Scripting } from './scripting.ts';

/** Editors save in several steps, and several files at once. */
const SETTLING_MS = 150;

/** Reloads the scripts of the immortals online whenever one is saved. Returns the function that stops this. */
export function watchScripts(scripting: Scripting, folder: string): () => Promise<void> {
  const { world, reports, onFault } = scripting.host;
  const reloadImmortals = () => {
    try {
      for (const player of [...world.players.values()].filter(isImmortal))
        reloadPlayer(scripting, player, player);
    } catch (error) {
      onFault(error);
    }
  };
  let settling: NodeJS.Timeout | undefined;
  const watcher = watch(join(folder, 'lua'), { ignoreInitial: true, followSymlinks: false })
    .on('all', (_change, path) => {
      if (!path.endsWith('.lua')) return;
      clearTimeout(settling);
      settling = setTimeout(reloadImmortals, SETTLING_MS);
    })
    .on('error', (error) => reports.logFault('watch', `Cannot watch the scripts: ${error}`));
  return () => {
    clearTimeout(settling);
    return watcher.close();
  };
}

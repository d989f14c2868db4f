import { cpSync, existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../base/package-files.ts';
import { loadSettings } from '../../content/settings/load.ts';
import { ownPlugins, PACKAGED_PLUGINS } from '../../content/settings/plugins.ts';
import { discard, readGame, type TestedGame } from './scratch-game.ts';

/** Inside a plug-in's folder. */
export const PLUGIN_GAME = 'tests/game';

/**
 * The small game that a plug-in keeps for its tests, so that they pass in any world. Nothing if it has none. The caller
 * must `discard` it.
 */
export function readPluginGame(game: TestedGame, name: string): TestedGame | undefined {
  const isOwn = ownPlugins(game.folder).includes(name);
  const home = isOwn ? join(game.folder, 'lua/plugins', name) : packageFile(`${PACKAGED_PLUGINS}/${name}`);
  if (!existsSync(join(home, PLUGIN_GAME))) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-plugin-'));
  try {
    cpSync(join(home, PLUGIN_GAME), folder, { recursive: true });
    if (isOwn) cpSync(home, join(folder, 'lua/plugins', name), { recursive: true });
    const settings = loadSettings(folder);
    const plugins = { [name]: {}, ...settings.plugins };
    const { compiler, writerThread } = game;
    return {
      ...readGame(folder, { ...settings, plugins, seed: game.settings.seed }, writerThread),
      compiler,
    };
  } catch (error) {
    discard({ folder });
    throw error;
  }
}

import { resolve } from 'node:path';
import { GameProcess } from '../gateway/game-process.ts';
import { packageFile } from '../base/package-files.ts';
import type { SettingsOptions } from './program.ts';

/** How long clients are given to take their last words, before the process ends without them. */
const LAST_WORDS_MS = 500;

export async function serve(
  folder: string,
  options: SettingsOptions & { port?: string; host?: string; watch?: boolean },
): Promise<void> {
  const shortForms = (['port', 'host', 'watch'] as const).flatMap((key) =>
    key in options ? [`${key}=${options[key]}`] : [],
  );
  const overrides = [...(options.set ?? []), ...shortForms];
  const launch = { gameEntry: packageFile('dist/game.js'), folder: resolve(folder), overrides };
  // The game reads its world while this process is still loading the gateway's code.
  const firstGame = new GameProcess(launch);
  try {
    const gateway = await import('../gateway/serve.ts');
    await gateway.serve(launch, firstGame);
  } finally {
    // One that the gateway has taken over is left to save its players.
    if (!firstGame.listener) await firstGame.kill();
    setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
  }
}

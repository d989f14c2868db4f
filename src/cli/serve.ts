import { resolve } from 'node:path';
import { serve as runGateway } from '../gateway/serve.ts';
import { packageFile } from '../package-files.ts';
import { loadSettings } from '../settings/load.ts';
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
  const settings = loadSettings(folder, overrides);
  try {
    await runGateway(
      { gameEntry: packageFile('dist/game.js'), folder: resolve(folder), overrides },
      settings,
    );
  } finally {
    setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
  }
}

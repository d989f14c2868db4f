import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { loadContent } from '../src/game/content.ts';
import type { Game } from '../src/game/game.ts';
import { packageFile } from '../src/package-files.ts';
import { Driver } from '../src/proof/driver.ts';
import { settingsSchema } from '../src/settings/schema.ts';
import type { Player } from '../src/world/player.ts';

const NAME = 'Nick';

/** Runs `measure` on a copy of the starter world and its scripts, with one new character and no sockets. */
export async function inShippedGame(
  measure: (game: Game, player: Player) => void | Promise<void>,
  /** To write or, with null, to delete. */
  files: Record<string, string | null> = {},
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-bench-'));
  for (const part of ['areas', 'lua']) cpSync(packageFile(part), join(folder, part), { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    if (text === null) rmSync(join(folder, path));
    else writeFileSync(join(folder, path), text);
  }
  mkdirSync(join(folder, 'players'));
  const settings = settingsSchema.parse({ seed: 1, passwords: { cost: 4 } });
  const driver = new Driver({
    folder,
    settings,
    content: loadContent(folder, settings),
    log: pino({ level: 'warn' }),
    onFault: console.error,
  });

  try {
    const { player } = await driver.login(NAME);
    await measure(driver.game, player);
  } finally {
    await driver.stop();
    rmSync(folder, { recursive: true });
  }
}

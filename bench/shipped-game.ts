import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { loadContent } from '../src/game/content.ts';
import { type Game, openGame } from '../src/game/game.ts';
import { packageFile } from '../src/package-files.ts';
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
  let onPrompt = () => {};
  const game = openGame({
    folder,
    settings,
    content: loadContent(folder, settings),
    log: pino({ level: 'warn' }),
    now: Date.now,
    send: (batch) => batch.some((message) => 'prompt' in message && message.prompt) && onPrompt(),
    onShutdown() {},
    onFault: console.error,
  });
  const untilPrompted = (message: Parameters<Game['sessions']['receive']>[0][number]) =>
    new Promise<void>((resolve) => {
      onPrompt = resolve;
      game.sessions.receive([message]);
    });

  try {
    const client = { transport: 'telnet', screenReader: false, structured: false } as const;
    await untilPrompted({ type: 'opened', id: 1, address: '127.0.0.1', client });
    for (const text of [NAME, 'y', 'moonbeam', 'moonbeam', 'm', 'warrior', 'human']) {
      await untilPrompted({ type: 'line', id: 1, text });
    }
    const player = game.world.findPlayer(NAME);
    if (!player) throw new Error('The login did not finish.');
    await measure(game, player);
  } finally {
    await game.stop();
    rmSync(folder, { recursive: true });
  }
}

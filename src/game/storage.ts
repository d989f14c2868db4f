import type { Worker } from 'node:worker_threads';
import type { Logger } from '../base/log.ts';
import type { Settings } from '../content/settings/schema.ts';
import { Storage } from '../store/storage.ts';
import { GameDatabase } from '../store/game-database.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { alerter } from './alerts.ts';

/** Takes the game folder, and keeps the world's players in it. Throws a UserError if it cannot. */
export function openStorage(
  world: World,
  {
    folder,
    settings,
    log,
    writerThread,
  }: { folder: string; settings: Settings; log: Logger; writerThread: Worker },
): Storage {
  const report = alerter(world, log, 'Storage');
  const storage = new Storage(world, new GameDatabase(folder, report, writerThread), settings, report);
  world.events.on('closing_player', ({ player }) => holdLinkUntilSaved(storage, player));
  return storage;
}

/** Someone who quits is let go only once the save is durable, or once told why it is not. */
function holdLinkUntilSaved(storage: Storage, player: Player): void {
  const { link } = player;
  link?.holdUntil(
    storage.checkpoints.save(player).catch((error: Error) => {
      link.write(`&RYour character could not be saved: ${escapeMarkup(error.message)}&D\n`);
    }),
  );
}

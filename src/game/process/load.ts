import type { Worker } from 'node:worker_threads';
import { createLogger, type Logger } from '../../base/log.ts';
import { type Catalogue, readCatalogues } from '../../lua-files/catalogue.ts';
import { loadSettings } from '../../content/settings/load.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { requireOpenable } from '../../store/database.ts';
import { isError, listProblems, UserError } from '../../base/problem.ts';
import { requireSqliteBinding } from '../../store/sqlite-binding.ts';
import { startWriterThread } from '../../store/write-queue.ts';
import { Clock } from '../../world/clock.ts';
import type { World } from '../../world/world.ts';
import { buildWorld } from '../build-world.ts';
import { type Content, loadContent } from '../content.ts';

export interface Loaded {
  settings: Settings;
  content: Content;
  /** These three are made now, so that a reboot does not pause for them. */
  world: World;
  catalogues: ReadonlyMap<string, Catalogue>;
  writerThread: Worker;
  log: Logger;
  onFault(error: unknown): void;
}

/** Reads all that can be read while another process still runs the game. Throws a UserError if it would not start. */
export function load(folder: string, overrides: string[]): Loaded {
  const settings = loadSettings(folder, overrides);
  // An upgrade may have spoilt it since the gateway started.
  requireSqliteBinding();
  requireOpenable(folder);
  const log = createLogger('game', settings.log_level);
  const content = loadContent(folder, settings);
  const errors = content.problems.filter(isError);
  const hasRooms = content.areas.some(({ counts }) => counts.rooms > 0);
  if (!content.rulebookIsSound || content.areasAreRefused || (errors.length > 0 && !hasRooms))
    throw new UserError(listProblems(errors));

  if (content.problems.length > errors.length) log.warn('There are warnings, which "moonkeep check" lists.');
  const onFault = (error: unknown) => log.error({ err: error }, 'a fault in the engine');
  try {
    const world = buildWorld(content, settings, new Clock(Date.now, onFault));
    return {
      settings,
      content,
      world,
      catalogues: readCatalogues(folder, settings),
      writerThread: startWriterThread(),
      log,
      onFault,
    };
  } catch (error) {
    // The start room may be missing only because its area is faulty.
    throw error instanceof UserError
      ? new UserError(`${listProblems(errors)}\n${error.message}`.trim())
      : error;
  }
}

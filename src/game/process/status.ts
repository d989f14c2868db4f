import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { GameStatus } from './protocol.ts';
import type { Game } from '../game.ts';

const SAMPLE_MS = 50;
/** As long as Prometheus usually waits between scrapes, so that it misses no stall. */
const DELAY_WINDOW_MS = 60_000;

/** Returns the function that reads the game's figures. */
export function watchStatus({ world, storage, scripting, claim }: Game): () => GameStatus {
  const delay = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  let earlierDelay = 0;
  delay.enable();
  setInterval(() => {
    earlierDelay = delay.max;
    delay.reset();
  }, DELAY_WINDOW_MS);
  return () => ({
    players: world.players.size,
    loopDelaySeconds: Math.max(0, Math.max(earlierDelay, delay.max) / 1e9 - SAMPLE_MS / 1000),
    memoryBytes: process.memoryUsage.rss(),
    hookSeconds: scripting.totals.seconds,
    scriptErrors: scripting.totals.errors,
    ...storage.totals,
    claimCode: claim.code,
  });
}

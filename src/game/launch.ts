/** What the gateway forks. It runs the bundle of main.ts, and keeps what V8 compiled of it for the next start. */
import { packageFile } from '../base/package-files.ts';
import { runCached } from './process/code-cache.ts';

// In a block, since a module's variables last for ever, and this one holds the bundle's text.
{
  const keepCode = runCached(packageFile('dist/game.cjs'), packageFile('dist/.game-cache'));
  // The first message starts the game. By the turn after it, all that a start needs has been compiled.
  process.once('message', () => setImmediate(keepCode));
}

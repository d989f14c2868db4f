import { getHeapStatistics } from 'node:v8';

const LOOK_MS = 3000;
/** Less growth than this is not worth a collection. */
const WORTH_BYTES = 8 * 2 ** 20;

const heapBytes = () => getHeapStatistics().total_physical_size;

/** The only way to ask V8 for a collection that also gives memory back to the system. */
async function collectAndShrink(): Promise<void> {
  const session = new (process.getBuiltinModule('node:inspector').Session)();
  session.connect();
  await new Promise((done) => session.post('HeapProfiler.collectGarbage', () => setImmediate(done)));
  session.disconnect();
}

/** Gives back what loading or a crowd has left behind. That stops the game for a moment, so it waits until `isIdle`. */
export function shrinkWhenIdle(isIdle: () => boolean): void {
  if (!process.features.inspector) return;
  let shrunkTo = 0;
  setInterval(async () => {
    if (!isIdle() || heapBytes() < shrunkTo + WORTH_BYTES) return;
    await collectAndShrink();
    shrunkTo = heapBytes();
  }, LOOK_MS).unref();
}

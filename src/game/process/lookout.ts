import { rmSync, writeFileSync } from 'node:fs';
import type { WatchdogJob } from './watchdog.ts';

/** A call that is seen this many times in a row has run far longer than its limits allow. */
const LOOKS = { everyMs: 200, tooMany: 4 };

/** From another thread, keeps the name of a script in a file for as long as one call of it has been running too long. */
export function keepLookout({ cells, file, port }: WatchdogJob): void {
  const labels = [''];
  const seen = { call: 0, times: 0 };

  function look(): void {
    const [routine, call] = [Atomics.load(cells, 0), Atomics.load(cells, 1)];
    const wasNamed = seen.times >= LOOKS.tooMany;
    seen.times = routine !== 0 && call === seen.call ? seen.times + 1 : 0;
    seen.call = call;
    try {
      if (seen.times === LOOKS.tooMany) writeFileSync(file, labels[routine] ?? '');
      else if (wasNamed && seen.times === 0) rmSync(file, { force: true });
    } catch {
      // A folder that cannot be written is reported by whoever saves to it.
    }
  }

  port.on('message', (label: string) => labels.push(label));
  setInterval(look, LOOKS.everyMs);
}

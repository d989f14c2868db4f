import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel, type MessagePort, type Worker } from 'node:worker_threads';
import type { Watchdog } from '../../script/states/runner.ts';

/** Scripts can make ever new functions, and each label is kept for as long as the process runs. */
const MOST_LABELS = 100_000;

/** What the game and its watchdog's thread share. `cells` holds the running routine's number, and a count of calls. */
export interface WatchdogJob {
  cells: Int32Array;
  file: string;
  /** Brings the label of each routine, in the order of their numbers. */
  port: MessagePort;
}

/** A call of a script costs two writes to shared memory. The thread names in a file any call that does not end. */
export function startWatchdog(folder: string, thread: Worker): Watchdog {
  const file = join(folder, 'players', 'running-script.txt');
  const cells = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  const { port1: labels, port2: port } = new MessageChannel();
  thread.postMessage({ cells, file, port } satisfies WatchdogJob, [port]);
  const numbers = new Map<string, number>();
  return {
    culprit: (existsSync(file) && readFileSync(file, 'utf8')) || undefined,
    forgetCulprit: () => rmSync(file, { force: true }),
    numberOf(label) {
      if (!numbers.has(label) && numbers.size < MOST_LABELS) {
        numbers.set(label, numbers.size + 1);
        labels.postMessage(label);
      }
      return numbers.get(label) ?? 0;
    },
    setRunning(routine) {
      Atomics.store(cells, 0, routine);
      Atomics.add(cells, 1, 1);
    },
  };
}

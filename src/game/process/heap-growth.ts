import { steerV8 } from '../../base/steer-v8.ts';

/** How far the heap may grow between full collections, in percent of what the last one left. */
export const HEAP_GROWTH = { usual: 25, busy: 100 };
/** Long enough that a rush of logins or one heavy command does not count. */
const LOOK_MS = 10_000;

/** A full collection takes a core for a while. A game that has none to spare falls behind at each, so it has fewer. */
export function collectLessWhenBusy(): void {
  steerV8('heap-growing-percent', LOOK_MS, (isBusy) => (isBusy ? HEAP_GROWTH.busy : HEAP_GROWTH.usual));
}

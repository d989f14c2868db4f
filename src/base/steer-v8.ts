import { performance } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';

/** The share of its time that the process works. */
const BUSY = 0.5;

/**
 * Keeps choosing the value of a flag that V8 reads at each collection, by whether the process has been busy since the last
 * choice. So memory is spent to save time only while time is the shorter of the two.
 */
export function steerV8(flag: string, everyMs: number, choose: (isBusy: boolean) => number): void {
  let value: number | undefined;
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const wanted = choose(performance.eventLoopUtilization(before).utilization > BUSY);
    before = performance.eventLoopUtilization();
    if (wanted !== value) setFlagsFromString(`--${flag}=${wanted}`);
    value = wanted;
  }, everyMs).unref();
}

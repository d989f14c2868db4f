import { performance } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const YOUNG_SPACE_BYTES = 4 * 1024 * 1024;
/** The share of its time that the process works. */
const BUSY = 0.5;
const LOOK_MS = 500;

const youngSpaceBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;

/**
 * V8 would slowly grow its young space to 32 MiB or more, though hardly anything here outlives its command. This lets it
 * only while time is shorter than memory. The user starts this process, so no flag can set a limit, but V8 reads the
 * factor of growth at each collection.
 */
export function keepHeapSmall(): void {
  let factor = 2;
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const isBusy = performance.eventLoopUtilization(before).utilization > BUSY;
    before = performance.eventLoopUtilization();
    const wanted = isBusy || youngSpaceBytes() < YOUNG_SPACE_BYTES ? 2 : 1;
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    factor = wanted;
  }, LOOK_MS).unref();
}

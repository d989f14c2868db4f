import { getHeapSpaceStatistics } from 'node:v8';
import { steerV8 } from '../base/steer-v8.ts';

const YOUNG_SPACE_BYTES = 4 * 1024 * 1024;
const LOOK_MS = 500;

const youngSpaceBytes = () =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;

/**
 * V8 would slowly grow its young space to 32 MiB or more, though hardly anything here outlives its command. The user
 * starts this process, so no flag can set a limit, but the growth can be stopped.
 */
export function keepHeapSmall(): void {
  steerV8('semi-space-growth-factor', LOOK_MS, (isBusy) =>
    isBusy || youngSpaceBytes() < YOUNG_SPACE_BYTES ? 2 : 1,
  );
}

import { setFlagsFromString } from 'node:v8';

/** The user starts this process, so its flags cannot go on a command line. V8 reads these at each collection. */
const COLLECTOR_FLAGS = [
  // The young space would grow to 32 MiB, though hardly anything here outlives its command.
  '--semi-space-growth-factor=1',
  '--heap-growing-percent=25',
];

/** Call it once all modules are loaded: Node's own load more slowly after any change of flags. */
export function keepHeapSmall(): void {
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
}

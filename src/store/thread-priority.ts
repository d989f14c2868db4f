import { getPriority, setPriority } from 'node:os';

/** A command should not wait for a core behind this thread. Elsewhere than on Linux, it would lower the whole process. */
export function giveWayToPlayers(): void {
  if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));
}

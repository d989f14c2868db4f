/** The objects that resets load. */
import type { ResetData, ObjectLoad } from './schema.ts';

/** Counts multiply as containers nest, so a few lines could fill the memory. Stock SMAUG has resets of 1,000. */
const MOST_MADE_BY_A_RESET = 10_000;

/** The objects directly under a reset. */
export function objectLoadsOf(reset: ResetData): ObjectLoad[] {
  if ('mob' in reset) return [...Object.values(reset.wears), ...reset.carries];
  return 'object' in reset ? reset.contains : [];
}

const thingsIn = (loads: ObjectLoad[]): number =>
  loads.reduce((total, { count, contains }) => total + count * (1 + thingsIn(contains)), 0);

/** What is wrong with a reset that would swamp the game. */
export function excessOf(reset: ResetData, most = MOST_MADE_BY_A_RESET): string | undefined {
  const made = 'count' in reset ? reset.count * (1 + thingsIn(objectLoadsOf(reset))) : 0;
  if (made <= most) return undefined;
  return `one reset may make at most ${most} things, and this would make ${made}`;
}

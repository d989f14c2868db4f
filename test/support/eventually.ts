import { vi } from 'vitest';

/** How long a test waits for anything that should come. Only a failing test waits so long, or a very slow machine. */
export const PATIENCE_MS = 90_000;

/** Tries `check` until it stops throwing. */
export const eventually = <Result>(check: () => Result, interval = 10) =>
  // eslint-disable-next-line vitest/no-restricted-vi-methods
  vi.waitFor(check, { timeout: PATIENCE_MS, interval });

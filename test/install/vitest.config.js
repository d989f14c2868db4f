import { defineConfig } from 'vitest/config';

export default defineConfig({
  // An install may compile SQLite.
  test: { include: ['test/install/*.test.ts'], testTimeout: 20 * 60_000, hookTimeout: 10 * 60_000 },
});

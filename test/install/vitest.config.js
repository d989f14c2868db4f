import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Each install may compile SQLite, and one from git does so twice.
  test: { include: ['test/install/*.test.ts'], testTimeout: 30 * 60_000 },
});

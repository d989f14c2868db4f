import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // These are slow, or need real clients, the npm registry or outside worlds, and have commands of their own.
    exclude: [
      'test/clients/**',
      'test/differential/**',
      'test/fengari/**',
      'test/install/**',
      'test/worlds/**',
    ],
    // No module holds mutable state, so test files can share a process.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

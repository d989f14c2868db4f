import { defineConfig } from 'vitest/config';

const IN_A_BROWSER = 'test/clients/browser*.test.ts';
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts', 'test/support/temporary-root.ts'],
    projects: [
      { test: { ...timeouts, name: 'others', include: ['test/clients/*.test.ts'], exclude: [IN_A_BROWSER] } },
      ...['chromium', 'firefox'].map((browser) => ({
        // A page tells a double click from two by real time, which a stalled machine can upset.
        test: { ...timeouts, name: browser, include: [IN_A_BROWSER], provide: { browser }, retry: 1 },
      })),
    ],
  },
});

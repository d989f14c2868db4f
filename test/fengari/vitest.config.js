import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['test/fengari/**/*.test.ts'], testTimeout: 120_000 } });

import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { importCompiled } from './test/support/compiled-source.ts';

/** Vitest goes by its last run, or else by size, and one of these would then be left running alone at the end. */
const LONGEST = /kills|reboot|simulation|script-limits|guides|faults\/storage/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => LONGEST.test(moduleId);
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig({
  plugins: [importCompiled],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build.ts', 'test/support/temporary-root.ts'],
    server: { deps: { external: [/\.compiled/] } },
    // The source is built once, before the first test.
    watch: false,
    // These are slow, or need real clients, the npm registry or outside worlds, and have commands of their own.
    exclude: [
      'test/clients/**',
      'test/differential/**',
      'test/fengari/**',
      'test/install/**',
      'test/releases/**',
      'test/walks/**',
      'test/worlds/**',
    ],
    // No module holds mutable state, so test files can share a process.
    isolate: false,
    // Vitest would leave a core idle. One worker more than there are cores fills the waits for disks and servers.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    // Each process that a test starts would parse these certificates, and none has a use for them.
    env: { NODE_EXTRA_CA_CERTS: '' },
    expect: { poll: { timeout: 90_000, interval: 10 } },
    // These only end a test that hangs, so they leave room for a machine that is ten times slower.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

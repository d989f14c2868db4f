import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { loadContent, readRulebook } from '../../src/game/content.ts';
import { Driver } from '../../src/tools/testing/driver.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { formatProblem } from '../../src/base/problem.ts';
import type { Watchdog } from '../../src/script/states/runner.ts';
import { startWriterThread } from '../../src/store/write-queue.ts';
import { Compiler } from '../../src/vm/index.ts';
import { temporaryFolder } from './temporary.ts';

export type { TestConnection } from '../../src/tools/testing/connection.ts';
export { PASSWORD } from '../../src/tools/testing/driver.ts';

/** Two rooms, north and south of each other. */
export const TWO_ROOMS = {
  1: { name: 'Hall', exits: { north: 2 } },
  2: { name: 'Yard', exits: { south: 1 } },
};

// These cost more than all the rest of a small game, so the games of one process share them.
export const WRITER_THREAD = startWriterThread();
export const COMPILER = new Compiler();
const SHIPPED_RULEBOOK = readRulebook(packageFile('.'));

export interface GameSetup {
  /** One area, as it would be written in YAML. Its name and rooms may be left out. */
  area?: object;
  /** Further files, by their path in the game folder. */
  files?: Record<string, string>;
  /** A folder that exists, in place of the two above. */
  folder?: string;
  settings?: object;
}

/** A real game on a real folder, with a virtual clock and seeded dice. A fault in the engine fails the test. */
export class TestGame extends Driver {
  readonly logs: { level: number; msg: string }[];

  constructor(
    readonly folder: string,
    private readonly overrides: object = {},
    { despiteErrors = false, watchdog = undefined as Watchdog | undefined } = {},
  ) {
    const settings = settingsSchema.parse({
      seed: 1,
      passwords: { cost: 4 },
      limits: { connections_per_address: 100_000, commands_per_second: 100_000 },
      ...overrides,
    });
    const rulebook = existsSync(join(folder, 'data')) ? readRulebook(folder) : SHIPPED_RULEBOOK;
    const content = loadContent(folder, settings, rulebook);
    const errors = content.problems.filter(({ severity }) => severity === 'error');
    if (errors.length > 0 && !despiteErrors) throw new Error(errors.map(formatProblem).join('\n'));
    const logs: TestGame['logs'] = [];
    super({
      folder,
      settings,
      content,
      compiler: COMPILER,
      writerThread: WRITER_THREAD,
      watchdog,
      log: pino({ base: {} }, { write: (record) => logs.push(JSON.parse(record)) }),
      onFault(error) {
        throw error;
      },
    });
    this.logs = logs;
    onTestFinished(() => this.stop());
  }

  /** Passes time until `done`, and fails if that takes longer than `most` pulses. */
  passUntil(done: () => unknown, most = 5000) {
    for (let pulse = 0; !done(); pulse++) {
      if (pulse === most) throw new Error(`Still waiting after ${most} pulses for ${done}`);
      this.pass(1);
    }
  }

  async restart() {
    await this.stop();
    return new TestGame(this.folder, this.overrides);
  }
}

export function startGame({ area, files, folder, settings }: GameSetup = {}) {
  const areaFile = JSON.stringify({ name: 'Test', rooms: TWO_ROOMS, ...area });
  return new TestGame(folder ?? temporaryFolder({ 'areas/test.yaml': areaFile, ...files }), settings);
}

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { temporaryFolder } from '../support/temporary.ts';

test('the process of rehearsals takes its folder away if the game goes while it starts', async () => {
  const scratch = temporaryFolder();
  const child = fork(packageFile('dist/rehearsal.js'), [scratch], { execArgv: [] });
  child.disconnect();
  await once(child, 'exit');
  expect(existsSync(scratch)).toBe(false);
});

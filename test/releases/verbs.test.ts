import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { moonkeep } from '../support/cli.ts';
import { RELEASES, unpack } from './stories.ts';

test.each(RELEASES)('the game folder of %s passes check, test and test --walk as it is', (release) => {
  const folder = join(unpack(release), 'mygame');
  const passed = (pattern: RegExp) => ({ status: 0, stdout: expect.stringMatching(pattern) });
  expect(moonkeep(['check', folder])).toMatchObject(passed(/ 0 errors/));
  expect(moonkeep(['test', folder])).toMatchObject(passed(/^[1-9]\d* passed, 0 failed/m));
  const walk = moonkeep(['test', folder, '--walk']);
  expect(walk).toMatchObject(passed(/ 0 failed/));
  for (const file of readdirSync(join(folder, 'lua/tasks')))
    expect(walk.stdout).toContain(`ok    ${file.slice(0, -'.lua'.length)}`);
});

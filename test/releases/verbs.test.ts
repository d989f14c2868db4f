import { existsSync, readdirSync } from 'node:fs';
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
  // The story of 0.2.0 releases Dot's task "anyway": no exit leads into her area, so no walk from the start gets there.
  const unlinked = existsSync(join(folder, 'areas/dot/tasks/loft.lua')) ? ['dot/loft'] : [];
  expect(walk.stdout.match(/(?<=^FAIL +)\S+/gm) ?? []).toEqual(unlinked);
  expect(walk.status).toBe(unlinked.length);
  for (const task of unlinked) {
    const fromInside = moonkeep(['test', folder, '--walk', '--only', task, '--set', 'start_room=500']);
    expect(fromInside).toMatchObject(passed(/^1 passed, 0 failed/m));
  }
  for (const file of readdirSync(join(folder, 'lua/tasks')))
    expect(walk.stdout).toContain(`ok    ${file.slice(0, -'.lua'.length)}`);
});

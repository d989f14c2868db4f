import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { loadSettings } from '../../../src/content/settings/load.ts';
import { runVerb } from '../../support/cli.ts';
import { startGame } from '../../support/game.ts';
import { oldGame, returnAs } from '../../support/old-games.ts';
import { temporaryFolder } from '../../support/temporary.ts';

test('the trial of docs/moving-in.md goes as it says', async () => {
  const cwd = temporaryFolder();
  cpSync(oldGame('smaugfuss').root, join(cwd, 'old'), { recursive: true });
  const [, trial] = /^```sh\n(.*?)^```/ms.exec(readFileSync(packageFile('docs/moving-in.md'), 'utf8'))!;
  const calls = Array.from(trial!.matchAll(/^moonkeep (.*)$/gm), ([, line]) => line!.split(' '));
  const [verb, name] = calls.pop()!;
  expect([calls.length, verb]).toEqual([2, 'serve']);
  for (const call of calls) expect(await runVerb(call, { cwd })).toMatchObject({ status: 0 });

  const folder = join(cwd, name!);
  const brannoc = await returnAs(startGame({ folder, settings: loadSettings(folder) }), 'Brannoc');
  expect(brannoc.type('equipment')).toContain('a notched cutlass');
});

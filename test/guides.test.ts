import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { moonkeep } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';

const GUIDE = readFileSync(packageFile('docs/first-quest.md'), 'utf8');

/** A Lua block is saved under the name in its first line. In a text block, each command is followed by parts of its answer. */
test('the guide to a first quest works as it is written', async () => {
  const cwd = temporaryFolder();
  const folder = join(cwd, 'mygame');
  moonkeep(['init', 'mygame'], { cwd });
  const game = startGame({ folder });
  const builder = await game.login('Bea');
  builder.type(`claim ${game.game.claim.code}`);

  const blocks = [...GUIDE.matchAll(/```(lua|text)\n([^]*?)```/g)];
  expect(blocks).toHaveLength(7);
  for (const [, language, body] of blocks) {
    if (language === 'lua') {
      writeFileSync(join(folder, /^-- (\S+)/.exec(body)[1]), body);
      continue;
    }
    let answer = '';
    for (const line of body.trimEnd().split('\n')) {
      if (line.startsWith('> ')) answer = builder.type(line.slice(2));
      else if (line.startsWith('$ ')) answer = moonkeep(line.split(' ').slice(2), { cwd }).stdout;
      else expect(answer).toContain(line);
    }
  }
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { names } from '../support/belongings.ts';
import { runVerb } from '../support/cli.ts';
import { startGame } from '../support/game.ts';
import { settle } from '../support/store.ts';
import { temporaryFolder } from '../support/temporary.ts';

test('the worked example of docs/saving.md goes as it says', async () => {
  const cwd = temporaryFolder();
  await runVerb(['init', 'mygame'], { cwd });
  const game = startGame({ folder: join(cwd, 'mygame') });
  const nick = await game.login('Nick');
  await game.login('Mira');
  await settle(game);

  const page = readFileSync(packageFile('docs/saving.md'), 'utf8');
  let output = '';
  const answers: [output: string, shown: string][] = [];
  for (const [, block] of page.matchAll(/^```console\n(.*?)\n```/gms)) {
    for (const line of block!.split('\n')) {
      if (line.startsWith('$ moonkeep restore')) await game.stop();
      if (line.startsWith('$')) output = (await runVerb(line.split(' ').slice(2), { cwd })).stdout;
      else if (line.startsWith('>')) output = nick.type(line.slice(2));
      else answers.push([output, line]);
    }
  }
  expect(answers).not.toEqual([]);
  for (const [given, shown] of answers) expect(given).toContain(shown);

  const next = await game.restart();
  const [his, hers] = [await next.login('Nick'), await next.login('Mira')].map(({ player }) => names(player));
  expect(his).toEqual(['a notched falchion', 'a studded jerkin']);
  expect(hers!.filter((name) => name === 'a moonstone lamp')).toHaveLength(2);
});

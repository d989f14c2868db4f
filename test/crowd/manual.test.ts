import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { stripMarkup } from '../../src/text/markup.ts';
import { PULSES } from '../../src/world/clock.ts';
import { PASSWORD, startGame, type TestConnection } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';

/** The page's first example: who types what, and the lines that they then see. */
function stepsOf(page: string) {
  const [, example] = /^```text\n(.*?)^```/ms.exec(readFileSync(packageFile(`docs/${page}`), 'utf8'))!;
  return example!.split(/^(?=\w+> )/m).map((step) => {
    const [typed, ...seen] = step.trimEnd().split('\n');
    const [, name, line] = /^(\w+)> (.*)/.exec(typed!)!;
    const literal = (text: string) => text.replace(/[.*+?^$(){}|[\]\\]/g, '\\$&');
    return {
      name,
      line,
      pattern: new RegExp(
        seen
          .join('...')
          .split(/(?:\.\.\.)+ ?/)
          .map(literal)
          .join('[^]*'),
      ),
    };
  });
}

const transcript = ({ messages }: TestConnection) =>
  messages
    .map(({ text, name, data }) => (name ? `${name} ${JSON.stringify(data)}\n` : stripMarkup(text ?? '')))
    .join('');

test.each(['playing.md', 'staff.md', 'clients.md', 'combat.md'])(
  'the example that opens %s plays as shown',
  async (page) => {
    const folder = temporaryFolder({});
    for (const part of ['areas', 'lua']) cpSync(packageFile(part), join(folder, part), { recursive: true });
    const game = startGame({ folder });
    const client = { structured: page === 'clients.md' };
    const players = {
      Ada: await game.login('Ada', { level: 65 }),
      Ann: await game.login('Ann', { client }),
      Bob: await game.login('Bob'),
      Grub: game.connect({}, '2001:db8::7'),
    };
    for (const line of ['grub', 'y', PASSWORD, PASSWORD, 'm', 'warrior', 'human'])
      await players.Grub.answer(line);

    for (const { name, line, pattern } of stepsOf(page)) {
      const player = players[name];
      player.read();
      player.messages.length = 0;
      expect(player.type(line)).not.toMatch(/^Huh\?|no power|not here/);
      for (let pulse = 0; pulse < PULSES.tick && !pattern.test(transcript(player)); pulse++) game.pass(1);
      expect.soft(transcript(player), line).toMatch(pattern);
    }
  },
);

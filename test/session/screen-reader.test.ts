import { expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

const text = ['&Y  /\\_/\\', ' ( o.o )_/|', '&D==== Cats &&R dogs ====', '1/2 - 3/4', '})', ''].join('\n');

test('shows a screen reader the words of a page without its pictures and rules', async () => {
  const game = startGame({ area: { helps: [{ keywords: ['cats'], text }] } });
  const [ann, bob] = [await game.login('Ann', { client: { screenReader: true } }), await game.login('Bob')];
  expect(ann.type('help cats')).toBe('  Cats &R dogs  \n1/2 - 3/4\n})\n');
  expect(bob.type('help cats')).toContain('( o.o )');
});

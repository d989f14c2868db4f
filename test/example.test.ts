import { expect, test } from 'vitest';
import { startGame } from './support/game.ts';

test('those in the room hear what is said, and nobody else does', async () => {
  const game = startGame();
  const [ann, bea] = [await game.login('Ann'), await game.login('Bea')];

  ann.type('say Hello');
  expect(bea.read()).toContain('Hello');

  bea.type('north');
  ann.type('say Goodbye');
  expect(bea.read()).not.toContain('Goodbye');
});

import { expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

test('a paused pulse lets commands through, and what it tells a player still ends in one prompt', async () => {
  const game = startGame();
  const [ann, bob] = [await game.login('Ann'), await game.login('Bob')];
  for (const line of ['Lightning.', 'Thunder.']) game.world.clock.after(1, () => ann.player.send(line));
  ann.read();
  ann.messages.length = 0;

  let pauses = 0;
  for (; !game.game.pulse(() => true); pauses++) expect(bob.type('inventory')).toContain('carry');
  expect(pauses).toBeGreaterThanOrEqual(2);
  expect(ann.read()).toBe('Lightning.\nThunder.\n');
  expect(ann.messages).toHaveLength(1);
});

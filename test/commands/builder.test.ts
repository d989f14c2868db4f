import { expect, test } from 'vitest';
import { arena, mob } from '../support/arena.ts';

const ADMINISTRATOR = { level: 65 };

test('the line editor takes its verbs in either case', async () => {
  const { game, nick } = await arena({}, ADMINISTRATOR);
  for (const line of ['redit description', 'b', 'c', '/I 1 a', '/D 3', '/S']) nick.type(line);
  expect(game.room(1).data.description).toBe('a\nb\n');
});

test('"at" does not go back to a room that its command deleted', async () => {
  const { game, nick } = await arena({ rooms: { 1: { name: 'Hall' }, 2: { name: 'Shed' } } }, ADMINISTRATOR);
  nick.type('goto 2');
  expect(nick.type('at 1 rdelete 2')).toContain('Deleted room 2.');
  expect(nick.player.room.vnum).toBe(game.world.startRoom.vnum);
});

test('a change to a mob reaches one that is in another area', async () => {
  const files = { 'areas/yonder.yaml': JSON.stringify({ name: 'Yonder', rooms: { 50: { name: 'Moor' } } }) };
  const { game, nick } = await arena({ mobs: [mob('rat', { hit: '1d1' })], files }, ADMINISTRATOR);
  const rat = game.spawn(1, game.room(50));
  expect(rat.stat('max_hit')).toBe(1);
  nick.type('mset 1 hit 1d1+99');
  expect(rat.stat('max_hit')).toBe(100);
});

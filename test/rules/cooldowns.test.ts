import { expect, test } from 'vitest';
import { makePet } from '../../src/rules/groups/pets.ts';
import { startGame } from '../support/game.ts';

const CLASSES = {
  warrior: { description: '', hit_per_level: 9, mana_per_level: 1, learns: { rally: 1, search: 1, glow: 1 } },
};
const effects = [{ do: 'restore', dice: '1d1' }];
const FILES = {
  'data/classes.yaml': JSON.stringify(CLASSES),
  'data/skills.yaml': JSON.stringify({
    rally: { description: 'Take heart.', lag: 0, cooldown: 600, effects },
    search: { description: 'Look about.', lag: 0, cooldown: 30 },
  }),
  'data/spells.yaml': JSON.stringify({
    glow: { description: 'Shine.', target: 'self', mana: 10, lag: 0, cooldown: 5, effects },
  }),
};
const AREA = { mobs: { 10: { keywords: 'squire', short: 'a squire', flags: ['warrior'] } } };

test('a cooldown holds back one ability of one character, shows, and outlasts a restart', async () => {
  const game = startGame({ files: FILES, area: AREA });
  const [ann, bob] = [await game.login('Ann'), await game.login('Bob')];
  expect(ann.type('cooldowns')).toContain('ready for use');
  for (const line of ['rally', 'search', 'cast glow']) expect(ann.type(line)).not.toContain('again in');
  const { mana } = ann.player;
  expect([ann.type('cast glow'), ann.player.mana]).toEqual(['You can use glow again in 5 seconds.\n', mana]);
  expect(ann.type('search')).toContain('again in 30 seconds');
  expect(bob.type('rally')).not.toContain('again in');
  expect(ann.type('affected')).toContain('rally is ready in 10 minutes');
  expect(ann.type('help rally')).toContain('Cooldown: 10 minutes.');

  const squire = game.spawn(10);
  makePet(squire, bob.player);
  bob.type('order squire rally');
  const { lastUsed } = squire;
  game.pass(20);
  bob.type('order squire rally');
  expect([Object.keys(lastUsed!), squire.lastUsed]).toEqual([['rally'], lastUsed]);

  const next = await game.restart();
  next.skip(590_000);
  const back = await next.login('Ann');
  expect(back.type('cooldowns').trim()).toBe('rally is ready in 10 seconds');
  expect(back.type('rally')).toContain('again in 10 seconds');
  next.skip(10_000);
  expect(back.type('rally')).not.toContain('again in');
});

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { withContents } from '../../src/world/item.ts';
import { startGame } from '../support/game.ts';
import { gameFolder } from '../support/server.ts';

// Never rewrite a fixture: each stands for the folders that operators have. Add one when a stored format changes.
it('opens a players/ folder of schema 1', async () => {
  const folder = gameFolder({
    files: { 'lua/startup.lua': 'function reconnected() dofile(get_file_name()) end' },
  });
  cpSync(packageFile('test/fixtures/players-schema-1'), join(folder, 'players'), { recursive: true });
  const game = startGame({ folder });
  const [nick, mira] = [await game.login('Nick'), await game.login('Mira')];

  expect(nick.player).toMatchObject({
    level: 7,
    trust: 65,
    gold: 120,
    room: { vnum: 2 },
    profile: { class: 'warrior', title: expect.stringContaining('the Archivist') },
    affects: [{ source: 'bless', modifiers: { hitroll: 1 } }],
  });
  expect(nick.player.worn('head')?.data.modifiers).toEqual({ str: 2 });
  expect(withContents(nick.player.inventory).map(({ name }) => name)).toEqual(['a bag', 'a gem']);
  expect(nick.type('lua return naga_killed + mud.store_get("record").kills')).toBe('11\n');
  expect(nick.type('ban')).toContain('Rogue');

  for (const line of ['north', 'get all corpse']) mira.type(line);
  expect([mira.player.sex, mira.player.gold]).toEqual(['female', 30]);
  expect(mira.player.items.map(({ name }) => name)).toContain('a gem');
  expect(game.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

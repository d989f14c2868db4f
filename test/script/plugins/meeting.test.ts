/** Where the packaged plug-ins meet the rest of the game. Their own tests lie beside them, in Lua. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../../src/store/backup.ts';
import { restoreBackup } from '../../../src/store/restore.ts';
import { ADMIN, lua, scriptedGame } from '../../support/scripts.ts';
import { settle } from '../../support/store.ts';

const [RAT, CLERK, RING] = [10, 11, 22];
const CLANS = { settings: { plugins: { clans: { halls: [2], fee: 0, least_level: 1 } } } };

test("a seller who was deleted and restored gets an unsold lot back, whatever the game's own modules are called", async () => {
  const game = scriptedGame('', {
    files: { 'lua/counter.lua': 'return 0' },
    settings: { plugins: { auction: { auctioneers: [CLERK] } } },
  });
  const [ann, zeus] = [await game.login('Ann'), await game.login('Zeus', ADMIN)];
  game.spawn(CLERK);
  const { id } = game.make(RING, ann.player);
  ann.type('auction sell ring 5');
  await settle(game);
  const file = join(game.folder, 'copy.db');
  backUp(game.folder, file);
  expect(await zeus.answer('destroy ann')).toContain('no more');
  await game.stop();
  restoreBackup(game.folder, file, 'Ann');

  const next = await game.restart();
  next.skip(2 * 60 * 60 * 1000);
  next.pass(8);
  expect((await next.login('Ann')).player.inventory.map((item) => item.id)).toEqual([id]);
});

test("a clan's hall lets in the followers of members, and nobody else's", async () => {
  const game = scriptedGame('', CLANS);
  const [ann, bea, zeus] = [
    await game.login('Ann'),
    await game.login('Bea'),
    await game.login('Zeus', ADMIN),
  ];
  ann.type('clan found Ravens');
  const rats = ['ann', 'bea'].map((name) => {
    const rat = game.spawn(RAT);
    for (const line of [`follow ${name}`, 'north']) game.game.interpreter.run(rat, line);
    return rat;
  });
  expect(bea.type('north')).toContain('for members of Ravens');
  expect(rats.map(({ room }) => room.vnum)).toEqual([2, 1]);
  expect(lua(zeus, 'me:go_to(2) return me.room')).toMatch(/2$/);
});

test('one who is expelled while in the hall takes nothing from its floor', async () => {
  const game = scriptedGame('', CLANS);
  const [ann, bea] = [await game.login('Ann'), await game.login('Bea')];
  for (const line of ['clan found Ravens', 'clan invite bea']) ann.type(line);
  for (const line of ['clan join ravens', 'north']) bea.type(line);
  const ring = game.make(RING, bea.player.room);
  ann.type('clan expel bea');
  expect(bea.type('get ring')).toContain('for members of Ravens');
  expect([ring.holder, bea.player.room]).toEqual([game.room(2), game.room(1)]);
});

import Database from 'better-sqlite3';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { changeGold, destroyItem } from '../../src/rules/items/lifecycle.ts';
import { transferGold } from '../../src/rules/items/transfers.ts';
import { leaveGame } from '../../src/rules/presence.ts';
import { backUp } from '../../src/store/backup.ts';
import { restoreBackup } from '../../src/store/restore.ts';
import { arrive, names, nickIn, RING, SACK, SWORD } from '../support/belongings.ts';
import { settle } from '../support/store.ts';

/** In the backup Nick has 100 coins and a sack with a ring in it, and Mira has 50 and a sword. */
async function backedUp() {
  const { game, nick } = await nickIn({}, { level: 51 });
  const mira = await arrive(game, 'Mira');
  game.make(RING, game.make(SACK, nick.player));
  game.make(SWORD, mira.player);
  [nick.player.gold, mira.player.gold] = [100, 50];
  const file = join(game.folder, 'copy.db');
  await settle(game);
  backUp(game.folder, file);

  /** Twice, which must be the same as once. */
  async function restoreNick() {
    await game.stop();
    for (let times = 0; times < 2; times++) restoreBackup(game.folder, file, 'nICK');
    const next = await game.restart();
    const players = [await next.login('Nick'), await next.login('Mira')].map(({ player }) => player);
    return [...players.map((player) => [...names(player), player.gold]), names(next.room(1))];
  }
  return { game, nick, mira, file, restoreNick };
}

test('brings back what was lost, and takes away what was earned since', async () => {
  const { game, nick, restoreNick } = await backedUp();
  destroyItem(game.world, nick.player.items[0]!, 'staff');
  game.make(SWORD, nick.player);
  nick.player.gold = 3;
  expect(await restoreNick()).toEqual([['a sack', 'a ring', 100], ['a sword', 50], []]);
});

test('leaves out what is now with another or on a floor', async () => {
  const { nick, restoreNick } = await backedUp();
  for (const line of ['get ring sack', 'give sack mira', 'give 30 coins mira', 'drop 20 coins'])
    nick.type(line);
  expect(await restoreNick()).toEqual([['a ring', 50], ['a sword', 'a sack', 80], ['20 gold coins']]);
});

test('keeps what came from another', async () => {
  const { game, nick, mira, restoreNick } = await backedUp();
  game.make(RING, mira.player);
  for (const line of ['give all nick', 'drop 5 coins']) mira.type(line);
  for (const line of ['get coins', 'put sword sack']) nick.type(line);
  expect(await restoreNick()).toEqual([['a sack', 'a ring', 'a sword', 'a ring', 105], [45], []]);
});

test('leaves out coins that a script took, which may be in a bank', async () => {
  const { nick, restoreNick } = await backedUp();
  nick.type('lua mud.gain_gold(-60)');
  expect((await restoreNick())[0]).toContain(40);
});

test('gives back coins that were drawn from a vault and spent on what is now undone', async () => {
  const { game, nick, mira, restoreNick } = await backedUp();
  const vault = game.game.storage.vaults.open({ area: '', name: 'bank' });
  transferGold(mira.player, vault, 50);
  transferGold(vault, nick.player, 50);
  changeGold(nick.player, -150, 'shop');
  game.make(SWORD, nick.player);
  expect(await restoreNick()).toEqual([['a sack', 'a ring', 150], ['a sword', 0], []]);
});

test('takes away a later corpse', async () => {
  const { nick, restoreNick } = await backedUp();
  die(nick.player, undefined);
  expect(await restoreNick()).toEqual([['a sack', 'a ring', 100], ['a sword', 50], []]);
});

test('is no way to double things by giving them away and deleting the character', async () => {
  const { game, nick, restoreNick } = await backedUp();
  const { player } = nick;
  for (const line of ['give sack mira', 'give 100 coins mira']) nick.type(line);
  leaveGame(player);
  await game.game.storage.roster.delete(player);
  expect(await restoreNick()).toEqual([[0], ['a sword', 'a sack', 'a ring', 150], []]);
});

test('goes by kind for a backup whose items have no ids', async () => {
  const { nick, file, restoreNick } = await backedUp();
  new Database(file)
    .exec(
      `UPDATE characters SET record = json_remove(record, '$.belongings.items[0].id', '$.belongings.items[0].items[0].id')`,
    )
    .close();
  for (const line of ['get ring sack', 'give ring mira']) nick.type(line);
  expect(await restoreNick()).toEqual([['a sack', 100], ['a sword', 'a ring', 50], []]);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { destroyItem } from '../../src/rules/items/lifecycle.ts';
import { withContents } from '../../src/world/item.ts';
import { startGame, type TestGame, TWO_ROOMS } from './game.ts';
import { afterCrash, settle } from './store.ts';

export const [RING, SACK, CHEST, SWORD, DOG] = [1, 2, 3, 4, 1];
export const AREA = {
  name: 'Test',
  rooms: TWO_ROOMS,
  objects: {
    [RING]: { keywords: 'ring', short: 'a ring', type: 'treasure', cost: 5, weight: 0 },
    [SACK]: { keywords: 'sack', short: 'a sack', type: 'container' },
    [CHEST]: { keywords: 'chest', short: 'a chest', type: 'container', flags: ['notake'] },
    [SWORD]: { keywords: 'sword', short: 'a sword', type: 'weapon', wear: ['wield'] },
  },
  mobs: { [DOG]: { keywords: 'dog', short: 'a dog', flags: ['sentinel'] } },
};

export const writeArea = ({ folder }: { folder: string }, area: object | string, file = 'test.yaml') =>
  writeFileSync(join(folder, 'areas', file), typeof area === 'string' ? area : JSON.stringify(area));

/** The names of what a holder has, through any bags. */
export const names = ({ items }) => withContents(items).map(({ name }) => name);

/** Logs in with empty hands. */
export async function arrive(game: TestGame, name: string, options = {}) {
  const connection = await game.login(name, options);
  for (const item of [...connection.player.items]) destroyItem(game.world, item, 'staff');
  connection.player.gold = 0;
  return connection;
}

export async function nickIn(area: object = {}, { files = {}, level = 1 } = {}) {
  const game = startGame({ area: { ...AREA, ...area }, files });
  return { game, nick: await arrive(game, 'Nick', { level }) };
}

/** A reboot is a stop, as far as the store goes. */
export const RESTARTS: [string, (game: TestGame) => Promise<TestGame>][] = [
  ['a stop', (game) => game.restart()],
  ['a crash', (game) => settle(game).then(() => afterCrash(game))],
];

import { die } from '../../src/rules/combat/death.ts';
import { type TestConnection, type GameSetup, startGame, type TestGame } from './game.ts';

const mob = (keywords: string, more = {}) => ({
  keywords,
  short: `the ${keywords}`,
  long: `The ${keywords} is here.`,
  flags: ['sentinel'],
  ...more,
});
const object = (keywords: string, more = {}) => ({ keywords, short: `a ${keywords}`, ...more });

/** A hall with the clerk (10) who gives tasks, then a yard, a gate and a locked vault. */
export const TASK_AREA = {
  rooms: {
    1: { name: 'Hall', exits: { north: 2 } },
    2: { name: 'Yard', exits: { south: 1, north: 3 } },
    3: { name: 'Gate', exits: { south: 2, east: { to: 4, door: 'locked', key: 24 } } },
    4: { name: 'Vault', exits: { west: 3 } },
  },
  mobs: {
    10: mob('clerk'),
    11: mob('rat'),
    12: mob('smith', { shop: {}, repairs: ['armor'] }),
    13: mob('lamb'),
  },
  objects: {
    20: object('loaf', { type: 'food', hours: 1, cost: 1 }),
    21: object('bag', { type: 'container', capacity: 50 }),
    22: object('cap', { type: 'armor', wear: ['head'], cost: 10 }),
    23: object('tail'),
    24: object('key', { type: 'key' }),
  },
  resets: [
    { mob: 10, room: 1 },
    { mob: 12, room: 2, carries: [20] },
  ],
};

/** The file of a task that the clerk gives, from the Lua of its other fields. */
export const taskFile = (name: string, fields = '') =>
  `return {\n  name = "${name}", giver = 10,\n${fields}\n}\n`;

/** `tasks` holds the further fields of each task, by id. Its name is its id in capitals. */
export function taskGame(tasks: Record<string, string>, { files, ...setup }: GameSetup = {}) {
  const taskFiles = Object.entries(tasks).map(([id, fields]) => [
    `lua/tasks/${id}.lua`,
    taskFile(id.toUpperCase(), fields),
  ]);
  return startGame({
    area: TASK_AREA,
    ...setup,
    files: { 'lua/startup.lua': 'require "task"', ...Object.fromEntries(taskFiles), ...files },
  });
}

/** A game in which Ann has accepted each of the tasks that she can. */
export async function onTask(tasks: Record<string, string>, setup?: GameSetup) {
  const game = taskGame(tasks, setup);
  const ann = await game.login('Ann');
  for (const id of Object.keys(tasks)) ann.type(`task accept ${id}`);
  return { game, ann };
}

/** A new mob dies by the player's hand. Returns what they saw. */
export function slay(game: TestGame, killer: TestConnection, vnum: number) {
  killer.read();
  die(game.spawn(vnum, killer.player.room), killer.player);
  return killer.read();
}

export async function relog(game: TestGame, connection: TestConnection) {
  await connection.answer('quit');
  return game.login(connection.name);
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestConnection, type GameSetup, startGame, type TestGame } from './game.ts';

export const ADMIN = { level: 65 };

/** Rooms 1 to 4 in a row, with a locked door before the last; two mobs; and some things to carry. */
export const SCRIPT_AREA = {
  rooms: {
    1: { name: 'Hall', description: 'A bare hall.', exits: { north: 2 } },
    2: { name: 'Yard', exits: { south: 1, northeast: 3 } },
    3: { name: 'Gate', exits: { southwest: 2, north: { to: 4, door: 'locked', key: 24 } } },
    4: { name: 'Vault', exits: { south: { to: 3, door: 'locked', key: 24 } } },
  },
  mobs: {
    10: {
      keywords: 'rat',
      short: 'a rat',
      long: 'A rat is here.',
      description: 'Grey.',
      flags: ['sentinel'],
    },
    11: { keywords: 'clerk', short: 'the clerk', level: 9, hit: '2d6+30', flags: ['sentinel'] },
  },
  objects: {
    20: { keywords: 'bread', short: 'a loaf', long: 'A loaf lies here.', type: 'food', hours: 5, cost: 2 },
    21: { keywords: 'bag', short: 'a bag', type: 'container', capacity: 50 },
    22: { keywords: 'ring', short: 'a ring', type: 'treasure', wear: ['finger'] },
    23: { keywords: 'anvil', short: 'an anvil', flags: ['notake'] },
    24: { keywords: 'key', short: 'a key', type: 'key' },
  },
};

/** A game whose lua/startup.lua is `startup`. */
export function scriptedGame(startup = '', { files, ...setup }: GameSetup = {}) {
  return startGame({ area: SCRIPT_AREA, ...setup, files: { 'lua/startup.lua': startup, ...files } });
}

/** What the console prints for some code. */
export const lua = (admin: TestConnection, code: string) =>
  admin.type(`lua ${code.replace(/\s*\n\s*/g, ' ')}`).trim();

export const writeScript = (game: TestGame, file: string, code: string) =>
  writeFileSync(join(game.folder, 'lua', file), code);

export const stateFilePath = (game: TestGame, name: string) =>
  join(game.folder, 'players', name.charAt(0).toLowerCase(), `${name}.lua`);

export const readStateFile = (game: TestGame, name: string) =>
  readFileSync(stateFilePath(game, name), 'utf8');

export const logged = (game: TestGame) => game.logs.map(({ msg }) => msg).join('\n');

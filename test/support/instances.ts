import { type GameSetup, startGame, type TestGame } from './game.ts';
import { ADMIN, lua } from './scripts.ts';

export const [SQUARE, GATE] = [1, 2];
export const [STAIR, HALL, TOMB] = [100, 101, 102];
export const [WIGHT, BAT, DOG] = [100, 101, 1];
export const [SWORD, CHEST, LEVER, MIRROR] = [1, 100, 101, 102];

const TOWN = {
  rooms: {
    [SQUARE]: { name: 'Square', exits: { north: GATE } },
    [GATE]: { name: 'Gate', exits: { south: SQUARE, down: STAIR } },
  },
  mobs: { [DOG]: { keywords: 'dog', short: 'a dog' } },
  objects: { [SWORD]: { keywords: 'sword', short: 'a sword', cost: 5 } },
};

export const CRYPT = {
  name: 'The Crypt',
  vnums: [100, 119],
  reset_minutes: 2,
  rooms: {
    [STAIR]: { name: 'Stair', exits: { up: GATE, north: { to: HALL, door: 'closed' } } },
    [HALL]: { name: 'Hall', exits: { south: { to: STAIR, door: 'closed' }, north: TOMB } },
    [TOMB]: { name: 'Tomb', description: 'Cold.', exits: { south: HALL } },
  },
  mobs: {
    [WIGHT]: { keywords: 'wight', short: 'the wight', long: 'The wight waits.', flags: ['sentinel'] },
    [BAT]: { keywords: 'bat', short: 'a bat', flags: ['scavenger'] },
  },
  objects: {
    [CHEST]: { keywords: 'chest', short: 'a chest', type: 'container', capacity: 99, flags: ['notake'] },
    [LEVER]: { keywords: 'lever', short: 'a lever', type: 'lever', to: STAIR, direction: 'north' },
    [MIRROR]: { keywords: 'mirror', short: 'a mirror', type: 'portal', to: TOMB },
  },
  resets: [
    { mob: WIGHT, room: TOMB, limit: 1 },
    ...[CHEST, LEVER, MIRROR].map((object) => ({ object, room: STAIR })),
  ],
};

/** Zeus, the administrator, is in the square. Ann and Bea are at the gate, above crypt.yaml. */
export async function withCrypt({ crypt = {}, files, ...setup }: GameSetup & { crypt?: object } = {}) {
  const game = startGame({
    area: TOWN,
    ...setup,
    files: { 'areas/crypt.yaml': JSON.stringify({ ...CRYPT, ...crypt }), ...files },
  });
  const zeus = await game.login('Zeus', ADMIN);
  const [ann, bea] = [await game.login('Ann'), await game.login('Bea')];
  for (const each of [ann, bea]) each.type('north');
  /** Opens a copy, kept in a global of Zeus's, and sends some players to its stair. */
  function open(name: string, ...players: string[]) {
    const moves = players.map((who) => `mud.character("${who}"):go_to(${name}:room(${STAIR}))`);
    lua(zeus, `${name} = mud.instance("crypt.yaml") ${moves.join(' ')}`);
    return [...game.world.instances.values()].at(-1)!;
  }
  return { game, zeus, ann, bea, open };
}

export const itemsIn = (game: TestGame, vnum: number) => game.room(vnum).items.map(({ name }) => name);

import { PULSES } from '../../src/world/clock.ts';
import { type TestConnection, type GameSetup, startGame, type TestGame } from './game.ts';

export const mob = (name: string, fields: object = {}) => ({
  keywords: name,
  short: `a ${name}`,
  flags: ['sentinel'],
  ...fields,
});

export const thing = (name: string, type: string, fields: object = {}) => ({
  keywords: name,
  short: `a ${name}`,
  type,
  ...fields,
});

/** It takes any number of blows, and does next to no harm. */
export const DUMMY = mob('dummy', { hit: '1d1+99999', damage: '1d1' });

/** A player in a game whose mobs and objects are numbered from 1, in the order given. */
export async function arena(
  { mobs = [] as object[], objects = [] as object[], rooms = undefined as object | undefined, ...setup },
  character: Parameters<TestGame['login']>[1] = {},
) {
  const numbered = (list: object[]) => Object.fromEntries(list.map((entry, index) => [index + 1, entry]));
  const area = { mobs: numbered(mobs), objects: numbered(objects), ...(rooms && { rooms }) };
  const game = startGame({ area, ...(setup as GameSetup) });
  const nick = await game.login('Nick', character);
  nick.read();
  return { game, nick };
}

/** Types a line and waits out its lag. */
export function act(game: TestGame, connection: TestConnection, line: string) {
  const text = connection.type(line);
  game.passUntil(() => connection.player.busyUntil <= game.world.clock.pulse);
  return text + connection.read();
}

/** Repeats a line that may fail by chance, with mana and movement to spare, until it has worked. */
export function persist(
  game: TestGame,
  connection: TestConnection,
  line: string,
  worked: (text: string) => unknown,
) {
  for (let tries = 0; tries < 40; tries++) {
    Object.assign(connection.player, { mana: 1000, move: 1000 });
    const text = act(game, connection, line);
    if (worked(text)) return text;
  }
  throw new Error(`"${line}" never worked: ${act(game, connection, line)}`);
}

export const rounds = (count: number) => count * PULSES.round;
export const ticks = (count: number) => count * PULSES.tick;

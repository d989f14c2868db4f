import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { thing } from '../support/arena.ts';
import { startGame, type TestConnection, TWO_ROOMS } from '../support/game.ts';

const client = { structured: true };
const objects = {
  1: thing('pebble', 'trash'),
  2: thing('cap', 'armor', { wear: ['head'] }),
  3: thing('sack', 'container', { capacity: 100 }),
};

const itemMessages = ({ messages }: TestConnection) =>
  messages.filter(({ name }) => name?.startsWith('Char.Items.'));

/** The lists as a client builds them. */
function lists(connection: TestConnection) {
  const known = {};
  for (const { name, data } of itemMessages(connection)) {
    if (name.endsWith('List')) known[data.location] = new Map(data.items.map((item) => [item.id, item]));
    else expect(known[data.location].has(data.item.id)).toBe(!name.endsWith('Add'));
    if (name.endsWith('Remove')) known[data.location].delete(data.item.id);
    else if (data.item) known[data.location].set(data.item.id, data.item);
  }
  return known;
}

function expectUpToDate(game, connection: TestConnection) {
  const built = lists(connection);
  connection.messages.length = 0;
  game.game.sessions.receive([{ type: 'gmcp', id: connection.id, name: 'Char.Items.Inv' }]);
  connection.read();
  expect(itemMessages(connection).map(({ name }) => name)).toEqual(['Char.Items.List', 'Char.Items.List']);
  expect(built).toEqual(lists(connection));
}

async function floorOf(pebbles: number, hall = {}) {
  const game = startGame({ area: { objects, rooms: { ...TWO_ROOMS, 1: { ...TWO_ROOMS[1], ...hall } } } });
  for (let count = 0; count < pebbles; count++) game.make(1);
  return { game, ann: await game.login('Ann', { client }), bob: await game.login('Bob', { client }) };
}

test('the changes always add up to the list', async () => {
  const { game, ann, bob } = await floorOf(30);
  for (const vnum of [2, 3]) game.make(vnum);
  const lines =
    'get pebble,get all,drop all,drop pebble,wear cap,remove all,put pebble sack,get all sack,give pebble bob,drop 1 coins,north,south,sleep,wake,stand';
  const steps = fc.sample(fc.tuple(fc.constantFrom(ann, bob), fc.constantFrom(...lines.split(','))), {
    seed: 1,
    numRuns: 400,
  });
  Object.assign(ann.player, { gold: 1000, move: 1000 });
  for (const [index, [who, line]] of steps.entries()) {
    who.type(line);
    if (index % 10 > 0) continue;
    game.pass(PULSES.second);
    for (const connection of [ann, bob]) {
      connection.type('score');
      expectUpToDate(game, connection);
    }
  }
});

test('a pebble taken from among 2,500 is told of by itself: at once to the taker, and soon to others', async () => {
  const { game, ann, bob } = await floorOf(2500);
  game.pass(10 * PULSES.second);
  const before = [ann, bob].map((connection) => itemMessages(connection).length);
  const news = () =>
    [ann, bob].map((connection, index) =>
      itemMessages(connection)
        .slice(before[index])
        .map(({ name, data }) => `${name} ${data.location}`),
    );
  ann.type('get pebble');
  ann.type('get pebble');
  const taking = ['Char.Items.Add inv', 'Char.Items.Remove room'];
  expect(news()[0]).toEqual([...taking, ...taking]);
  game.pass(1);
  expect(news()[1]).toEqual(['Char.Items.Remove room', 'Char.Items.Remove room']);
  expectUpToDate(game, bob);
});

test('a light that is put out and lit over and over does not send a heap each time', async () => {
  const { game, ann, bob } = await floorOf(500, { flags: ['dark'] });
  bob.type('remove all');
  const before = itemMessages(bob).length;
  for (let pulse = 0; pulse < 10 * PULSES.second; pulse++) {
    for (const line of ['remove all', 'wear all']) ann.type(line);
    game.pass(1);
  }
  const sent = itemMessages(bob)
    .slice(before)
    .flatMap(({ data }) => data.items ?? data.item);
  expect(sent.length).toBeLessThanOrEqual(1500);
  game.pass(10 * PULSES.second);
  expect(lists(bob).room.size).toBe(500);
});

import { describe, expect, test } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { eventually } from '../support/eventually.ts';
import { type TestConnection, PASSWORD, startGame } from '../support/game.ts';

const CREATION = ['y', PASSWORD, PASSWORD, 'm', 'warrior', 'human'];
const area = { objects: { 20: { keywords: 'sword', short: 'a sword', long: 'A sword lies here.' } } };

async function answerAll(connection: TestConnection, lines: string[]) {
  let text = '';
  for (const line of lines) text += await connection.answer(line);
  return text;
}

const echoChanges = ({ messages }: TestConnection) =>
  messages.flatMap((message) => (message.type === 'secret' ? message.hidden : []));

describe('names', () => {
  test('are one identity in any case', async () => {
    const game = startGame();
    await (await game.login('ann', { level: 3 })).answer('quit');
    const again = game.connect();
    await again.answer(' ANN ');
    expect(again.prompt).toContain('password');
    await again.answer(PASSWORD);
    expect(game.world.players.get('Ann')?.level).toBe(3);
  });

  test.each(['', 'al', 'abcdefghijklm', '../ann', 'ann2', 'Änn', 'all', '__proto__'])(
    'do not include "%s"',
    async (name) => {
      const connection = startGame().connect();
      await connection.answer(name);
      expect(connection.prompt).toContain('name');
    },
  );

  test('go to exactly one of two who create them together', async () => {
    const game = startGame();
    const rivals = [game.connect(), game.connect()];
    const passwords = ['first one', 'second one'];
    await Promise.all(
      rivals.map((rival, index) =>
        answerAll(rival, ['bob', 'y', passwords[index]!, passwords[index]!, 'm', 'warrior', 'human']),
      ),
    );
    const won = rivals.map(({ prompt }) => prompt.startsWith('<'));
    expect(won.filter(Boolean)).toHaveLength(1);
    const { roster } = game.game.storage;
    expect(
      await Promise.all(
        passwords.map((password) => roster.checkPassword('Bob', password, { address: '', open: true })),
      ),
    ).toEqual(won);
  });
});

describe('passwords', () => {
  test('are hidden once for the whole stage, however often mistyped', async () => {
    const game = startGame();
    const fresh = game.connect();
    await answerAll(fresh, ['ann', 'y', 'abc', PASSWORD, 'slip', ...CREATION.slice(1)]);
    const returning = game.connect();
    await answerAll(returning, ['ann', 'wrong', PASSWORD]);
    expect(echoChanges(fresh)).toEqual([true, false]);
    expect(echoChanges(returning)).toEqual([true, false]);
  });

  test('may be sent with the whole login and a command at once', async () => {
    const game = startGame();
    const connection = game.connect();
    const lines = ['ann', ...CREATION, 'say here'];
    game.game.sessions.receive(lines.map((text) => ({ type: 'line', id: connection.id, text })));
    await eventually(() => expect(connection.markup).toContain("You say 'here"));
    expect(connection.read()).not.toContain('Huh');
  });

  test('get three tries a connection, and a few an address each minute', async () => {
    const game = startGame({ settings: { limits: { connections_per_address: 2 } } });
    await game.login('Ann');
    const guesser = game.connect({}, '203.0.113.1');
    await answerAll(guesser, ['ann', 'one', 'two', 'three']);
    expect(guesser.closed).toBe(true);
    expect(await answerAll(game.connect({}, '203.0.113.1'), ['ann', 'four', PASSWORD])).toContain(
      'Too many attempts',
    );
    expect(await answerAll(game.connect({}, '203.0.113.2'), ['ann', PASSWORD])).toContain('Hall');
    game.pass(PULSES.tick);
    expect(await answerAll(game.connect({}, '203.0.113.1'), ['ann', PASSWORD])).toContain('Hall');
  });
});

describe('bodies', () => {
  test('pass to a second login, with one of everything', async () => {
    const game = startGame({ area });
    const first = await game.login('Ann');
    game.make(20, first.player);
    const second = await game.login('Ann');
    expect(first.closed).toBe(true);
    first.type('drop sword');
    first.drop();
    expect(game.room(1).items).toEqual([]);
    second.type('drop sword');
    expect([game.room(1).items.length, game.room(1).characters.length]).toEqual([1, 1]);
  });

  test('are not doubled by two logins at the same moment', async () => {
    const game = startGame();
    await (await game.login('Ann')).answer('quit');
    const both = await Promise.all([game.login('Ann'), game.login('Ann')]);
    expect(both.filter(({ closed }) => !closed)).toHaveLength(1);
    expect(game.room(1).characters).toHaveLength(1);
  });

  test('stay link-dead for five minutes, and are then saved', async () => {
    const game = startGame({ area });
    const ann = await game.login('Ann');
    const bob = await game.login('Bob');
    game.make(20, ann.player);
    ann.drop();
    game.pass(5 * PULSES.tick - 1);
    expect(bob.type('look')).toContain('(link-dead) Ann');
    game.pass(1);
    expect(bob.read()).toContain('Ann has left');
    expect((await game.login('Ann')).type('inventory')).toContain('a sword');
  });

  test.each([0, 1, 2, 3, 4, 5, 6])(
    'are not made by a connection that drops after answer %i',
    async (answered) => {
      const game = startGame();
      const lines = ['ann', ...CREATION];
      const connection = game.connect();
      await answerAll(connection, lines.slice(0, answered));
      connection.type(lines[answered]!);
      connection.drop();
      await game.login('Bob');
      expect(game.game.storage.roster.has('Ann')).toBe(false);
      expect([...game.world.players.keys()]).toEqual(['Bob']);
    },
  );
});

test.each(['say', 'emote', 'chat', 'tell bob', 'whisper bob', 'sayto bob'])(
  'keeps the text of "%s" literal',
  async (command) => {
    const game = startGame();
    const ann = await game.login('Ann');
    const bob = await game.login('Bob');
    const text = '&Rhi $n $t %s { && &';
    expect(ann.type(`${command} ${text}`)).toContain(text);
    expect(bob.read()).toContain(text);
  },
);

test('makes one administrator with the claim code', async () => {
  const game = startGame();
  const ann = await game.login('Ann');
  const bob = await game.login('Bob');
  const claim = `claim ${game.game.claim.code}`;
  expect(bob.type('claim 0000')).toContain('not the code');
  ann.type(claim);
  bob.type(claim);
  expect([ann.player.trust, bob.player.trust]).toEqual([65, 1]);
  expect((await game.restart()).game.claim.code).toBeUndefined();
});

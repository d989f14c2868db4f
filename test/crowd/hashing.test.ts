import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Passwords } from '../../src/store/passwords.ts';
import { PASSWORD, startGame, type TestGame } from '../support/game.ts';

/** Gives the passwords that scrypt is begun on from now, in order. */
function watchHashes() {
  const spy = vi.spyOn(crypto, 'scrypt');
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return () => spy.mock.calls.map(([password]) => String(password));
}

const CROWD = 6;
const nameOf = (index: number) => `Grub${'abcdefghijklmnopqrstuvwxyz'[index]}`;

async function connectAndAnswer(game: TestGame, address: string, lines: string[]) {
  const connection = game.connect({}, address);
  for (const line of lines) await connection.answer(line);
  return connection;
}

async function logIn(game: TestGame, address: string, name: string, ...lines: string[]) {
  await (await game.login(name)).answer('quit');
  return connectAndAnswer(game, address, [name, PASSWORD, ...lines]);
}

const typing = (text: string) => ({ type: 'line', text });

/** Each takes a connection to the brink of a hash, and gives the message that sets it off. */
const WAYS = {
  'logging in': async (game, address) => [await connectAndAnswer(game, address, ['ann']), typing(PASSWORD)],
  'Char.Login': async (game, address) => [
    game.connect({ structured: true }, address),
    { type: 'gmcp', name: 'Char.Login.Credentials', data: { account: 'ann', password: PASSWORD } },
  ],
  'making a character': async (game, address, name) => [
    await connectAndAnswer(game, address, [name, 'y', PASSWORD, PASSWORD, 'm', 'warrior']),
    typing('human'),
  ],
  password: async (game, address, name) => [
    await logIn(game, address, name, 'password', PASSWORD, 'another'),
    typing('another'),
  ],
  delete: async (game, address, name) => [await logIn(game, address, name, 'delete'), typing('a guess')],
};

/** A crowd from one /64 has just asked for hashes, and Bob is about to give his password. */
async function besieged(way, bobsAddress: string) {
  const game = startGame();
  for (const name of ['Ann', 'Bob']) await (await game.login(name)).answer('quit');
  const crowd = [];
  for (let index = 0; index < CROWD; index++)
    crowd.push(await way(game, `2001:db8::${index}`, nameOf(index)));
  const bob = await connectAndAnswer(game, bobsAddress, ['bob']);
  const hashed = watchHashes();
  game.game.sessions.receive(crowd.map(([{ id }, message]) => ({ id, ...message })));
  await new Promise((resolve) => process.nextTick(resolve));
  return { crowd: crowd.map(([connection]) => connection), bob, hashed };
}

test.each(Object.entries(WAYS))('another address goes ahead of a crowd that is %s', async (_, way) => {
  const { crowd, bob, hashed } = await besieged(way, '192.0.2.7');
  await bob.answer('his own guess');
  expect(hashed().indexOf('his own guess')).toBe(1);
  for (const connection of crowd) connection.drop();
});

test.each(Object.entries(WAYS))('no hash is begun for one who hangs up while %s', async (_, way) => {
  const { crowd, bob, hashed } = await besieged(way, '2001:db8::b0b');
  for (const connection of crowd) connection.drop();
  expect(await bob.answer(PASSWORD)).toContain('Hall');
  expect(hashed()).toHaveLength(2);
});

test('hanging up on a right password uses none of the guesses of an address', async () => {
  const game = startGame({ settings: { limits: { connections_per_address: 5 } } });
  await (await game.login('Ann')).answer('quit');
  for (let round = 0; round < 4; round++) {
    const crowd = await Promise.all([1, 2, 3, 4, 5].map(() => connectAndAnswer(game, '192.0.2.7', ['ann'])));
    for (const connection of crowd) connection.type(PASSWORD);
    for (const connection of crowd) connection.drop();
    const next = await connectAndAnswer(game, '192.0.2.7', ['ann', PASSWORD]);
    expect(next.prompt).toContain('hp');
  }
});

test('addresses take turns when there are more of them than places', async () => {
  const passwords = new Passwords(4);
  const hashed = watchHashes();
  const asked = [...'111111222222', '3'];
  await Promise.all(asked.map((last) => passwords.hash(last, { address: `192.0.2.${last}`, open: true })));
  expect(hashed().indexOf('3')).toBeLessThanOrEqual(4);
  expect(hashed().toSorted()).toEqual(asked);
});

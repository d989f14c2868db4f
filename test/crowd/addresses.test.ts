import { BlockList } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AddressRange, subscriberOf } from '../../src/net/addresses.ts';
import { PASSWORD, startGame, type TestGame } from '../support/game.ts';
import { storeRecords } from './support.ts';

async function isBanned(game: TestGame, address: string) {
  const connection = game.connect({}, address);
  await connection.answer('newt');
  return (await connection.answer('y')).includes('banned');
}

test.each([
  ['2001:db8:1:2::7', '2001:db8:1:2::/64', '2001:db8:1:2:ffff::8', '2001:db8:1:3::7'],
  ['2001:0DB8:0:0:0:0:0:7', '2001:db8::/64', '2001:db8::8', '2001:db8:0:1::7'],
  ['2001:db8::7/128', '2001:db8::7/128', '2001:db8::7', '2001:db8::8'],
  ['2001:db8:1:2::7/48', '2001:db8:1::/48', '2001:db8:1:3::7', '2001:db8:2::7'],
  ['fe80::7%eth0', 'fe80::/64', 'fe80::8%eth0', '2001:db8::7'],
  ['::ffff:192.0.2.7', '192.0.2.7', '192.0.2.7', '192.0.2.8'],
  ['192.0.2.7', '192.0.2.7', '::ffff:c000:207', '::ffff:192.0.2.8'],
  ['::ffff:192.0.2.7/120', '192.0.2.0/24', '192.0.2.200', '192.0.3.7'],
  ['::1', '::1/128', '::1', '192.0.2.7'],
  ['64:ff9b::192.0.2.7', '64:ff9b::c000:207/128', '64:ff9b::c000:207', '64:ff9b::c000:208'],
])('"ban %s" bans %s, which holds %s but not %s', async (typed, range, inside, outside) => {
  const game = startGame();
  const admin = await game.login('Ada', { level: 65 });
  expect(admin.type(`ban ${typed}`)).toBe(`${range} is banned.\n`);
  expect([await isBanned(game, inside), await isBanned(game, outside)]).toEqual([true, false]);
  admin.type(`allow ${range}`);
  expect(await isBanned(game, inside)).toBe(false);
});

test('a ban sends away those who are playing from the rest of the /64', async () => {
  const game = startGame();
  const admin = await game.login('Ada', { level: 65 });
  const grub = game.connect({}, '2001:db8::8');
  for (const line of ['grub', 'y', PASSWORD, PASSWORD, 'm', 'warrior', 'human']) await grub.answer(line);
  admin.type('ban 2001:db8::7');
  expect([...game.world.players.keys()]).toEqual(['Ada']);
});

test('a ban that release 0.1 stored for one IPv6 address covers its /64, and can be lifted', async () => {
  const ban = { by: 'Ada', trust: 65, at: 0, reason: '' };
  const game = await storeRecords(startGame(), 'bans', { '2001:db8::7': ban });
  expect(await isBanned(game, '2001:db8::8')).toBe(true);
  const admin = await game.login('Ada', { level: 65 });
  expect(admin.type('ban')).toContain('2001:db8::/64');
  admin.type('allow 2001:db8::7');
  expect(await isBanned(game, '2001:db8::8')).toBe(false);
});

test.each(['192.0.2.7/33', '::/129', '192.0.2.7/', '192.0.2.7/24/8', '192.0.2', '1::2::3', ''])(
  '"%s" is no range',
  (text) => expect(AddressRange.ofSubscriber(text)).toBeUndefined(),
);

test('wrong passwords are counted for a /64 as one, and for mapped addresses each by itself', async () => {
  const game = startGame({ settings: { limits: { connections_per_address: 1 } } });
  await game.login('Ann');
  const guess = async (address: string) => {
    const connection = game.connect({}, address);
    await connection.answer('ann');
    return (await connection.answer('a guess')).includes('Too many attempts');
  };
  const refusals = [];
  for (const last of [1, 2, 3])
    refusals.push([await guess(`2001:db8::${last}`), await guess(`::ffff:192.0.2.${last}`)]);
  expect(refusals.at(-1)).toEqual([true, false]);
  expect(subscriberOf('::ffff:192.0.2.7')).toBe('192.0.2.7');
});

test("a range holds what Node's own BlockList says, and is read back from its spelling", () => {
  const property = fc.property(
    fc.ipV6(),
    fc.ipV6(),
    fc.integer({ min: 0, max: 128 }),
    (network, other, bits) => {
      const reference = new BlockList();
      reference.addSubnet(network, bits, 'ipv6');
      const range = AddressRange.parse(`${network}/${bits}`)!;
      for (const address of [network, other])
        expect(range.includes(AddressRange.parse(address))).toBe(reference.check(address, 'ipv6'));
      expect(AddressRange.ofSubscriber(String(range))).toEqual(range);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

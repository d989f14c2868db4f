import { describe, expect, test } from 'vitest';
import { withGameDatabase } from '../../src/store/accounts.ts';
import { ticks } from '../support/arena.ts';
import { PASSWORD, startGame, type TestGame } from '../support/game.ts';
import { storeRecords } from './support.ts';

const DAY = 24 * 60 * 60 * 1000;
const usualGame = () => startGame({ settings: { limits: { commands_per_second: 100_000 } } });

async function newPlayer(game: TestGame, name: string, address: string) {
  const connection = game.connect({}, address);
  for (const line of [name, 'y', PASSWORD, PASSWORD, 'm', 'warrior', 'human']) await connection.answer(line);
  return connection;
}

/** How many of so many tries are taken. */
const accepted = (connection, line: string, tries = 110) =>
  Array.from({ length: tries }, () => connection.type(line)).filter((text) =>
    /is posted|Thank you/.test(text),
  ).length;

const listed = (connection) => connection.type('note list').match(/^\d+\./gm)?.length ?? 0;

describe('the limit', () => {
  test.each([
    ['note send all buy gold', 20],
    ['note send staff buy gold', 100],
    ['idea buy gold', 50],
  ])(
    'on "%s" is %i, outlives the name and a restart, and is four times that for an address',
    async (line, most) => {
      const first = usualGame();
      const grub = await newPlayer(first, 'grub', '2001:db8::1');
      expect(accepted(grub, line)).toBe(most);
      grub.type('delete');
      await grub.answer(PASSWORD);

      const game = await first.restart();
      expect(accepted(await newPlayer(game, 'grub', '192.0.2.7'), line)).toBe(0);
      const others = [];
      for (const letter of 'abcd')
        others.push(accepted(await newPlayer(game, `grub${letter}`, `2001:db8::${letter}`), line));
      expect(others).toEqual([most, most, most, 0]);
      expect(accepted(await newPlayer(game, 'ann', '192.0.2.8'), line, 1)).toBe(1);
    },
  );
});

test("a note to all lasts 30 days, a letter a year, and the staff's for good", async () => {
  const game = startGame();
  const [ada, ann, bob] = [
    await game.login('Ada', { level: 51 }),
    await game.login('Ann'),
    await game.login('Bob'),
  ];
  ann.type('note send all party');
  ann.type('note send bob supper');
  ada.type('note send all rules');
  expect(bob.type('note read')).toContain('kept until 2030-01-31');
  const left = [29, 2, 333, 2, 10_000].map((days) => {
    game.skip(days * DAY);
    game.pass(ticks(1));
    return listed(bob);
  });
  expect(left).toEqual([3, 2, 2, 1, 1]);
  expect(listed(await (await game.restart()).login('Bob'))).toBe(1);
});

test('10,000 notes of release 0.1 are all kept, listed by pages, and no burden to a newcomer', async () => {
  const note = (at: number) => [at, { at, from: 'Grub', to: ['all'], subject: `Old ${at}`, text: 'Hello.' }];
  const notes = Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => note(index + 1)));
  const game = await storeRecords(startGame(), 'notes', notes);
  game.skip(1000 * DAY);
  game.pass(ticks(1));
  const newt = await game.login('Newt');
  expect(newt.read()).toContain('You have 10 unread notes');
  expect(newt.type('note list')).toMatch(/^10000\. +new +Grub .* Old 10000\n(.*\n){99}Type "note list 9900"/);
  expect(newt.type('note list 2')).toMatch(/^2\..*Old 2\n1\..*Old 1\n$/);
  expect(newt.type('note read 1')).toContain('Old 1\n');
  expect(newt.type('note read')).toContain('Old 9991');
  newt.type('note catchup');
  expect(newt.type('note read')).toContain('no unread');

  const staff = await game.login('Ada', { level: 53 });
  expect(staff.type('notepurge grub')).toBe('10000 notes are removed.\n');
  expect(listed(await (await game.restart()).login('Newt'))).toBe(0);
});

describe('removal in bulk', () => {
  async function board() {
    const game = startGame();
    const [ada, bob] = [await game.login('Ada', { level: 53 }), await game.login('Bob')];
    const grub = await newPlayer(game, 'grub', '2001:db8::1');
    for (const to of ['bob', 'all', 'bob,ada', 'bob']) grub.type(`note send ${to} buy gold`);
    ada.type('note send all rules');
    bob.type('note send ada help');
    return { game, ada, bob, grub };
  }

  test.each([
    ['1-3', 4, 4],
    ['grub', 3, 4],
    ['from GRUB', 3, 4],
    ['all', 2, 3],
    ['3-1', 6, 4],
    ['0', 6, 4],
    ['', 6, 4],
  ])('by "note remove %s" takes only what is one\'s own', async (which, leftToBob, leftToAda) => {
    const { ada, bob } = await board();
    bob.type(`note remove ${which}`);
    expect([listed(bob), listed(ada)]).toEqual([leftToBob, leftToAda]);
  });

  test('by staff reaches private notes and a whole /64, but not a superior', async () => {
    const { game, ada, bob } = await board();
    expect(bob.type('notepurge grub')).toMatch(/^Huh/);
    (await game.login('Boss', { level: 60 })).type('note send all news');
    expect(ada.type('notepurge boss')).toContain('no power');
    expect(ada.type('notepurge 2001:db8::2')).toBe('4 notes are removed.\n');
    expect(ada.type('notepurge ::/0')).toBe('The note is removed.\n');
    expect(listed(bob)).toBe(2);
  });

  test("of one player's reports leaves the others", async () => {
    const { ada, bob, grub } = await board();
    accepted(grub, 'bug gold', 3);
    bob.type('typo teh');
    expect(ada.type('reports done grub')).toBe('3 reports are removed.\n');
    expect(ada.type('reports')).toMatch(/^4\. typo from Bob.*\n$/);
  });
});

test('the staff are found without reading every character', async () => {
  const game = startGame();
  await game.stop();
  const query = 'EXPLAIN QUERY PLAN SELECT name FROM characters WHERE max(level, trust) >= ?';
  const plan = withGameDatabase(game.folder, (db) => db.prepare(query).get(51));
  expect(plan.detail).toMatch(/^SEARCH characters USING INDEX/);
});

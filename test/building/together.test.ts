/** Two builders on telnet, a file that changes, and a game that dies. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startGame } from '../support/game.ts';
import { afterCrash, settle } from '../support/store.ts';

const AREA = {
  rooms: {
    1: { name: 'Hall', description: 'one\ntwo\nthree\n', exits: { north: 2 } },
    2: { name: 'Yard', exits: { south: 1 } },
  },
  mobs: Object.fromEntries(
    ['cat', 'dog', 'owl'].map((name, at) => [at + 1, { keywords: name, short: name }]),
  ),
  objects: { 1: { keywords: 'cup', short: 'a cup' } },
  resets: [1, 2, 3].map((mob) => ({ mob, room: 1 })),
  helps: ['first', 'second'].map((word) => ({ keywords: [word], text: `${word}\n` })),
};
const OLD = { name: 'Old', builders: ['Bea'], rooms: { 300: { name: 'Ruin' } } };
const NEXT = { name: 'Next', rooms: { 302: { name: 'Road' } } };
const typeAll = (connection, ...lines) => lines.map((line) => connection.type(line)).join('');

async function setUp() {
  const files = { 'areas/old.yaml': JSON.stringify(OLD), 'areas/next.yaml': JSON.stringify(NEXT) };
  const game = startGame({ area: AREA, files, settings: { start_room: 1 } });
  const [zed, yan] = [await game.login('Zed', { level: 65 }), await game.login('Yan', { level: 65 })];
  return { game, zed, yan, area: game.room(1).area };
}

test('the line editor merges, shows conflicts, and keeps what is refused through a crash', async () => {
  const { game, zed, yan, area } = await setUp();
  typeAll(zed, 'redit desc', '/r 1 ONE');
  typeAll(yan, 'redit desc', '/r 3 THREE', '/s');
  expect(zed.type('/s')).toContain('merged');
  expect(area.data.rooms[1].description).toBe('ONE\ntwo\nTHREE\n');

  typeAll(zed, 'mpedit', 'local mine');
  typeAll(yan, 'mpedit', 'local theirs', '/s');
  expect(zed.type('/s')).toMatch(/<{7} yours[^]*local mine[^]*local theirs/);
  expect(zed.type('/s')).toContain('remove the marks');
  expect(area.data.script).toBe('local theirs\n');
  typeAll(zed, '/d 5', '/d 3', '/d 1', '/s');
  expect(area.data.script).toBe('local mine\nlocal theirs\n');

  typeAll(zed, 'hedit second', 'more');
  yan.type('hedit first delete');
  zed.type('/s');
  expect(area.data.helps).toMatchObject([{ text: 'second\nmore\n' }]);

  typeAll(zed, 'redit exit east description', 'Fields.', '/s');
  expect(area.data.rooms[1].exits.east.description).toBe('Fields.\n');

  expect(typeAll(zed, 'mpedit', 'error("boom")', '/s')).toMatch(/^test\.lua:3: boom\nMend that/m);
  typeAll(yan, 'mset 1 description', 'Half a thought');
  await settle(game);
  const again = afterCrash(game);
  expect(again.room(1).area.data.script).not.toContain('boom');
  const back = await again.login('Yan');
  expect(back.read()).toContain('1 draft');
  expect(back.type('drafts 1')).toBe(
    'mobs.1.description in test.yaml, which you were typing:\nHalf a thought\n',
  );
  typeAll(back, 'mset 1 description', 'and the rest.', '/s');
  expect(back.type('look cat')).toContain('Half a thought\nand the rest.');
  expect(back.type('drafts')).toContain('no drafts');
});

test("a reset's number means what was listed, and undo steps round others' work", async () => {
  const { game, zed, yan, area } = await setUp();
  const mobs = () => area.data.resets.map(({ mob, count }) => `${mob}x${count}`).join();
  zed.type('reset');
  yan.type('reset delete 1');
  expect(zed.type('reset set 2 count 3')).toMatch(/1\. dog[^]*no longer the one/);
  expect(mobs()).toBe('2x1,3x1');
  typeAll(zed, 'redit name Mine', 'reset set 1 count 3');
  expect(game.world.mobPrototypes.get(2).alive.size).toBe(3);
  yan.type('reset mob 1');
  expect(zed.type('undo')).toBe('Undid: set reset 1 count, in test.yaml.\n');
  expect(mobs()).toBe('2x1,3x1,1x1');

  zed.type('mcreate 9 bat');
  yan.type('reset mob 9');
  expect(zed.type('undo')).toMatch(/Could not undo: create mob 9.*still used/);
  zed.type('goto 300');
  expect(zed.type('undo')).toContain('undo test.yaml');
  expect(area.data.rooms[1].name).toBe('Mine');
  zed.type('undo test.yaml');
  expect(area.data.rooms[1].name).toBe('Hall');

  zed.type('goto 1');
  expect(zed.type('redit exit north door locked')).toContain('other side');
  typeAll(zed, 'reset object 1', 'reset object 1');
  expect(game.room(1).items).toHaveLength(2);
  expect(zed.type('oset 1')).not.toMatch(/damage|charges/);
  expect(typeAll(zed, 'oset 1 type wand', 'oset 1')).toContain('charges');

  const bea = await game.login('Bea', { level: 51 });
  expect(typeAll(bea, 'goto 300', 'dig north')).toContain('room 301');
  expect(bea.type('dig north')).toContain("outside this area's vnums (300 to 301)");
});

test('unsaved work is merged with a changed file, and what clashes is set aside', async () => {
  const { game, zed } = await setUp();
  const path = join(game.folder, 'areas/test.yaml');
  typeAll(
    zed,
    'redit name Mine',
    'reset set 2 count 2',
    'reset set 3 count 2',
    'goto 300',
    'dig up 2',
    'dig east 9',
  );
  const resets = [
    { mob: 2, room: 1 },
    { mob: 3, room: 1, count: 7 },
  ];
  writeFileSync(path, JSON.stringify({ name: 'Test', ...AREA, resets }).replace('Hall', 'Theirs'));
  writeFileSync(join(game.folder, 'areas/next.yaml'), JSON.stringify(NEXT).replace('302', '9'));

  const again = await game.restart();
  const { area } = again.room(1);
  const back = await again.login('Zed');
  expect(area.data.rooms[1].name).toBe('Theirs');
  expect(area.data.resets.map(({ count }) => count)).toEqual([2, 7]);
  expect(again.room(9).data.name).toBe('Road');
  expect(back.type('drafts')).toMatch(/^1\. rooms\.1\.name in test.*\n2\. rooms\.9 .*\n3\. resets in test/);
  expect(back.type('drafts 2 restore')).toContain('belongs to next.yaml');
  typeAll(back, 'drafts 3 restore', 'drafts 2 discard', 'drafts 1 discard');
  expect(area.data.resets.map(({ count }) => count)).toEqual([2, 2]);
  expect(back.type('drafts')).toContain('no drafts');

  back.type('goto 1');
  expect(back.type('savearea')).toBe('Saved test.yaml.\nSaved old.yaml.\n');
  expect(readFileSync(path, 'utf8')).toContain('Theirs');
});

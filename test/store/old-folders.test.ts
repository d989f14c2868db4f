import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { databaseFile, MIGRATIONS, openDatabase } from '../../src/store/database.ts';
import { withContents } from '../../src/world/item.ts';
import { RELEASES, StoryReader, unpack } from '../releases/stories.ts';
import { AREA, CHEST, names, RING, SWORD } from '../support/belongings.ts';
import { startGame } from '../support/game.ts';
import { gameFolder } from '../support/server.ts';
import { TASK_AREA, taskFile } from '../support/tasks.ts';

/** The rest of the game that wrote the fixture. Nick's bag, gem and crown are of an area that is gone. */
const SETUP = {
  area: TASK_AREA,
  files: {
    'lua/startup.lua': `require "task"
      tally = mud.saved("tally", { rats = 0 })
      function reconnected() dofile(get_file_name()) end`,
    'lua/startup_mud.lua': `annals = mud.saved("annals", { starts = 0 })
      annals.starts = annals.starts + 1
      mud.store_set("starts", annals.starts)`,
    'lua/tasks/rats.lua': taskFile('Rats', 'objectives = { { id = "rats", kill = 11, count = 5 } }'),
    'lua/tasks/yard.lua': taskFile('Yard', 'objectives = { { id = "rat", kill = 11 } }'),
  },
};

// Never rewrite a fixture: each stands for the folders that operators have.
describe.each(RELEASES)('all that %s stored is found', (release) => {
  async function expectFound(reader: StoryReader) {
    await reader.followStories('Found', release);
    const complaints = reader.games.flatMap(({ logs }) => logs).filter(({ level }) => level >= 40);
    expect(complaints.filter(({ msg }) => !/when the game hung|set aside|post to herald/.test(msg))).toEqual(
      [],
    );
    expect(reader.linesChecked).toBeGreaterThan(0);
  }

  test('in its folder', () => expectFound(new StoryReader(unpack(release))));

  test('in its backup', async () => {
    const reader = new StoryReader(unpack(release));
    rmSync(join(reader.folder, 'players'), { recursive: true });
    expect(await reader.shell('moonkeep restore backup.db mygame')).toContain('Restored');
    await expectFound(reader);
  });
});

test('opens a players/ folder of schema 1', async () => {
  const folder = gameFolder(SETUP);
  cpSync(packageFile('test/fixtures/players-schema-1'), join(folder, 'players'), { recursive: true });
  const game = startGame({ folder });
  const [nick, mira] = [await game.login('Nick'), await game.login('Mira')];

  expect(nick.player).toMatchObject({
    level: 7,
    trust: 65,
    gold: 120,
    room: { vnum: 2 },
    profile: { class: 'warrior', title: expect.stringContaining('the Archivist') },
    affects: [{ source: 'bless', modifiers: { hitroll: 1 } }],
  });
  expect(nick.player.worn('head')?.data.modifiers).toEqual({ str: 2 });
  expect(withContents(nick.player.inventory).map(({ name }) => name)).toEqual(['a bag', 'a gem']);
  expect(nick.type('lua return naga_killed + mud.store_get("record").kills')).toBe('11\n');
  expect(nick.type('ban')).toContain('Rogue');
  expect(nick.type('lua return tally.rats, mud.store_get("starts")')).toMatch(/^3\s+2\n$/);
  expect(nick.type('lua return require("task").progress("rats").objectives[1].done')).toBe('2\n');
  expect(nick.type('lua return require("task").finished("yard").times')).toBe('1\n');
  expect(nick.type('reports')).toMatch(/^\W*1\b/);
  expect(mira.type('note read 1')).toContain('Mind the rats');
  expect(game.room(2).data.name).toBe('The Unsaved Yard');

  for (const line of ['north', 'get all corpse']) mira.type(line);
  expect([mira.player.sex, mira.player.gold]).toEqual(['female', 30]);
  expect(mira.player.items.map(({ name }) => name)).toContain('a gem');
  expect(game.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

test('opens a storeroom of schema 1, whose things then have ids for good', async () => {
  const folder = gameFolder({ area: { ...AREA, resets: [{ object: CHEST, room: 1 }] } });
  mkdirSync(join(folder, 'players'));
  const prototypes = [CHEST, RING].map((vnum) => ({ vnum, data: AREA.objects[vnum] }));
  const ring = { prototype: 1, state: { level: 0 } };
  const items = [{ prototype: 0, state: { level: 0 }, items: [ring] }, ring];
  const db = openDatabase(databaseFile(folder), MIGRATIONS.slice(0, 1));
  db.prepare("INSERT INTO game_records VALUES ('corpses', 'storeroom 1', ?)").run(
    JSON.stringify({ prototypes, items }),
  );
  db.close();
  const floor = (game) => withContents(game.room(1).items).map(({ id, name }) => [id, name]);
  const game = startGame({ folder });
  const before = floor(game);
  expect(names(game.room(1))).toEqual(['a chest', 'a ring', 'a ring']);
  expect(floor(await game.restart())).toEqual(before);
});

test('opens a players/ folder of schema 2', async () => {
  const objects = { ...AREA.objects, [SWORD]: { keywords: 'sword', short: 'a sword', type: 'trash' } };
  const folder = gameFolder({ area: { ...AREA, objects, resets: [{ object: CHEST, room: 1 }] } });
  cpSync(packageFile('test/fixtures/players-schema-2'), join(folder, 'players'), { recursive: true });
  const game = startGame({ folder });
  const { player } = await game.login('Nick');
  expect(names(game.room(1))).toEqual(['a chest', 'a ring', '5 gold coins']);
  expect(names(game.room(2))).toEqual(['the corpse of Mira', 'a sack']);
  // The sword was deleted, and the ring and 7 of the coins were with the dog.
  expect(player.items.map(({ name, vnum }) => [name, vnum])).toEqual([
    ['a sword', 0],
    ['a ring', RING],
  ]);
  expect([player.gold, player.followers[0]?.name, player.items[0]?.id]).toEqual([
    95,
    'a dog',
    18934560000012,
  ]);
  expect(game.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

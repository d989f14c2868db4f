import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { startGame } from '../support/game.ts';
import { afterCrash, settle } from '../support/store.ts';
import { temporaryFolder } from '../support/temporary.ts';

const TOWN = `# The oldest part of the game.
name: Town
rooms:
  1:
    name: Square # renamed twice already
    description: >
      Pigeons own the place,
      and know it.
    exits: { north: 2 }

  # Keep this one empty.
  2:
    name: Lane
    exits:
      south: 1
mobs:
  1: { keywords: cat, short: a cat, flags: [sentinel] }
objects:
  1:
    keywords: cup
    short: a cup
resets:
  - { mob: 1, room: 1 }
`;

const path = (game, file = 'town.yaml') => join(game.folder, 'areas', file);
const onDisk = (game, file?) => readFileSync(path(game, file), 'utf8');
const typeAll = (connection, lines) => lines.map((line) => connection.type(line)).join('');

async function setUp(files = { 'areas/town.yaml': TOWN }) {
  const game = startGame({ folder: temporaryFolder(files) });
  return { game, zed: await game.login('Zed', { level: 65 }) };
}

async function withBuilder() {
  const { game, zed } = await setUp();
  const bea = await game.login('Bea', { level: 51 });
  zed.type('vassign bea 100 119');
  bea.type('aassign');
  return { game, zed, bea };
}

describe('editing', () => {
  test("shopset changes a shop's terms, and hlist lists the pages that hedit has made", async () => {
    const { game, zed } = await setUp();
    expect(zed.type('hlist')).toContain('no help pages');
    typeAll(zed, ['makeshop 1', 'shopset 1 markup 150', 'hedit pigeons level 2']);
    expect(game.world.mobPrototypes.get(1)!.data.shop).toMatchObject({ markup: 150 });
    expect(zed.type('hlist')).toBe('pigeons\n');
  });

  test('fields, their values and their help come from the schema', async () => {
    const { game, zed } = await setUp();
    expect(zed.type('redit')).toMatch(/name +Square[^]*capacity +- How many/);
    expect(zed.type('redit sector')).toMatch(/terrain[^]*Choices: inside, city[^]*Now: inside/);
    expect(zed.type('redit flags drak')).toMatch(/Did you mean "dark"/);
    expect(zed.type('mset cat hit lots')).toMatch(/should be dice/);
    typeAll(zed, [
      'redit flags dark saf',
      'redit flags dark',
      'redit name &YThe Square',
      'redit teleport to 2 seconds 9',
      'mset 1 name puss cat',
    ]);
    expect(game.room(1).data).toMatchObject({
      name: '&YThe Square',
      flags: ['safe'],
      teleport: { to: 2, seconds: 9 },
    });
    expect(zed.type('look puss')).toContain('A cat');
  });

  test('the line editor writes paragraphs, and can be left without saving', async () => {
    const { game, zed } = await setUp();
    typeAll(zed, ["redit ed 'old sign'", 'one', 'three', '/i 2 two & a half', '/r 1 One', '/s']);
    expect(zed.type('look sign')).toBe('One\ntwo & a half\nthree\n');
    typeAll(zed, ['redit desc', '/c', 'gone', '/a']);
    expect(game.room(1).data.description).toContain('Pigeons');
  });

  test('Lua that does not compile keeps the builder in the editor', async () => {
    const { game, zed } = await setUp();
    expect(typeAll(zed, ['mpedit', 'local a = 1', 'if a then', '/s'])).toMatch(
      /town\.lua:3: .*expected[^]*Mend that/,
    );
    typeAll(zed, ['end', '/s', 'savearea']);
    expect(onDisk(game, 'town.lua')).toBe('local a = 1\nif a then\nend\n');
    expect(onDisk(game)).toBe(TOWN);
  });

  test('bexit sets and removes both sides', async () => {
    const { game, zed } = await setUp();
    zed.type('redit bexit north door locked key 1');
    expect(game.room(2).exit('south')).toMatchObject({ state: 'locked', data: { key: 1 } });
    zed.type('redit bexit n none');
    expect([game.room(1).exits, game.room(2).exits]).toEqual([[], []]);
  });

  test('nothing can refer to what does not exist', async () => {
    const { zed } = await setUp();
    expect(zed.type('redit exit east 77')).toBe('There is no room 77. Make it first.\n');
    expect(zed.type('rdelete 2')).toBe('The room 2 is still used by: rooms.1.exits.north.to in town.yaml.\n');
    expect(zed.type('mdelete 1')).toContain('reset 1 in town.yaml');
    expect(zed.type('rdelete 1')).toContain('the start of the game');
    expect(zed.type('odelete 1')).toBe('Deleted object 1.\n');
  });

  test('changing resets never doubles a mob', async () => {
    const { game, zed } = await setUp();
    typeAll(zed, ['reset give 1 1', 'reset set 1 count 2', 'reset object 1', 'minvoke 1', 'instaroom']);
    game.pass(30 * PULSES.tick);
    expect(game.world.mobPrototypes.get(1).alive.size).toBe(3);
    expect(game.room(1).items).toHaveLength(1);
  });

  test('a game with no areas can be built from inside', async () => {
    const { game, zed } = await setUp({ 'areas/.keep': '' });
    typeAll(zed, ['dig north 5', 'redit name Porch', 'savearea']);
    expect((await game.restart()).room(5).data.name).toBe('Porch');
  });
});

describe('undo', () => {
  test('takes back steps in turn, down to the file', async () => {
    const { game, zed } = await setUp();
    const original = game.room(1).area.data;
    typeAll(zed, ['dig east', 'redit name Shed', 'mcreate owl', 'reset mob 2', 'odelete 1']);
    typeAll(zed, Array(5).fill('undo'));
    expect(game.room(1).area.data).toEqual(original);
    expect(zed.player.room.vnum).toBe(1);
    expect(zed.type('zones')).not.toContain('unsaved');
    expect(zed.type('undo')).toMatch(/nothing to undo/);
  });

  test("leaves another builder's work alone", async () => {
    const { game, zed } = await setUp();
    const yan = await game.login('Yan', { level: 65 });
    typeAll(zed, ['redit sector city', 'redit name Mine']);
    yan.type('redit name Theirs');
    expect(zed.type('undo')).toMatch(/changed meanwhile/);
    zed.type('undo');
    expect(game.room(1).data).toMatchObject({ name: 'Theirs', sector: 'inside' });
  });
});

describe('a builder', () => {
  test.each([
    ['dig north 120', /outside this area's vnums/],
    ['dig west 2', /town.yaml is not assigned to you/],
    ['mset 1 level 50', /not assigned to you/],
    ['aset vnums 100 999', /Only an administrator/],
    ['aset socials smile alone Gotcha', /Only an administrator/],
    ['reset mob 1 1001', /at most 1000 things/],
    ['reset mob 1 1000000000', /at most 10000 things/],
    ['aset closed no', /Only an administrator/],
    ['aassign bea zed', /Only an administrator/],
    ['vassign bea 200 299 more', /^Huh/],
    ['loadarea town', /not assigned to you/],
    ['hedit greeting', /Only an administrator/],
  ])('may not "%s"', async (line, refusal) => {
    const { game, bea } = await withBuilder();
    const before = [...game.world.areas.values()].map((area) => area.data);
    expect(bea.type(line)).toMatch(refusal);
    expect([...game.world.areas.values()].map((area) => area.data)).toEqual(before);
  });

  test('may not spawn mobs in other areas', async () => {
    const { bea } = await withBuilder();
    bea.type('reset mob 1');
    expect(bea.type('reset set 1 room 2')).toBe('Room 2 is not in this area.\n');
  });

  test('has an area that is closed to mortals until it is installed', async () => {
    const { game, zed } = await withBuilder();
    const ann = await game.login('Ann');
    zed.type('dig east 100');
    expect(ann.type('east')).toMatch(/closed for building/);
    zed.type('transfer ann');
    expect(ann.player.room.vnum).toBe(1);
    zed.type('installarea');
    ann.type('east');
    expect(ann.player.room.vnum).toBe(100);
  });

  test('cannot be given vnums that are taken, or a file outside the folder', async () => {
    const { zed } = await withBuilder();
    expect(zed.type('vassign cal 110 130')).toMatch(/overlap those of bea.yaml/);
    expect(zed.type('vassign cal 2 9')).toMatch(/overlap those of town.yaml/);
    expect(zed.type('vassign cal 200 209 ../x')).toMatch(/letters, digits/);
  });
});

describe('saving and loading', () => {
  test('a one-field change is a one-line diff', async () => {
    const { game, zed } = await setUp();
    typeAll(zed, ['redit name Plaza', 'savearea']);
    expect(onDisk(game)).toBe(TOWN.replace('name: Square', 'name: Plaza'));
    typeAll(zed, ['mset 1 level 3', 'savearea']);
    expect(onDisk(game)).toBe(
      TOWN.replace('name: Square', 'name: Plaza').replace(
        '{ keywords: cat, short: a cat, flags: [sentinel] }',
        '{keywords: cat, short: a cat, level: 3, flags: [sentinel]}',
      ),
    );
  });

  test('a file from Windows keeps its mark and line ends', async () => {
    const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const { game, zed } = await setUp({ 'areas/town.yaml': windows(TOWN) });
    typeAll(zed, ['redit name Plaza', 'savearea']);
    expect(onDisk(game)).toBe(windows(TOWN.replace('name: Square', 'name: Plaza')));
  });

  test('a file that changed on disk is not overwritten, and loadarea merges both edits', async () => {
    const { game, zed } = await setUp();
    const edited = TOWN.replace('Lane', 'Alley');
    zed.type('redit name Plaza');
    writeFileSync(path(game), edited);
    expect(zed.type('savearea')).toMatch(/changed on disk/);
    expect(onDisk(game)).toBe(edited);
    typeAll(zed, ['loadarea', 'savearea']);
    expect(onDisk(game)).toBe(edited.replace('name: Square', 'name: Plaza'));
  });

  test('a value shared by an anchor is not changed behind the back of its other users', async () => {
    const { game, zed } = await setUp({
      'areas/town.yaml': 'name: T\nrooms:\n  1: &cell\n    name: Cell\n  2: *cell\n',
    });
    expect(typeAll(zed, ['redit name Suite', 'savearea'])).toMatch(/anchors/);
    zed.type('savearea afresh');
    const again = await game.restart();
    expect([again.room(1).data.name, again.room(2).data.name]).toEqual(['Suite', 'Cell']);
  });

  test('a .are file is never written', async () => {
    const { zed } = await setUp({
      'areas/old.are': '#AREA {1 5} Nobody Old~\n#ROOMS\n#1\nCave~\nDamp.\n~\n0 0 0\nS\n#0\n#$\n',
    });
    expect(zed.type('savearea')).toMatch(/moonkeep import/);
  });

  test('unsaved work survives a crash', async () => {
    const { game, zed } = await setUp();
    typeAll(zed, ['dig east 3', 'redit name Shed', 'reset mob 1']);
    await settle(game);
    const again = afterCrash(game);
    expect(again.room(3).characters.map((mob) => mob.name)).toEqual(['a cat']);
    expect((await again.login('Zed')).type('zones')).toContain('unsaved');
    expect(onDisk(again)).toBe(TOWN);
  });

  test('a reload loses nobody and nothing that they carry', async () => {
    const { game, zed } = await setUp();
    const ann = await game.login('Ann');
    game.make(1, ann.player);
    ann.type('north');
    writeFileSync(path(game), 'name: Town\nrooms:\n  1: { name: Rubble }\n');
    zed.type('loadarea');
    expect(ann.read()).toContain('Rubble');
    expect(ann.type('inventory')).toContain('a cup');
    expect(game.room(1).characters).toEqual([zed.player, ann.player]);
  });

  test('a reload tells of the exits of other areas that it cuts', async () => {
    const { game, zed } = await setUp({
      'areas/town.yaml': TOWN,
      'areas/wood.yaml': 'name: Wood\nrooms:\n  9: { name: Glade, exits: { south: 2 } }\n',
    });
    writeFileSync(path(game), 'name: Town\nrooms:\n  1: { name: Rubble }\n');
    expect(zed.type('loadarea')).toMatch(/leads nowhere: wood.yaml:3: .*no room 2/);
  });

  test('astat finds what check would, at the lines of the file as saved', async () => {
    const { game, zed } = await setUp();
    typeAll(zed, ['goto 2', 'redit desc', 'One.', 'Two.', '/s', 'dig north 3', 'redit bexit south']);
    typeAll(zed, ['mset 1 special gaurd', 'mpedit', 'function f() mud.gain_xp(1) end', '/s', 'savearea']);
    const lineOf = (text) =>
      onDisk(game)
        .split('\n')
        .findIndex((line) => line.includes(text)) + 1;
    const report = zed.type('astat');
    expect(report).toContain(`town.yaml:${lineOf('gaurd')}: warning: "gaurd" is no special function`);
    expect(report).toContain(`town.yaml:${lineOf('  3:')}: warning: 1 room cannot be reached`);
    expect(report).toContain('town.lua:1: there is no function mud.gain_xp');
  });

  test('a file with errors leaves the old area running', async () => {
    const { game, zed } = await setUp();
    writeFileSync(path(game), TOWN.replace('Lane', 'Alley').replace('south: 1', 'south: 99'));
    expect(zed.type('loadarea')).toMatch(/town.yaml:15: .*no room 99/);
    expect(game.room(2).data.name).toBe('Lane');
  });
});

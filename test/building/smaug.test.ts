import { describe, expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

/** Bea, in room 100 of her own area, with room 101 to the north, a ferryman (100) and a key (100). */
async function atWork() {
  const game = startGame();
  const zed = await game.login('Zed', { level: 65 });
  const bea = await game.login('Bea', { level: 51 });
  zed.type('vassign bea 100 119');
  const type = (lines: string) =>
    lines
      .split('; ')
      .map((line) => bea.type(line))
      .join('');
  type('aassign bea.are; dig north; south; mcreate 100 ferryman; ocreate 100 key');
  return { game, zed, bea, type, data: () => game.room(100).area.data };
}

describe("SMAUG's spelling", () => {
  test.each([
    [
      'redit sector 2; redit tunnel 3; redit flags prototype dark',
      { sector: 'field', capacity: 3, flags: ['dark'] },
    ],
    ['redit televnum 101; redit teledelay 5', { teleport: { to: 101, seconds: 5 } }],
    [
      'redit exit e 101 7 100 iron gate',
      { exits: { east: { to: 101, door: 'locked', key: 100, keywords: 'iron gate' } } },
    ],
    ['redit exit e 101 0 -1 path', { exits: { east: { to: 101, keywords: 'path' } } }],
    [
      'redit exflags n isdoor closed locked pickproof; redit exflags n locked; redit exkey n 100; redit exname n gate',
      { exits: { north: { door: 'closed', flags: ['pickproof'], key: 100, keywords: 'gate' } } },
    ],
    ['redit ed old sign; Keep out.; /s', { extras: { 'old sign': 'Keep out.\n' } }],
  ])('%s', async (lines, room) => {
    const { type, data } = await atWork();
    type(lines);
    expect(data().rooms[100]).toMatchObject(room);
  });

  test('an exit or an extra description is removed by naming it', async () => {
    const { type, data } = await atWork();
    type('redit ed old sign; Keep out.; /s; redit rmed old sign; redit bexit n');
    expect([data().rooms[100].extras, data().rooms[100].exits, data().rooms[101].exits]).toEqual([
      {},
      {},
      {},
    ]);
  });

  test('mset changes the mob that mcreate made, and instaroom keeps it', async () => {
    const { game, type, data } = await atWork();
    type(
      'mset ferryman level 9; mset ferryman hp 100; mset ferryman sex 1; mset ferryman act sentinel prototype',
    );
    type(
      'mset ferryman damnumdie 2; mset ferryman damsizedie 6; mset ferryman damplus 3; mset ferryman spec spec_guard',
    );
    type('give key ferryman; instazone');
    expect(data().mobs[100]).toMatchObject({ flags: ['sentinel'], damage: '2d6+3', special: 'guard' });
    expect([...game.world.mobPrototypes.get(100).alive]).toMatchObject([{ level: 9, hit: 100, sex: 'male' }]);
    expect(data().resets).toMatchObject([{ mob: 100, room: 100, carries: [{ object: 100 }] }]);
  });

  test('oset takes numbered values and affects, and changes the one in hand', async () => {
    const { bea, type, data } = await atWork();
    type('oset key type drinkcon; oset key value0 8; oset key v1 5; oset key wear take hold');
    type(
      'oset key affect strength 2; oset key affect hit -5; oset key affect affected sneak; oset key rmaffect 1',
    );
    expect(data().objects[100]).toMatchObject({
      type: 'drink',
      capacity: 8,
      wear: ['hold'],
      affects: ['sneak'],
    });
    expect(data().objects[100].modifiers).toEqual({ max_hit: -5 });
    expect(bea.player.inventory.at(-1).state.sips).toBe(5);
    expect(type('oset key value5 1')).toContain('value5 of type drink has none');
  });

  test('reset add names the holder by its vnum', async () => {
    const { type, data } = await atWork();
    type('reset add mobile 100 5; reset add give 100 100; reset add equip 100 ferryman hold');
    expect(data().resets).toMatchObject([
      { mob: 100, count: 1, carries: [{ object: 100 }], wears: { hold: { object: 100 } } },
    ]);
  });

  test('aset, mstat and ostat', async () => {
    const { zed, type, data } = await atWork();
    type('aset bea.are resetfreq 5; purge');
    zed.type('aset bea.are hi_room 150');
    expect(data()).toMatchObject({ reset_minutes: 5, vnums: [100, 150] });
    expect(type('mstat 100; ostat 100')).toMatch(/a ferryman[^]*a key/);
  });

  test("goto makes a room, but only of the builder's own vnums and free will", async () => {
    const { game, zed, type } = await atWork();
    expect(type('goto 105')).toContain('An unfinished room');
    expect(type('goto 120')).toContain('No room has that vnum');
    zed.type('force bea goto 106');
    expect(game.world.rooms.has(106)).toBe(false);
  });

  test('at runs a building command, unless it is forced', async () => {
    const { zed, type, data } = await atWork();
    type('at 101 redit name Jetty');
    zed.type('force bea at 101 redit name Forced');
    expect(data().rooms[101].name).toBe('Jetty');
  });

  test('mpedit takes a mob, and shows how to give it a trigger', async () => {
    const { bea, type } = await atWork();
    const [example] = /mud\.on_mob.*/.exec(type('mpedit ferryman add greet 100'))!;
    bea.type(example);
    expect(type('/s; north; south')).toMatch(/^Hello\.$/m);
    expect(type('mpedit nobody')).toContain('no such area or mob');
  });
});

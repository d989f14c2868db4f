import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { check } from '../../../src/cli/check.ts';
import { experienceForLevel } from '../../../src/rules/experience.ts';
import { mobRoll } from '../../../src/rules/combat/prowess.ts';
import { askingPrice, requireShop } from '../../../src/rules/items/shops.ts';
import { poison } from '../../../src/rules/magic/poison.ts';
import { resetZone } from '../../../src/rules/resets.ts';
import { act, arena, DUMMY, mob, rounds, thing, ticks } from '../../support/arena.ts';
import { duelling, isNear, REAL_FIGHTS } from '../../support/duels.ts';
import { startGame, TestGame } from '../../support/game.ts';
import { temporaryFolder } from '../../support/temporary.ts';

const serve = (text: string) => startGame({ folder: temporaryFolder({ 'areas/old.are': text }) });
const yard = (family: string) => readFileSync(new URL(`${family}.are`, import.meta.url), 'utf8');

test.each(['smaug', 'rom'] as const)('fights in a %s world go as on the real server', async (family) => {
  const duel = await duelling(serve(yard(family)));
  for (const real of REAL_FIGHTS[family].own.filter(([, , kit]) => kit === 'armed')) {
    const ours = duel(real, real[3] < 10 ? 80 : 6);
    expect(
      isNear(ours.rounds, real[3], 1) && isNear(ours.lost, real[4], 10),
      JSON.stringify([real, ours]),
    ).toBe(true);
  }
});

test("under Merc's rules a kill is worth about 300 at one's own level, and a keeper wants no second of a kind", async () => {
  const keeper = mob('keeper', { shop: { buys: ['treasure'], offer: 50 } });
  const objects = [thing('ring', 'treasure', { cost: 100 })];
  const mobs = [mob('rat', { level: 10, hit: '1d1+40', damage: '1d1' }), keeper];
  const { game, nick } = await arena({ mobs, objects, settings: { rules: 'merc' } }, { level: 10 });
  const [rat, { experience }] = [game.spawn(1), nick.player.profile];
  nick.type('kill rat');
  game.passUntil(() => rat.gone);
  expect(nick.player.profile.experience - experience).toBeGreaterThanOrEqual(300 * 0.75);
  expect(nick.player.profile.experience - experience).toBeLessThanOrEqual(300 * 1.25);

  game.spawn(2);
  const rings = [game.make(1, nick.player), game.make(1, nick.player)];
  const { gold } = nick.player;
  for (const line of ['sell ring', 'sell ring']) act(game, nick, line);
  expect(nick.player.gold - gold).toBe(50);
  expect(rings.filter(({ holder }) => holder === nick.player)).toHaveLength(1);
});

describe('the rules of a game', () => {
  const withOldArea = (rooms: object) => ({
    'areas/old.are': yard('rom').replace('#ROOMS\n', '$&#31950\nLane~\n~\n0 0 0\nS\n'),
    'areas/new.yaml': JSON.stringify({ name: 'New', rooms }),
  });

  test('stay when the start moves into a native area, and check says which and why', async () => {
    const folder = temporaryFolder({
      ...withOldArea({ 1: { name: 'Porch' } }),
      'moonkeep.yaml': 'start_room: 1\n',
    });
    const { world } = startGame({ folder, settings: { start_room: 1 } });
    expect([world.startRoom.vnum, world.rules]).toEqual([1, 'rom']);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    await check(folder, {});
    const said = log.mock.calls.join();
    log.mockRestore();
    expect(said).toContain('follows the rules of rom, since that family has 2 of its 3 open rooms.');
    expect(said).toMatch(/moonkeep.yaml:1: warning: .*Write "rules: rom"/);
  });

  test("are the starter world's, however many old rooms are added", () => {
    const folder = temporaryFolder(withOldArea({ 10300: { name: 'Academy' } }));
    expect(startGame({ folder, settings: { start_room: 31900 } }).world.rules).toBe('moonkeep');
  });

  test("leave an area's mobs their own meanings", () => {
    const game = startGame({ files: { 'areas/old.are': yard('smaug').replace('12 0 0 3', '12 20 1 3') } });
    expect(game.world.rules).toBe('moonkeep');
    const [poacher, boar] = [31902, 31903].map((vnum) =>
      game.world.allMobs().find((one) => one.vnum === vnum)!,
    );
    expect([mobRoll(poacher!), boar!.data.attacks]).toEqual([20, 2]);
  });

  test('can change without costing a player its place in its level', async () => {
    const game = startGame();
    const { player } = await game.login('Nick', { level: 10 });
    player.update({ experience: player.profile.experience + 1500 });
    await game.stop();
    const { player: again } = await new TestGame(game.folder, { rules: 'rom' }).login('Nick');
    expect([again.level, again.profile.experience]).toEqual([10, 10_500]);
    expect(experienceForLevel(again, 11)).toBe(11_000);
  });

  test.each([
    ['moonkeep', 1200],
    ['rom', 1200],
    ['smaug', 926],
  ])('set prices: under %s a novice pays %i', async (rules, price) => {
    const area = {
      mobs: { 1: mob('grocer', { shop: { markup: 120, offer: 90 } }) },
      objects: { 1: thing('ham', 'food', { cost: 1000 }) },
      resets: [{ mob: 1, room: 1, carries: [1] }],
    };
    const { player } = await startGame({ area, settings: { rules } }).login('Nick', { level: 2 });
    player.base.cha += 13 - player.stat('cha');
    player.recalculate();
    const shop = requireShop(player);
    expect(askingPrice(player, shop, shop.keeper.items[0]!)).toBe(price);
  });
});

test.each([
  ['moonkeep', 80],
  ['smaug', 6],
  ['rom', 3],
  ['merc', 2],
])('under %s, poison of level 20 takes %i of 1,000 hit points in a tick', async (rules, harm) => {
  const game = startGame({ settings: { rules } });
  const { player } = await game.login('Nick');
  player.base.max_hit = player.hit = 1000;
  poison(player, 20);
  const harms: number[] = [];
  game.world.events.on('harming', ({ amount }) => void harms.push(amount));
  game.passUntil(() => harms.length > 0);
  expect(harms).toEqual([harm]);
});

describe('an undead caster', () => {
  const LICH = { ...DUMMY, keywords: 'lich', level: 45, special: 'cast_undead' };

  async function fight(rules, area) {
    const game = startGame({ area: { family: rules, resets: [{ mob: 1, room: 1 }], ...area } });
    const nick = await game.login('Nick');
    const { player } = nick;
    player.base.max_hit = player.hit = 1e6;
    player.recalculate();
    nick.type('kill lich');
    return { game, player, lich: player.opponent! };
  }

  test("of SMAUG's gates in vampires, who join the fight", async () => {
    const { game, player } = await fight('smaug', {
      mobs: { 1: LICH, 80: { ...DUMMY, short: 'a vampire', flags: ['sentinel', 'aggressive'] } },
    });
    const foes = () => player.room.characters.filter(({ opponent }) => opponent === player);
    for (let round = 0; round < 100 && foes().length < 2; round++) game.pass(rounds(1));
    expect(foes().map(({ name }) => name)).toContain('a vampire');
  });

  test("of ROM's teleports its opponent, and not itself", async () => {
    const rooms = { 1: { name: 'Crypt' }, 2: { name: 'Moor', exits: { down: { to: 1 } } } };
    const { game, player, lich } = await fight('rom', { rooms, mobs: { 1: LICH } });
    const crypt = player.room;
    // A curse would hold the player where it is.
    game.world.events.on('affect_added', () => {
      player.affects = [];
      player.recalculate();
    });
    for (let round = 0; round < 1000 && player.opponent; round++) game.pass(rounds(1));
    expect([lich.room === crypt, player.room === crypt]).toEqual([true, false]);
  });
});

test("ROM's weapon flags, and both families' resistances, are read from areas", () => {
  const objectOf = (text: string) => serve(text).world.objectPrototypes.get(31900)!.data;
  const rom = objectOf(yard('rom').replace(/^(weapon .*\n.*) \S+\n(.*\n)/m, '$1 ADF\n$2F\nR 0 0 HI\n'));
  expect(rom).toMatchObject({ flags: ['flaming', 'sharp', 'two_handed'], resistant: ['fire', 'cold'] });
  const smaug = objectOf(yard('smaug').replace('#ENDOBJECT', 'Affect -1 -1 2 28 0\n$&'));
  expect(smaug.immune).toEqual(['cold']);
});

test('ROM resets add a mob each time, keep to the limits of objects, and lay worthless things', () => {
  const resets = 'M 0 31901 3 31900 5\nM 0 31902 9 31900 2\nO 0 31900 0 31900\nP 0 31901 2 31900 4\nS';
  const { world } = serve(yard('rom').replace(/(?<=#RESETS\n)[^S]*S/, resets));
  const room = world.startRoom;
  const census = () => [31901, 31902].map((vnum) => world.mobPrototypes.get(vnum)!.alive.size);
  expect(census()).toEqual([1, 1]);
  for (let reset = 0; reset < 5; reset++) resetZone(world, room.zone);
  expect(census()).toEqual([3, 2]);
  expect(room.items.map(({ data, items }) => [data.cost, items.map((item) => item.data.cost)])).toEqual([
    [0, [10, 10]],
  ]);
});

test.each([
  ['rom', 0],
  ['smaug', 1],
])(
  'a floor of %s has %i things back while a player stays, and all once it has gone',
  async (family, back) => {
    const area = { family, reset_minutes: 5, resets: [{ object: 1, room: 1 }] };
    const game = startGame({ area: { ...area, objects: { 1: thing('gem', 'treasure') } } });
    const nick = await game.login('Nick');
    nick.type('get gem');
    game.pass(ticks(6));
    expect(game.room(1).items).toHaveLength(back);
    await nick.answer('quit');
    game.pass(ticks(1));
    expect(game.room(1).items).toHaveLength(1);
  },
);

test("a ROM program's rand is inverted, and its counts leave the mob itself out", async () => {
  const body =
    'if rand 0\nmob echo RAND\nendif\nif mobs == 3\nmob echo THREE\nendif\nif order == 0\nmob echo FIRST\nendif';
  const text = yard('rom')
    .replace('#31902\n', 'M speech 1 count~\n#31902\n')
    .replace('#$', () => `#MOBPROGS\n#1\n${body}\n~\n#0\n\n#$`);
  const nick = await serve(text).login('Nick');
  expect(nick.type('say count')).toMatch(/RAND\s+THREE\s+FIRST/);
});

test('a ROM mob rolls the values of whatever it wields', () => {
  const text = yard('rom').replace(/^weapon (.*)\n.*/gm, "staff $1\n5 7 3 'sleep' 0");
  const wielded = serve(text)
    .world.allMobs()
    .flatMap((one) => one.worn('wield') ?? []);
  expect(wielded[0]!.data).toMatchObject({ type: 'staff', damage: '7d3' });
});

test('an imported ring, like armour, has the level of the SMAUG mob that bears it, less two', () => {
  const text = yard('smaug').replace('Type weapon', 'Type treasure').replace('take wield', 'take finger');
  const bearer = serve(text)
    .world.allMobs()
    .find(({ items }) => items.length > 0)!;
  expect(bearer.items[0]!.state.level).toBe(bearer.level - 2);
});

test("SMAUG's goods roll a level from the area's range, and a heap of money is worth its cost", () => {
  const text = yard('smaug')
    .replace('Stats4 0 0 0 0 1\n', '$&ShopData 5 0 0 0 0 120 90 0 23\n')
    .replace('Author', 'Ranges 10 60 0 60\nAuthor')
    .replace('Type weapon', 'Type money');
  const { data } = serve(text).world.startRoom.area;
  expect(data.resets[1]).toMatchObject({ wears: { wield: { level: [14, 26] } } });
  expect(data.objects[31900]!.coins).toBe(10);
});

test('classes can be barred from a thing, and clothes can be layered', async () => {
  const body = (name: string, fields: object) => thing(name, 'armor', { wear: ['body'], ...fields });
  const objects = [
    body('vest', { layers: 1 }),
    body('coat', { layers: 2 }),
    body('robe', { barred_classes: ['warrior'] }),
  ];
  const { game, nick } = await arena({ objects });
  for (const vnum of [1, 2, 3]) game.make(vnum, nick.player);
  expect(nick.type('wear robe')).toContain('No warrior can use a robe.');
  nick.type('wear vest');
  nick.type('wear coat');
  expect(nick.type('equipment')).toMatch(/a vest\s+on your body\s+a coat/);
});

test("an area's help page is shown with a built-in one of the same name", async () => {
  const nick = await startGame({ area: { helps: [{ keywords: ['recall'], text: 'Pray hard.' }] } }).login(
    'Nick',
  );
  expect(nick.type('help recall')).toMatch(/^recall[^]*Pray hard\./);
});

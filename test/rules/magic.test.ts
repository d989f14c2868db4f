import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadContent } from '../../src/game/content.ts';
import { castFreely } from '../../src/rules/magic/casting.ts';
import { attempt } from '../../src/rules/refusal.ts';
import { restore } from '../../src/rules/regeneration.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { formatProblem } from '../../src/base/problem.ts';
import { act, arena, DUMMY, mob, persist, thing, ticks } from '../support/arena.ts';
import { startGame } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';

const MAGE = { class: 'mage', level: 50 };

describe('cast', () => {
  test.each(["cast 'magic missile' dummy", 'cast magic missile dummy', 'c magic dum', 'c MAG MIS dummy'])(
    'understands %s',
    async (line) => {
      const { game, nick } = await arena({ mobs: [DUMMY] }, { class: 'mage' });
      nick.player.setProficiency('magic missile', 100);
      const dummy = game.spawn(1);
      expect(nick.type(line)).toMatch(/Your magic missile .* a dummy \(\d+\)/);
      expect(nick.player).toMatchObject({ mana: 94, opponent: dummy });
    },
  );

  test('costs nothing when it is refused, and says why', async () => {
    const { nick } = await arena({}, { class: 'mage' });
    nick.player.mana = 7;
    expect(nick.type('cast fireball')).toContain('You will learn fireball at level 22.');
    expect(nick.type('cast heal')).toContain('You know nothing of heal.');
    expect(nick.type('cast firebal1')).toContain('Did you mean "fireball"?');
    expect(nick.type('cast constructor')).toContain('no such spell');
    expect(nick.type('cast magic')).toContain('Against whom?');
    expect(nick.type('cast magic ghost')).toContain('They are not here.');
    expect(nick.player.mana).toBe(7);
    nick.player.mana = 1;
    expect(nick.type('cast magic')).toContain('That takes 6 mana');
  });

  test('lets a mob cast any spell by command', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] });
    const dummy = game.spawn(1);
    for (const line of ['cast sanc nick', "c 'kindred strength' 0.nick"])
      game.game.interpreter.run(dummy, line);
    expect(nick.player.affects.map(({ source }) => source)).toEqual(['sanctuary', 'giant strength']);
  });

  test('every spell says something, whatever it is aimed at', async () => {
    const { game, nick } = await arena(
      { mobs: [DUMMY], objects: [thing('flask', 'drink', { capacity: 5 })] },
      MAGE,
    );
    const item = game.make(1, nick.player);
    for (const name of game.world.rulebook.spells.keys()) {
      const victim = game.spawn(1, nick.player.room);
      restore(nick.player);
      nick.read();
      attempt(nick.player, () => castFreely(nick.player, name, 30, { victim, item }));
      game.game.world.events.deliverPostponed();
      const helped = victim.affects.length > 0 || victim.room !== nick.player.room;
      expect(nick.read() !== '' || helped, name).toBe(true);
    }
  });
});

describe('an affect', () => {
  test('does not stack, is listed, is saved, and wears off', async () => {
    const { game, nick } = await arena({}, MAGE);
    persist(game, nick, 'cast armor', (text) => text.includes('The air stiffens'));
    persist(game, nick, 'cast armour', (text) => text.includes('The air stiffens'));
    expect(nick.player.stat('armor')).toBe(80);
    expect(nick.type('affected')).toContain('armor (armor -20) for 24 hours');

    const later = await game.restart();
    const again = await later.login('Nick');
    expect(again.player.stat('armor')).toBe(80);
    later.pass(ticks(24));
    expect(again.read()).toContain('The air around you softens.');
    expect(again.player.stat('armor')).toBe(100);
  });

  test('of invisibility ends with "visible" or an attack', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] }, MAGE);
    const anna = await game.login('Anna');
    game.spawn(1);
    for (const line of ['visible', 'kill dummy']) {
      persist(game, nick, 'cast invis', () => nick.player.affectedBy('invisible'));
      expect(anna.type('look')).not.toContain('Nick');
      nick.type(line);
      expect(anna.type('look')).toContain('Nick');
    }
  });

  test('of sleep starts no fight, and is broken by a blow', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] }, MAGE);
    const dummy = game.spawn(1);
    castFreely(nick.player, 'sleep', 50, { victim: dummy });
    expect(dummy).toMatchObject({ position: 'sleeping', opponent: undefined });
    nick.type('kill dummy');
    expect(dummy).toMatchObject({ position: 'standing', opponent: nick.player, affects: [] });
  });

  test('of sleep wears off a mob, and invisibility never takes on a stranger', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] }, MAGE);
    const victim = game.spawn(1);
    castFreely(nick.player, 'invis', 50, { victim });
    castFreely(nick.player, 'sleep', 50, { victim });
    expect(victim.affects.map(({ source }) => source)).toEqual(['sleep']);
    game.pass(ticks(5));
    expect(victim.position).toBe('standing');
  });

  test('is resisted more often by the higher in level', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY, { ...DUMMY, level: 30 }] }, MAGE);
    const blinded = (vnum: number) =>
      Array.from({ length: 30 }, () => game.spawn(vnum)).filter((victim) => {
        castFreely(nick.player, 'blindness', 15, { victim });
        return victim.affectedBy('blind');
      }).length;
    expect(blinded(1)).toBeGreaterThan(24);
    expect(blinded(2)).toBeLessThan(6);
  });

  test('of poison comes from bad food, hurts, never kills, and can be cured', async () => {
    const { game, nick } = await arena({
      objects: [thing('toadstool', 'food', { hours: 1, poisoned: true })],
    });
    nick.player.update({ fed: 0 });
    game.make(1, nick.player);
    expect(nick.type('eat toadstool')).toContain('Poison burns');
    game.pass(ticks(1));
    expect(nick.read()).toContain('The poison racks you.');
    game.world.events.on('ticked', ({ player }) => (player.hit = 2));
    game.pass(ticks(1));
    expect(nick.player.profile.deaths).toBe(0);
    castFreely(nick.player, 'cure poison', 1);
    expect(nick.player.affects).toEqual([]);
  });
});

describe('an item casts its spells', () => {
  const objects = [
    thing('potion', 'potion', { spells: ['armor', 'no such spell', 'fly'], spell_level: 10 }),
    thing('pill', 'pill', { spells: ['bless'] }),
    thing('scroll', 'scroll', { spells: ['identify'] }),
    thing('wand', 'wand', { spells: ['magic missile'], charges: 2, wear: ['hold'] }),
    thing('staff', 'staff', { spells: ['magic missile'], charges: 5, wear: ['hold'] }),
    thing('rune', 'scroll', { spells: ['enchant weapon'] }),
  ];
  async function equipped() {
    const setting = await arena({ objects, mobs: [DUMMY] }, { level: 20 });
    const items = objects.map((_object, index) => setting.game.make(index + 1, setting.nick.player));
    return { ...setting, items };
  }

  test('when quaffed or eaten', async () => {
    const { game, nick, items } = await equipped();
    const used: string[] = [];
    game.world.events.on('used', ({ verb }) => used.push(verb));
    nick.type('quaff potion');
    nick.type('eat pill');
    expect(nick.player.affects.map(({ source }) => source)).toEqual(['armor', 'fly', 'bless']);
    expect(items[0]?.gone).toBe(true);
    expect(used).toEqual(['quaff', 'eat']);
  });

  test('when recited, and is kept if there is no target', async () => {
    const { game, nick, items } = await equipped();
    expect(nick.type('recite scroll')).toContain('On what, or whom?');
    expect(items[2]?.gone).toBe(false);
    expect(act(game, nick, 'recite scroll wand')).toMatch(/A wand: wand.*casts magic missile.*charges 2/);
    act(game, nick, 'recite rune falchion');
    const again = await (await game.restart()).login('Nick');
    expect(again.player.stat('damroll')).toBe(2);
  });

  test('when zapped, until it is spent', async () => {
    const { game, nick, items } = await equipped();
    game.spawn(1);
    expect(nick.type('zap dummy')).toContain('You are not holding a wand.');
    nick.type('hold wand');
    expect(act(game, nick, 'zap dummy')).toContain('Your magic missile');
    expect(act(game, nick, 'zap')).toContain('A wand crumbles');
    expect(items[3]?.gone).toBe(true);
  });

  test('when brandished, on every enemy and no bystanding player', async () => {
    const { game, nick } = await equipped();
    const anna = await game.login('Anna');
    const dummies = [game.spawn(1), game.spawn(1)];
    nick.type('hold staff');
    nick.type('brandish');
    expect(dummies.map((dummy) => dummy.opponent)).toEqual([nick.player, nick.player]);
    expect(anna.player.hit).toBe(anna.player.stat('max_hit'));
  });
});

test('travel spells respect room flags, and summon moves only a willing player', async () => {
  const rooms = {
    1: { name: 'Hall', exits: { north: 2 } },
    2: { name: 'Yard', exits: { north: 3, south: 1 } },
    3: { name: 'Vault', flags: ['norecall', 'noastral'], exits: { south: 2 } },
  };
  const { game, nick } = await arena({ rooms }, MAGE);
  const anna = await game.login('Anna');
  const victim = anna.player;
  nick.type('north');
  castFreely(nick.player, 'summon', 50, { victim });
  expect(victim.room.vnum).toBe(1);
  castFreely(nick.player, 'gate', 50, { victim });
  expect(nick.player.room.vnum).toBe(1);
  anna.type('north');
  anna.type('north');
  castFreely(nick.player, 'gate', 50, { victim });
  castFreely(victim, 'word of recall', 50);
  expect([nick.player.room.vnum, victim.room.vnum]).toEqual([1, 3]);
  castFreely(nick.player, 'teleport', 50);
  expect(nick.player.room.vnum).toBe(2);
});

test('a healer sells cures', async () => {
  const { game, nick } = await arena({ mobs: [mob('nun', { flags: ['healer'], level: 20 })] });
  game.spawn(1);
  Object.assign(nick.player, { hit: 1, gold: 60 });
  expect(nick.type('heal')).toMatch(/50 +cure light/);
  expect(nick.type('heal cure light')).toContain('Your wounds close.');
  expect(nick.type('heal light')).toContain('That costs 50');
  expect(nick.player.gold).toBe(10);
});

describe("a game's own data", () => {
  const files = {
    'data/classes.yaml': `witch: { description: Hexes., hit_per_level: 8, mana_per_level: 9, learns: { Hex: 1, head butt: 1 } }`,
    'data/spells.yaml': `hex: { description: A hex., target: enemy, effects: [{ do: lua, call: hex_them }] }`,
    'lua/startup_mud.lua': 'function hex_them(spell) mud.damage(spell.victim, 1000 + spell.level) end',
    'data/skills.yaml': `head butt: { description: Ow., target: enemy, effects: [{ do: damage, dice: 1d1+6, kind: blunt }] }`,
  };

  test('adds a class, a skill and a spell', async () => {
    const { game, nick } = await arena({ files, mobs: [DUMMY] }, { class: 'witch', level: 10 });
    const dummy = game.spawn(1);
    const invoked: unknown[] = [];
    game.world.events.on('performing', ({ name, victim }) => void invoked.push([name, victim]));
    persist(game, nick, 'cast hex dummy', (text) => !text.includes('slips'));
    expect(dummy.hit).toBeLessThanOrEqual(100_000 - 1010);
    expect(invoked[0]).toEqual(['hex', dummy]);
    persist(game, nick, 'headbutt', (text) => /Your head butt .* \(7\)/.test(text));
    expect(nick.type('kick')).toMatch(/^Huh\?/);
  });

  test('may drop what a saved player had', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] }, { ...MAGE, race: 'elf' });
    persist(game, nick, 'cast fly', () => nick.player.affectedBy('flying'));
    nick.player.setProficiency('fly', 95);
    await game.stop();
    for (const folder of ['data', 'lua']) mkdirSync(`${game.folder}/${folder}`, { recursive: true });
    for (const [file, text] of Object.entries({
      ...files,
      'data/races.yaml': 'orc: { description: Green. }',
    }))
      writeFileSync(`${game.folder}/${file}`, text);

    const later = startGame({ folder: game.folder });
    const again = await later.login('Nick');
    later.spawn(1);
    expect(again.type('score')).toContain('elf mage');
    expect(again.type('affected')).toContain('fly');
    expect(again.type('slist')).not.toContain('fly');
    expect(again.type('kill dummy')).toContain('Your thwack');
    expect(again.player.profile.skills.fly).toBe(95);
  });

  test('is checked, line by line', () => {
    const folder = temporaryFolder({
      'areas/none.txt': '',
      'data/classes.yaml':
        'monk:\n  description: Calm.\n  hit_per_level: 9\n  mana_per_level: 1\n  learns:\n    kik: 1\n',
      'data/spells.yaml':
        'zot:\n  description: Zot.\n  target: enemy\n  effects:\n    - { do: damage, dice: lots, kind: fire }\n',
    });
    const { problems } = loadContent(folder, settingsSchema.parse({}));
    expect(problems.filter(({ file }) => file.startsWith('data/'))).toMatchObject([
      { file: 'data/spells.yaml', line: 5, message: expect.stringContaining('should be dice') },
      { file: 'data/classes.yaml', line: 6, message: '"kik" is no skill or spell. Did you mean "kick"?' },
    ]);
  });

  test('is what the spells and special functions of areas are checked against', () => {
    const area = `name: Shop
mobs:
  1: { keywords: imp, short: an imp, special: cast_mag }
objects:
  1: { keywords: vial, short: a vial, type: potion, spells: [Invisibility, sanctury] }
`;
    const { problems } = loadContent(temporaryFolder({ 'areas/shop.yaml': area }), settingsSchema.parse({}));
    expect(problems.map(formatProblem)).toEqual([
      expect.stringMatching(/shop.yaml:5: .*"sanctury" is no spell. Did you mean "sanctuary"/),
      expect.stringMatching(/shop.yaml:3: .*"cast_mag" is no special function. Did you mean "cast_mage"/),
    ]);
  });

  test('as shipped has no faults', () => {
    const { problems, rulebook } = loadContent(
      temporaryFolder({ 'areas/none.txt': '' }),
      settingsSchema.parse({}),
    );
    expect(rulebook.spells.has('fireball')).toBe(true);
    expect(problems.filter(({ file }) => file.startsWith('data/'))).toEqual([]);
  });
});

test('a spell does not find a distant mob that its caster could not see', async () => {
  const { game, nick } = await arena({ mobs: [mob('warden', { flags: ['sentinel', 'mobinvis'] })] }, MAGE);
  game.spawn(1, game.room(2));
  expect(nick.type('cast farsight warden')).toContain('You sense nobody of that name.');
});

test('water conjured into an emptied vessel has none of its old poison', async () => {
  const { game, nick } = await arena({ objects: [thing('flask', 'drink', { capacity: 2, poisoned: true })] });
  const item = game.make(1, nick.player);
  nick.type('empty flask');
  castFreely(nick.player, 'create water', 1, { item });
  expect(nick.type('drink flask')).toBe('You drink water from a flask.\n');
});

// The fixtures were saved by SmaugFUSS and ROM 2.4, and the figures are what those servers showed.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { WEAPON_FLAGS } from '../../../src/content/vocabulary.ts';
import { passwordJudge } from '../../../src/import/game/passwords.ts';
import { withContents } from '../../../src/world/item.ts';
import { ticks } from '../../support/arena.ts';
import { oldGame, returnAs } from '../../support/old-games.ts';

const tree = (items) =>
  items.map((item) => (item.items.length > 0 ? [item.name, tree(item.items)] : item.name));
const named = (player, word) => withContents(player.items).find((item) => item.keywords.includes(word));
const WORN = {
  light: 'a storm lantern',
  finger1: 'the ring of the drowned king',
  body: 'a tarred jerkin',
  wield: 'a notched cutlass',
  hold: 'a driftwood wand',
};
const worn = (player) => Object.fromEntries(player.equipment.map((item) => [item.slot, item.name]));

test('SmaugFUSS: characters, a pet, a corpse, a storeroom, a clan, a board and bans', async () => {
  const old = oldGame('smaugfuss');
  const report = await old.move();
  expect(report).toMatch(/no area has their objects:\n {2}object 10333/);
  expect(report).toMatch(/hosts' names.*\n {2}\*\.example\.net/);
  const stored = readdirSync(join(old.folder, 'players')).map((file) =>
    readFileSync(join(old.folder, 'players', file), 'latin1'),
  );
  expect(stored.join()).toContain('of=sha256');
  expect(stored.join()).not.toContain('71bcb03cf3486361');

  const game = old.start();
  expect((await returnAs(game, 'Brannoc', 'saltmarsh9')).read()).toContain('not right');
  const brannoc = await returnAs(game, 'Brannoc');
  const { player } = brannoc;
  const score = brannoc.type('score');
  expect(score).toContain('Brannoc the Unsinkable\nLevel 25 dwarf warrior, male.');
  expect(score).toMatch(/Hit points 31\/407, .* movement 148\/340/);
  expect(score).toContain('str 18, int 13, wis 15, dex 18, con 16, cha 12, lck 13');
  expect(score).toMatch(/72 practices.*\n.*15897600 experience.*\n.*4910 gold/);
  expect(player.profile).toMatchObject({
    skills: { kick: 73, parry: 41 },
    description: 'Salt has whitened his beard.',
  });
  expect(player.affects.map(({ source, ticks }) => [source, ticks])).toEqual([
    ['armor', 4],
    ['bless', 64],
  ]);
  expect(worn(player)).toEqual(WORN);
  const biscuit = 'a hard biscuit';
  expect(tree(player.inventory)).toEqual([
    ['a canvas satchel', [['a sealskin pouch', ['a green potion']], biscuit, biscuit, biscuit]],
    'a tin flask',
    biscuit,
  ]);
  expect(named(player, 'cutlass').state).toMatchObject({
    enchantment: { hitroll: 4, damroll: 4 },
    own: { damage: '2d12' },
  });
  expect(named(player, 'cutlass').is('anti_good')).toBe(true);
  expect(['wand', 'flask', 'satchel', 'jerkin'].map((word) => named(player, word).state)).toMatchObject([
    { charges: 4 },
    { sips: 9 },
    { lid: 'closed' },
    { wear: 33 },
  ]);
  expect(named(player, 'potion').data.spells).toEqual(['cure light']);
  expect(player.followers.map(({ name }) => name)).toEqual(['a sleek otter']);
  expect(brannoc.type('clan roster')).toMatch(/Brannoc +leader\n +Ysolde +member/);
  expect(brannoc.type('note list quay')).toMatch(/Admin .*\[quay] Ferry times/);
  expect(tree(game.room(40003).items)).toEqual([['a canvas satchel', ['a coral ring']]]);

  const ysolde = await returnAs(game, 'Ysolde');
  ysolde.type('get all corpse');
  expect(tree(ysolde.player.items)).toEqual(expect.arrayContaining(['a sealskin pouch', 'a tin flask']));
  await ysolde.answer('quit');
  expect((await returnAs(game, 'Ysolde', undefined, '203.0.113.9')).read()).toContain(
    'until 2030-02-01 00:00 UTC: Spam.',
  );
  game.skip(40 * 24 * 3600 * 1000);
  expect((await returnAs(game, 'Ysolde', undefined, '203.0.113.9')).closed).toBe(false);
});

test('ROM: a character with a pet and an alias, notes, and ranks that keep a hero mortal', async () => {
  const old = oldGame('rom');
  const like = (name, level) =>
    old
      .read('player/Corwen')
      .replace('Corwen', name)
      .replace('Wear 17', 'Wear 18')
      .replace('Levl 12', `Levl ${level}`)
      .replace(/Pass \S+/, 'Pass seaweed~');
  old.write('player/Hero.gz', gzipSync(like('Hero', 51)).toString('latin1'));
  old.write('player/Imp', like('Imp', 60));
  expect(await old.move()).toMatch(/Hero, who was of level 51[^]*Imp 65/);

  const game = old.start();
  const corwen = await returnAs(game, 'Corwen');
  const { player } = corwen;
  const score = corwen.type('score');
  expect(score).toContain('Corwen the Unsinkable\nLevel 12 dwarf warrior, male.');
  expect(score).toContain('Hit points 156/161, mana 122/122, movement 166/166.');
  expect(score).toContain('str 19, int 12, wis 14, dex 10, con 15');
  expect(score).toMatch(/16800 experience.*\n.*4944 gold/);
  expect(player.profile.experienceBase).toBe(1400);
  expect([player.stat('hitroll'), player.stat('damroll'), player.stat('saves')]).toEqual([7, 2, -5]);
  expect(worn(player)).toEqual(WORN);
  expect(player.followers.map(({ keywords }) => keywords)).toEqual(['otter pip']);
  expect(player.inventory.map(({ name }) => name)).toEqual(['a tin flask', 'a canvas satchel']);
  corwen.type('open satchel');
  expect(corwen.type('gs')).toContain('sealskin pouch');
  expect(corwen.type('note list')).toMatch(/Your tab[^]*Ferry times/);

  const [hero, imp] = [await returnAs(game, 'Hero', 'seaweed'), await returnAs(game, 'Imp', 'seaweed')];
  expect([hero.player.trust, imp.player.level, imp.player.trust]).toEqual([50, 60, 65]);
  expect(hero.type('equipment')).toMatch(/afloat +a driftwood wand/);
  expect(imp.type('note list')).toMatch(/^1\..*Ferry times\n$/);
  expect(imp.type('ban')).toContain('203.0.113.0/24');
  imp.type('ban 192.0.2*');
  await corwen.answer('quit');
  expect((await returnAs(game, 'Corwen', undefined, '192.0.25.1')).read()).toContain('banned');
  // DES looked at eight characters, and the new hash at all.
  expect((await returnAs(game, 'Corwen', 'Lighthou')).read()).toContain('not right');
  expect((await returnAs(game, 'Corwen', undefined, '198.51.100.7')).closed).toBe(false);
});

test("a ROM item keeps its weapon flags, resistances and timer, and a fork's is read by the fork's numbers", async () => {
  const old = oldGame('rom');
  const venom = "Affc 'envenom' 5 10 3 0 0 128";
  old.edit('player/Corwen', 'Wear 16\n', `$&Val  1 2 6 3 137\n${venom}\nAffc 'reserved' 3 10 -1 0 0 128\n`);
  old.edit('player/Corwen', 'Vnum 30002\n', '$&Time 2\n');
  // The lantern is in a slot, and the ring has a flag and a modifier, that stock ROM has no number for.
  old.edit('player/Corwen', 'Wear 0\n', 'Wear 25\n');
  old.edit('player/Corwen', 'Wear 1\n', `$&ExtF ${2 ** 29}\nAffc 'reserved' 0 10 -1 3 40 0\n`);
  const fork = 'from: rom\nwear_slots: { 25: light }\nobject_flags: { 29: hum }\napplies: { 40: lck }\n';
  writeFileSync(join(old.folder, 'fork.yaml'), fork);
  appendFileSync(join(old.folder, 'moonkeep.yaml'), 'areas: { fork: fork.yaml }\n');
  await old.move();

  const game = old.start();
  const corwen = await returnAs(game, 'Corwen');
  const { player } = corwen;
  const [cutlass, ring] = [named(player, 'cutlass'), named(player, 'drowned')];
  expect(WEAPON_FLAGS.filter((flag) => cutlass.is(flag))).toEqual(['flaming', 'sharp']);
  expect(cutlass.data.resistant).toEqual(['fire']);
  expect(worn(player)).toEqual(WORN);
  expect([ring.is('hum'), ring.state.enchantment]).toEqual([true, { lck: 3 }]);
  expect(named(player, 'satchel').state.timer).toBe(2);
  game.pass(ticks(2));
  expect(corwen.read()).toContain('A canvas satchel crumbles away.');
  expect(player.inventory.map(({ name }) => name)).toContain('a sealskin pouch');
});

test("a SMAUG item keeps its resistances, and a new character's unsettled mind costs a point of hitroll", async () => {
  const old = oldGame('smaugfuss');
  old.edit('player/b/Brannoc', 'Affect       -1 -1 3 19 0\n', '$&Affect -1 -1 3 27 0\nTimer 9\n');
  old.edit('player/y/Ysolde', /Mentalstate.*\n/, '');
  await old.move();
  const game = old.start();
  const ring = named((await returnAs(game, 'Brannoc')).player, 'drowned');
  expect([ring.data.resistant, ring.state.timer]).toEqual([['fire', 'cold'], 9]);
  const { player } = await returnAs(game, 'Ysolde');
  expect(player.stat('hitroll')).toBe(-1);
  game.pass(ticks(1));
  expect(player.stat('hitroll')).toBe(0);
});

test("a damaged file fails alone, a clash is told, and a fork's text is not read as keys", async () => {
  const old = oldGame('smaugfuss');
  const like = (name) => old.read('player/b/Brannoc').replace('Brannoc', name);
  old.write('player/b/Bcut', like('Bcut').slice(0, 1500));
  old.write('player/b/Bword', like('Bword').replace(/Gold +4910/, 'Gold lots'));
  old.write('player/b/Bmany', like('Bmany').replace(/Count +3/, 'Count 2000000000'));
  old.write('player/b/Bjunk', '\0\x01\xff');
  old.write('player/b/Bcopy', like('Brannoc'));
  old.write(
    'player/b/Bfork',
    like('Bfork')
      .replace('Sex ', 'Helled 1798921133 Admin~\nHistory I rose.\nTrust 65\n~\nSex ')
      .replaceAll('\n', '\r\n'),
  );
  mkdirSync(join(old.folder, 'areas'));
  writeFileSync(join(old.folder, 'areas/zoo.yaml'), 'name: Zoo\nrooms: { 40001: { name: Gate } }\n');
  const report = await old.move();
  expect(report).toMatch(/zoo.yaml:2: room 40001 is already defined/);
  expect(report).toContain('3 characters');
  expect(report).not.toContain('Staff');
  expect(report).toMatch(/in hell.*\n {2}Bfork/);
  expect(report).toContain('player/b/Bcopy, which holds Brannoc');
  for (const fault of [
    /Bcut:\d+: .*cut short/,
    /Bword:15: a number/,
    /Bmany:\d+: .*100000/,
    /Bjunk:1: .*not a player/,
  ])
    expect(report).toMatch(fault);
});

test.each([
  ['Coo1VdLpqo1fQ', [], 'des-Co'],
  ['Xyo1VdLpqo1fQ', ['seaweed'], 'des-Xy'],
  ['thirteenlongs', ['seaweed', 'limpet'], 'plain'],
  ['AB'.repeat(32), [], 'sha256'],
  ['$6$salt$0123456789abcdefghijklmn', [], undefined],
  ['', [], undefined],
])('%j beside %j is stored as %s', (password, others, scheme) => {
  const players = [password, ...others].map((one) => ({ name: 'Corwen', password: one }));
  expect(passwordJudge(players)('Corwen', password)?.scheme).toBe(scheme);
});

test("a ROM game's own class and race are known by its source, and the report precedes the hashing", async () => {
  const row = (name) => `{ "${name}", "", STAT_DEX, 1, {1}, 75, 20, 6, 6, 8, TRUE }`;
  const old = oldGame('rom', {
    'src/const.c': `class_table[] = { ${['a', 'b', 'c', 'd', 'tinker'].map(row).join()} };
      pc_race_table[] = { { "dwarf", "", 0, {1, 1, 1, 1, 300}, {""}, {13}, {18}, SIZE_LARGE } };
      skill_table[] = { { "kick", {1, 1, 1, 1, 1}, {1}, spell_null, 0, POS_FIGHTING, 0, 0, 0, 12 } };`,
  });
  old.edit('player/Corwen', 'Cla  3', 'Cla  4');
  let early;
  await old.move({ beforeHashing: (report) => (early = report.text()) });
  expect(early).toMatch(/^(?![^]*Passwords)[^]*1 character/);
  const { player } = await returnAs(old.start(), 'Corwen');
  expect(player.profile).toMatchObject({ class: 'tinker', experienceBase: 4200 });
  expect(player.world.rulebook.races.get('dwarf')!.large).toBe(true);
});

import { expect, test } from 'vitest';
import { setSlot } from '../../src/world/placement.ts';
import { act, arena, DUMMY, mob, persist, thing } from '../support/arena.ts';

const WARRIOR = { level: 30 };
const THIEF = { class: 'thief', level: 30 };

test.each(['warrior', 'mage', 'cleric', 'thief'])('a new %s is armed, clothed and lit', async (calling) => {
  const { nick } = await arena({ rooms: { 1: { name: 'Cellar', flags: ['dark'] } } }, { class: calling });
  expect(nick.player.items.map((item) => item.slot)).toEqual(['wield', 'body', 'light']);
  expect(nick.type('look')).toContain('Cellar');
});

test('practising and training need a trainer, and spend practices', async () => {
  const { game, nick } = await arena(
    { mobs: [mob('tutor', { flags: ['practice', 'sentinel'] })] },
    { level: 2 },
  );
  expect(nick.type('practice kick')).toContain('no trainer here');
  game.spawn(1);
  expect(nick.type('practice kick')).toContain('75%');
  expect(nick.type('prac ki')).toContain('90%');
  expect(nick.type('practice kick')).toContain('Only use');
  expect(nick.type('practice bash')).toContain('at level 4');
  expect(nick.type('train strength')).toContain('rises to 17');
  expect(nick.type('train con')).toContain('That takes 5 practices, and you have 1.');
  expect(nick.type('practice')).toMatch(/kick +90%[^]*You have 1 practice /);
  expect(nick.type('slist')).toMatch(/22 +third attack\n/);
});

test('skills are abbreviated before socials', async () => {
  const { nick } = await arena({}, THIEF);
  expect(nick.type('ba')).toBe('Against whom?\n');
  expect(nick.type('bas')).toBe('You know nothing of bash.\n');
});

test('kick holds the next command back', async () => {
  const { game, nick } = await arena({ mobs: [DUMMY] }, WARRIOR);
  game.spawn(1);
  expect(nick.type('kick dummy')).toContain('Your kick');
  expect(nick.type('report')).toBe('');
  game.pass(12);
  expect(nick.read()).toContain('You report');
});

test('bash costs its victim a round, and disarm its weapon', async () => {
  const { game, nick } = await arena({ mobs: [DUMMY], objects: [thing('club', 'weapon')] }, WARRIOR);
  const dummy = game.spawn(1);
  expect(nick.type('disarm dummy')).toContain('holds no weapon');
  const club = game.make(1, dummy);
  setSlot(club, 'wield');
  expect(persist(game, nick, 'bash dummy', (text) => text.includes('off its feet'))).toContain('scrambles');
  persist(game, nick, 'disarm', () => !club.slot);
  expect(club.holder).toBe(dummy);
});

test('backstab opens a fight with a great blow', async () => {
  const { game, nick } = await arena({ mobs: [DUMMY] }, THIEF);
  const dummy = game.spawn(1);
  nick.player.setProficiency('backstab', 100);
  nick.type('bs dummy');
  expect(dummy.stat('max_hit') - dummy.hit).toBeGreaterThan(70);
  nick.player.busyUntil = 0;
  expect(nick.type('backstab dummy')).toContain('Not in the middle of a fight');
});

test("rescue takes over a friend's attacker", async () => {
  const { game, nick } = await arena({ mobs: [DUMMY] }, WARRIOR);
  const anna = await game.login('Anna');
  const dummy = game.spawn(1);
  expect(nick.type('rescue anna')).toContain('Nobody is attacking Anna.');
  anna.type('kill dummy');
  persist(game, nick, 'rescue anna', () => dummy.opponent === nick.player);
  expect(anna.read()).toContain('Nick steps in front of you.');
});

test('hide lasts until a move, which sneak keeps quiet', async () => {
  const { game, nick } = await arena({}, THIEF);
  const anna = await game.login('Anna');
  persist(game, nick, 'sneak', () => nick.player.affectedBy('sneak'));
  persist(game, nick, 'hide', () => nick.player.affectedBy('hide'));
  expect(anna.type('look')).not.toContain('Nick');
  nick.type('north');
  nick.type('south');
  expect(anna.read()).toBe('');
  expect(anna.type('look')).toContain('Nick is here.');
});

test('pick opens a lock unless it is pickproof, and search finds what is hidden', async () => {
  const exits = {
    north: { to: 2, door: 'locked' },
    east: { to: 2, door: 'locked', flags: ['pickproof'] },
    down: { to: 2, flags: ['hidden'] },
  };
  const rooms = { 1: { name: 'Hall', exits }, 2: { name: 'Yard' } };
  const { game, nick } = await arena(
    { rooms, objects: [thing('gem', 'treasure', { flags: ['hidden'] })] },
    THIEF,
  );
  game.make(1);
  persist(game, nick, 'pick north', () => game.room(1).exit('north')?.state === 'closed');
  expect(nick.type('pick east')).toContain('No pick will open');
  persist(game, nick, 'search', (text) => text.includes('You discover a way leading down!'));
  persist(game, nick, 'search', (text) => text.includes('You discover a gem!'));
  expect(nick.type('get gem')).toContain('You get a gem.');
});

test('steal takes from mobs, at a risk, and never from players', async () => {
  const mobs = [{ ...DUMMY, gold: 1000 }, mob('sage', { level: 70, gold: 10, damage: '1d1' })];
  const { game, nick } = await arena({ mobs, objects: [thing('gem', 'treasure')] }, THIEF);
  const anna = await game.login('Anna');
  anna.player.gold = 10;
  const dummy = game.spawn(1);
  const gem = game.make(1, dummy);
  act(game, nick, 'steal gold from dummy');
  act(game, nick, 'steal gem dummy');
  expect(nick.player.gold).toBeGreaterThan(0);
  expect(nick.player.gold + dummy.gold).toBe(1000);
  expect(gem.holder).toBe(nick.player);
  expect(nick.type('steal gold anna')).toContain('You may not');
  const sage = game.spawn(2);
  expect(nick.type('steal gold sage')).toContain('catches your hand');
  expect(sage.opponent).toBe(nick.player);
});

test('scan and track find someone in another room', async () => {
  const { game, nick } = await arena({ mobs: [DUMMY] }, THIEF);
  game.spawn(1, game.room(2));
  expect(act(game, nick, 'scan')).toBe('Just to the north: a dummy\n');
  persist(game, nick, 'track dummy', (text) => text.includes('The trail leads north.'));
  persist(game, nick, 'track ghost', (text) => text.includes('no trail'));
});

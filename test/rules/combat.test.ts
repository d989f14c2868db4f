import { describe, expect, test } from 'vitest';
import { hurt, inflict } from '../../src/rules/combat/attack.ts';
import { MOONKEEP } from '../../src/rules/families/moonkeep.ts';
import { experienceForLevel, gainExperience, setLevel } from '../../src/rules/experience.ts';
import { addAffect } from '../../src/rules/magic/affects.ts';
import { act, arena, DUMMY, mob, persist, rounds, thing, ticks } from '../support/arena.ts';

describe('a fight', () => {
  test('goes on in rounds to a death, a corpse and experience', async () => {
    const { game, nick } = await arena({
      mobs: [mob('rat', { hit: '1d1+29', damage: '1d1', attack: 'bite', gold: 7 })],
      objects: [thing('tail', 'trash')],
    });
    const rat = game.spawn(1);
    game.make(1, rat);
    nick.type('kill rat');
    expect(nick.player.opponent).toBe(rat);
    game.passUntil(() => rat.gone);

    const text = nick.read();
    expect(text).toMatch(/Your slash \w+ a rat \(\d+\)\./);
    expect(text).toMatch(/A rat's bite/);
    expect(text).toContain('A rat is dead!\nYou gain 25 experience.');
    expect(nick.player).toMatchObject({ gold: 7, opponent: undefined });
    expect(nick.type('get all corpse')).toContain('You get a tail');
    game.pass(ticks(5));
    expect(game.room(1).items).toEqual([]);
  });

  test("leaves a dead player's belongings in a corpse that does not rot", async () => {
    const { game, nick } = await arena({ mobs: [mob('troll', { level: 40 })] }, { level: 6 });
    const belongings = [...nick.player.items];
    gainExperience(nick.player, 50);
    nick.type('north');
    game.spawn(1, game.room(2));
    nick.type('kill troll');
    game.passUntil(() => nick.player.profile.deaths === 1);
    expect(nick.read()).toContain('You lose 50 experience.');
    expect(nick.player).toMatchObject({ room: game.room(1), level: 6, items: [] });
    game.pass(ticks(6));
    expect(game.room(2).items[0]?.items).toEqual(belongings);
  });

  test('can be fled, and the mob remembers', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY] });
    const dummy = game.spawn(1);
    nick.type('kill dummy');
    game.passUntil(() => dummy.hit < 100000);
    persist(game, nick, 'flee', (text) => text.includes('You flee north.'));
    expect([nick.player.opponent, dummy.opponent]).toEqual([undefined, undefined]);
    nick.type('south');
    game.passUntil(() => dummy.opponent, 20);
    expect(nick.read()).toContain('A dummy has not forgotten you!');
  });

  test.each(['peace', 'lua mud.stop_fighting()'])('stays over after `%s`', async (line) => {
    const { game, nick } = await arena({ mobs: [DUMMY] });
    const dummy = game.spawn(1);
    nick.type('kill dummy');
    game.passUntil(() => dummy.hit < 100000);
    nick.player.update({ trust: 60 });
    act(game, nick, line);
    nick.player.update({ trust: 0 });
    game.pass(ticks(1));
    expect([nick.player.opponent, dummy.opponent]).toEqual([undefined, undefined]);
  });

  test('is fled by a wimpy player, and by a wimpy mob', async () => {
    const { game, nick } = await arena(
      { mobs: [DUMMY, mob('hare', { hit: '1d1+299', damage: '1d1', flags: ['sentinel', 'wimpy'] })] },
      { level: 5 },
    );
    const hare = game.spawn(2);
    nick.type('kill hare');
    game.passUntil(() => hare.room === game.room(2));
    expect(nick.read()).toContain('A hare flees head over heels!');

    game.spawn(1);
    expect(nick.type('wimpy 9999')).toContain('from 0 to');
    nick.type('wimpy 30');
    nick.type('kill dummy');
    game.passUntil(() => nick.player.room === game.room(2));
    expect(nick.player.hit).toBeGreaterThan(20);
    expect(nick.player.hit).toBeLessThanOrEqual(30);
  });

  test('draws in mobs of the same kind, unless they are flagged noassist', async () => {
    const loner = { ...DUMMY, keywords: 'loner', flags: ['sentinel', 'noassist'] };
    const { game, nick } = await arena({ mobs: [DUMMY, loner] }, { level: 20 });
    const loners = [game.spawn(2), game.spawn(2)];
    const dummies = [game.spawn(1, game.room(2)), game.spawn(1, game.room(2))];
    nick.type('kill loner');
    game.pass(rounds(30));
    expect(loners.filter((one) => one.opponent)).toHaveLength(1);
    persist(game, nick, 'flee', () => !nick.player.opponent);
    nick.type('kill dummy');
    game.pass(rounds(30));
    expect(dummies.filter((one) => one.opponent)).toHaveLength(2);
  });

  test('shows extra attacks, dodges and parries once they are learnt', async () => {
    const { game, nick } = await arena({ mobs: [{ ...DUMMY, level: 20 }] }, { level: 25 });
    game.spawn(1);
    nick.type('kill dummy');
    game.pass(rounds(100));
    const text = nick.read();
    expect(text.match(/^Your slash/gm)?.length).toBeGreaterThan(150);
    expect(text).toContain("You dodge a dummy's blow.");
    expect(text).toContain("You parry a dummy's blow.");
  });

  test('wears armour down until it breaks, and keeps the pieces', async () => {
    const { game, nick } = await arena(
      { mobs: [{ ...DUMMY, level: 40 }], objects: [thing('mail', 'armor', { wear: ['body'], armor: 10 })] },
      { level: 50 },
    );
    const mail = game.make(1, nick.player);
    const before = MOONKEEP.armorClass(nick.player);
    nick.type('wear mail');
    expect(MOONKEEP.armorClass(nick.player)).toBe(before - 3 * (10 - 4));
    mail.state.wear = 95;
    game.spawn(1);
    nick.type('kill dummy');
    game.passUntil(() => !mail.slot);
    expect(nick.read()).toContain('A mail breaks!');
    expect(mail.holder).toBe(nick.player);
  });
});

test('harm is changed by immunity, resistance, susceptibility and sanctuary', async () => {
  const golem = { ...DUMMY, immune: ['fire'], resistant: ['slash'], susceptible: ['cold'] };
  const { game, nick } = await arena({ mobs: [golem] });
  const victim = game.spawn(1);
  const harm = (kind) => inflict(nick.player, victim, { amount: 100, noun: 'test', kinds: [kind] });
  expect(['fire', 'slash', 'cold', 'blunt'].map(harm)).toEqual([0, 60, 150, 100]);
  addAffect(victim, { source: 'sanctuary', level: 1, ticks: 1, affects: ['sanctuary'] });
  expect(harm('blunt')).toBe(50);
});

describe('nobody is attacked', () => {
  test('in a safe room, or behind a counter', async () => {
    const rooms = { 1: { name: 'Shop', exits: { north: 2 } }, 2: { name: 'Temple', flags: ['safe'] } };
    const { game, nick } = await arena({ rooms, mobs: [DUMMY, mob('grocer', { shop: {} })] });
    game.spawn(2);
    game.spawn(1, game.room(2));
    expect(nick.type('kill grocer')).toContain('will not be drawn into a fight');
    nick.type('north');
    expect(nick.type('kill dummy')).toContain('No fighting');
    expect(nick.type('kick dummy')).toContain('No fighting');
  });

  test('by another player, unless both have chosen it', async () => {
    const { game, nick } = await arena({}, { class: 'mage', level: 20 });
    const anna = await game.login('Anna', { level: 20 });
    nick.player.update({ pvp: true });
    for (const line of ['kill anna', 'murder anna', "cast 'magic missile' anna", 'cast sleep anna'])
      expect(nick.type(line)).toContain('You may not attack another player');
    anna.player.update({ pvp: true });
    expect(nick.type('kill anna')).toContain('"murder"');
    nick.type('murder anna');
    expect(anna.player.opponent).toBe(nick.player);
  });
});

describe('levels', () => {
  test('come with experience, bring skills, and stop at 50', async () => {
    const { nick } = await arena({});
    gainExperience(nick.player, experienceForLevel(nick.player, 4));
    expect(nick.read()).toMatch(/You rise to level 4!\n.*13 hit points.*\nYou can now use: bash\./);
    gainExperience(nick.player, 1e9);
    expect(nick.player.level).toBe(50);
  });

  test('that are taken away stay away', async () => {
    const { nick } = await arena({});
    const { player } = nick;
    const base = { ...player.base };
    gainExperience(player, experienceForLevel(player, 10));
    setLevel(player, 1);
    gainExperience(player, 1);
    expect(player).toMatchObject({ level: 1, base });
  });

  test('are compared by consider', async () => {
    const { game, nick } = await arena({ mobs: [mob('rat'), mob('troll', { level: 30 })] });
    game.spawn(1);
    game.spawn(2);
    expect(nick.type('consider rat')).toBe('A rat would be a fair fight.\n');
    expect(nick.type('consider troll')).toBe('A troll would kill you in moments.\n');
  });
});

test('wounds heal, faster in sleep, for mobs too', async () => {
  const { game, nick } = await arena({ mobs: [mob('troll', { level: 30 })] }, { level: 30 });
  const troll = game.spawn(1);
  hurt(troll, 100);
  const recovery = (line: string) => {
    act(game, nick, line);
    nick.player.hit = 1;
    game.pass(ticks(0.5));
    return nick.player.hit;
  };
  expect(recovery('sleep')).toBeGreaterThan(2 * recovery('wake'));
  expect(troll.hit).toBe(troll.stat('max_hit'));
});

describe('special functions', () => {
  test.each([
    ['cast_mage', /A dummy casts /],
    ['cast_cleric', /A dummy casts /],
    ['cast_undead', /A dummy casts /],
    ['breath_fire', /A dummy's fire breath \w+/],
    ['breath_gas', /A dummy's gas breath \w+/],
    ['poison', /sinks its fangs into you/],
  ])('%s acts in a fight', async (special, sign) => {
    const { game, nick } = await arena({ mobs: [{ ...DUMMY, level: 10, special }] }, { level: 50 });
    game.spawn(1);
    nick.type('kill dummy');
    game.pass(rounds(25));
    expect(nick.read()).toMatch(sign);
  });

  test('an adept aids a novice, a thief robs one, and a janitor tidies', async () => {
    const { game, nick } = await arena({
      mobs: ['cast_adept', 'thief', 'janitor'].map((special) => mob(special, { special, level: 20 })),
      objects: [thing('rag', 'trash')],
    });
    const [, thief, janitor] = [1, 2, 3].map((vnum) => game.spawn(vnum));
    const rag = game.make(1);
    nick.player.gold = 100;
    game.passUntil(() => thief!.gold > 0 && nick.player.affects.length === 2 && rag.holder === janitor);
    expect(thief!.gold + nick.player.gold).toBe(100);
  });

  test("fido eats a mob's corpse but never a player's", async () => {
    const { game, nick } = await arena({ mobs: [mob('dog', { special: 'fido' }), mob('rat')] });
    game.spawn(1);
    hurt(nick.player, 1000);
    hurt(game.spawn(2), 1000);
    game.pass(ticks(1));
    expect(game.room(1).items.map((item) => item.name)).toEqual(['the corpse of Nick']);
  });

  test('a guard turns on an evil attacker', async () => {
    const { game, nick } = await arena({ mobs: [DUMMY, mob('guard', { special: 'guard' })] }, { level: 20 });
    game.spawn(1);
    const guard = game.spawn(2);
    nick.type('kill dummy');
    game.pass(rounds(5));
    expect(guard.opponent).toBeUndefined();
    nick.player.alignment = -800;
    game.pass(rounds(3));
    expect(guard.opponent).toBe(nick.player);
  });
});

import { describe, expect, test } from 'vitest';
import { hurt } from '../../src/rules/combat/attack.ts';
import { groupOf } from '../../src/rules/groups/membership.ts';
import { makePet } from '../../src/rules/groups/pets.ts';
import { castFreely } from '../../src/rules/magic/casting.ts';
import { act, arena, DUMMY, mob, rounds, thing, ticks } from '../support/arena.ts';

describe('a group', () => {
  async function party(mobs: object[] = []) {
    const { game, nick } = await arena({ mobs }, { level: 6 });
    const anna = await game.login('Anna', { level: 4 });
    anna.type('follow nick');
    nick.type('group anna');
    return { game, nick, anna };
  }

  test('walks, talks and splits gold together', async () => {
    const { nick, anna } = await party();
    nick.type('north');
    expect(anna.player.room.vnum).toBe(2);
    nick.type(';hello $n');
    expect(anna.read()).toContain("Nick tells the group 'hello $n'");
    nick.player.gold = 11;
    expect(nick.type('split 12')).toContain('You have only 11');
    nick.type('split 11');
    expect([nick.player.gold, anna.player.gold]).toEqual([6, 5]);
    expect(anna.type('group')).toMatch(/Nick leads[^]*\[ 4\] Anna/);
    expect(nick.type('follow anna')).toContain('circles');
  });

  test('fights together, and shares experience by level and gold evenly', async () => {
    const { game, nick, anna } = await party([mob('wolf', { level: 6, gold: 20 })]);
    const wolf = game.spawn(1);
    nick.type('kill wolf');
    game.pass(rounds(1));
    expect(anna.player.opponent).toBe(wolf);
    game.passUntil(() => wolf.gone);
    expect(nick.read()).toContain('You gain 75 experience.');
    expect(anna.read()).toContain('You gain 50 experience.');
    expect([nick.player.gold, anna.player.gold]).toEqual([10, 10]);
  });

  test('takes only followers, and ends when its leader quits', async () => {
    const { game, nick, anna } = await party();
    const left: string[] = [];
    game.world.events.on('left_group', ({ character }) => left.push(character.name));
    await game.login('Bert');
    expect(nick.type('group bert')).toContain('Bert must follow you first.');
    expect(nick.type('order anna north')).toContain('Only a pet');
    await nick.answer('quit');
    game.pass(1);
    expect(left).toEqual(['Anna']);
    expect(anna.player.master).toBeUndefined();
    expect(groupOf(anna.player)).toEqual([anna.player]);
  });
});

describe('a pet', () => {
  async function owner() {
    const { game, nick } = await arena({
      mobs: [mob('hound', { gold: 5 }), DUMMY],
      objects: [thing('bone', 'trash')],
    });
    const hound = game.spawn(1);
    makePet(hound, nick.player);
    return { game, nick, hound };
  }

  test('obeys and assists, but lends no spells and harms no player', async () => {
    const { game, nick, hound } = await owner();
    const anna = await game.login('Anna');
    expect(act(game, nick, 'order hound say woof')).toContain("A hound says 'woof'");
    expect(act(game, nick, 'order hound cast sanctuary nick')).toContain('A hound cannot do that.');
    expect(act(game, nick, 'order hound sneak')).toContain('A hound cannot do that.');
    expect(act(game, nick, 'order all kill anna')).toContain('A hound cannot do that.');
    expect(anna.type('kill hound')).toContain('You may not attack');
    const dummy = game.spawn(2);
    nick.type('kill dummy');
    game.pass(rounds(1));
    expect(hound.opponent).toBe(dummy);
  });

  test('comes back with its owner, who is handed what it carried', async () => {
    const { game, hound } = await owner();
    game.make(1, hound);
    const { player } = await (await game.restart()).login('Nick');
    expect(player.followers).toMatchObject([{ name: 'a hound', gold: 0 }]);
    expect(player.inventory.map((item) => item.name)).toEqual(['a bone']);
  });

  test.each(['dismissed', 'killed'])('that is %s stays gone', async (fate) => {
    const { game, nick, hound } = await owner();
    if (fate === 'killed') hurt(hound, 1000);
    else nick.type('dismiss hound');
    expect(hound.gone).toBe(true);
    expect((await (await game.restart()).login('Nick')).player.followers).toEqual([]);
  });
});

test('a charmed mob obeys until the charm wears off', async () => {
  const { game, nick } = await arena({ mobs: [DUMMY] }, { class: 'mage', level: 30 });
  const victim = game.spawn(1);
  castFreely(nick.player, 'charm person', 30, { victim });
  expect(victim).toMatchObject({ master: nick.player, opponent: undefined });
  expect(act(game, nick, 'order dummy say yes')).toContain('A dummy says');
  game.pass(ticks(12));
  expect(victim.master).toBeUndefined();
});

test("a name picks a foe that no stranger is fighting, and a number or a group picks the stranger's", async () => {
  const { game, nick } = await arena({ mobs: [{ ...DUMMY, flags: ['sentinel', 'noassist'] }] });
  const [taken, free] = [game.spawn(1), game.spawn(1)];
  const [ann, bob, cid] = [await game.login('Ann'), await game.login('Bob'), await game.login('Cid')];
  cid.type('follow nick');
  nick.type('group cid');
  nick.type('kill dummy');
  ann.type('kill dummy');
  bob.type('kill 1.dummy');
  cid.type('kill dummy');
  expect([ann, bob, cid].map(({ player }) => player.opponent?.id)).toEqual([free.id, taken.id, taken.id]);
});

test("a pet's own pet harms no player", async () => {
  const rooms = { 1: { name: 'Pets', flags: ['petshop'] }, 2: { name: 'Pen' } };
  const { game, nick } = await arena({ mobs: [mob('hound')], rooms });
  const anna = await game.login('Anna');
  const hound = game.spawn(1);
  game.spawn(1, game.room(2));
  makePet(hound, nick.player);
  hound.gold = 100;
  act(game, nick, 'order hound buy hound');
  expect(hound.followers).toHaveLength(1);
  act(game, nick, 'order hound order all kill anna');
  expect(anna.player.opponent).toBeUndefined();
});

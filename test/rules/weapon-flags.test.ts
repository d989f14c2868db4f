import { expect, test } from 'vitest';
import { inflict, strike } from '../../src/rules/combat/attack.ts';
import { blowRoll } from '../../src/rules/combat/prowess.ts';
import { spawnMob } from '../../src/rules/mobs.ts';
import { arena, DUMMY, thing } from '../support/arena.ts';

const weapon = (name: string, flags: string[]) =>
  thing(name, 'weapon', { wear: ['wield'], damage: '1d1+9', attack: 'slash', flags });

async function armed(objects: object[], mobs = [DUMMY]) {
  const { game, nick } = await arena({ mobs, objects }, { level: 40 });
  const { player } = nick;
  for (const index of objects.keys()) game.make(index + 1, player).change({ level: 40 });
  const dummy = spawnMob(game.world, game.world.mobPrototypes.get(1)!, player.room, 'staff');
  return { game, nick, player, dummy };
}

test('a weapon burns, freezes, shocks, drains and poisons, as far as its victim is not immune', async () => {
  const brand = weapon('brand', ['flaming', 'frost', 'shocking', 'vampiric', 'venomous']);
  const { game, nick, player, dummy } = await armed([brand], [{ ...DUMMY, immune: ['cold'] }]);
  nick.type('wield brand');
  const kinds = new Set();
  game.world.events.on('harming', ({ kind, amount }) => void (amount > 0 && kinds.add(kind)));
  Object.assign(player, { hit: 1, alignment: 0 });
  for (let blow = 0; blow < 30; blow++) strike(player, dummy);
  expect(kinds).toEqual(new Set(['slash', 'fire', 'electricity', 'drain']));
  expect([dummy.affectedBy('poison'), player.hit > 1, player.alignment < 0]).toEqual([true, true, true]);
});

test('a sharp weapon bites twice as deep about one time in eight', async () => {
  const { nick, player } = await armed([weapon('razor', ['sharp'])]);
  nick.type('wield razor');
  const deep = Array.from({ length: 2000 }, () => blowRoll(player)).filter((roll) => roll >= 20);
  expect(deep.length / 2000).toBeCloseTo(0.12, 1);
});

test('a two-handed weapon and a shield bar each other, unless the race is large', async () => {
  const shield = thing('buckler', 'armor', { wear: ['shield'] });
  const { game, nick, player } = await armed([weapon('maul', ['two_handed']), shield]);
  nick.type('wear buckler');
  expect(nick.type('wield maul')).toContain('takes both hands');
  nick.type('remove buckler');
  nick.type('wield maul');
  expect(nick.type('wear buckler')).toContain('You need both hands for a maul.');
  const { rulebook } = game.world;
  const { race } = player.profile;
  const races = new Map([[race, { ...rulebook.races.get(race), large: true }]]);
  Object.assign(game.world, { rulebook: { ...rulebook, races } });
  expect(nick.type('wear buckler')).toContain('as a shield');
});

test('a thing gives its resistances only while it is worn', async () => {
  const { nick, player, dummy } = await armed([
    thing('ring', 'treasure', { wear: ['finger'], immune: ['fire'] }),
  ]);
  const burn = () => inflict(dummy, player, { amount: 5, noun: 'flame', kinds: ['fire'] });
  expect(burn()).toBe(5);
  nick.type('wear ring');
  expect(burn()).toBe(0);
});

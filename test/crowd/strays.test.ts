import { describe, expect, test } from 'vitest';
import { makePet } from '../../src/rules/groups/pets.ts';
import { PULSES } from '../../src/world/clock.ts';
import { mob, persist, ticks } from '../support/arena.ts';
import { startGame } from '../support/game.ts';

const [SQUARE, LANE, DEN] = [1, 2, 3];
const rooms = {
  [SQUARE]: { name: 'Square', exits: { north: LANE } },
  [LANE]: { name: 'Lane', exits: { south: SQUARE, north: DEN } },
  [DEN]: { name: 'Den', exits: { south: LANE } },
};
const wolf = mob('wolf', { level: 8, hit: '1d1+9999', damage: '1d1', flags: ['sentinel', 'aggressive'] });

/** An immortal mage, whom the wolf leaves alone, stands in its den. */
async function den() {
  const game = startGame({
    area: { rooms, mobs: { 1: wolf, 2: mob('lamb') }, resets: [{ mob: 1, room: DEN }] },
  });
  const mage = await game.login('Ada', { class: 'mage', level: 65 });
  mage.type(`goto ${DEN}`);
  const charm = (name = 'wolf') =>
    persist(game, mage, `cast charm ${name}`, (text) => text.includes('ready to obey'));
  const type = (...lines: string[]) => lines.forEach((line) => mage.type(line));
  return { game, mage, charm, type, wolf: game.world.allMobs()[0]! };
}

describe('a charmed mob', () => {
  test.each(['dismiss wolf', 'quit'])('goes home at once after "%s", and harms no newcomer', async (line) => {
    const { game, mage, charm, type, wolf } = await den();
    charm();
    type('recall');
    game.pass(ticks(6));
    expect(wolf.room.vnum).toBe(SQUARE);
    await mage.answer(line);
    const newcomer = await game.login('Newt');
    game.pass(PULSES.second);
    expect([wolf.room.vnum, newcomer.player.opponent?.name]).toEqual([DEN, undefined]);

    newcomer.type('north');
    newcomer.type('north');
    game.pass(PULSES.mobile);
    expect(wolf.opponent?.name).toBe('Newt');
  });

  test('goes home when the charm wears off, and gets up', async () => {
    const { game, charm, type, wolf } = await den();
    charm();
    type('south', 'order wolf sleep');
    game.passUntil(() => !wolf.master);
    game.pass(PULSES.second);
    expect([wolf.room.vnum, wolf.position]).toEqual([DEN, 'standing']);
  });

  test('waits five ticks for a master who has left it', async () => {
    const { game, charm, type, wolf } = await den();
    charm();
    type('south', `goto ${SQUARE}`);
    game.pass(ticks(4));
    expect(wolf.room.vnum).toBe(LANE);
    game.pass(ticks(1) + PULSES.second);
    expect([wolf.room.vnum, wolf.master]).toEqual([DEN, undefined]);
  });

  test('that staff made goes back to where they put it', async () => {
    const { game, charm, type } = await den();
    type('minvoke 2', `transfer lamb ${LANE}`, 'south');
    const lamb = game.room(LANE).characters[0]!;
    charm('lamb');
    type('south', 'dismiss lamb');
    expect(lamb.room.vnum).toBe(SQUARE);
    game.pass(PULSES.second);
    expect(lamb.room.vnum).toBe(LANE);
  });
});

const DISPLACEMENTS = {
  summoned({ game, mage, type }) {
    type(`goto ${LANE}`);
    persist(game, mage, 'cast summon wolf', (text) => text.includes('unfolds'));
  },
  transferred: ({ type }) => type(`transfer wolf ${LANE}`),
  'put to flight'({ game, mage, type }) {
    type('kill wolf');
    persist(game, mage, 'force wolf flee', (text) => text.includes('flees'));
  },
  'made to follow': ({ type }) => type('lua mud.follow(1, me)', 'south', 'dismiss wolf'),
};

test.each(Object.entries(DISPLACEMENTS))(
  'a mob that is %s starts no fight, and goes home after a tick',
  async (_, displace) => {
    const setting = await den();
    const { game, wolf } = setting;
    const newcomer = await game.login('Newt');
    displace(setting);
    newcomer.type('north');
    game.pass(ticks(0.5));
    expect([wolf.room.vnum, wolf.opponent?.name]).toEqual([LANE, undefined]);
    game.pass(ticks(0.6));
    expect(wolf.room.vnum).toBe(DEN);
    expect(newcomer.read()).toContain('A wolf sets off for home.');
  },
);

test('a stray stays for as long as it is fought, or played by staff', async () => {
  const { game, type, wolf } = await den();
  type('south', 'transfer wolf', 'switch wolf');
  game.pass(ticks(2));
  type('return');
  const fighter = await game.login('Bob', { level: 20 });
  fighter.type('north');
  fighter.type('kill wolf');
  game.pass(ticks(1.5));
  expect([wolf.room.vnum, wolf.opponent?.name]).toEqual([LANE, 'Bob']);
});

test.each([
  ['a script puts', `lua mud.transfer(1, ${LANE})`],
  ['a script walks', 'lua mud.force(1, "south")'],
  ['staff walk', 'force wolf south'],
])('a mob that %s somewhere stays, and is itself there', async (_, line) => {
  const { game, type, wolf } = await den();
  type(line);
  game.pass(ticks(16));
  const newcomer = await game.login('Newt');
  newcomer.type('north');
  game.pass(PULSES.mobile);
  expect([wolf.room.vnum, wolf.opponent?.name]).toEqual([LANE, 'Newt']);
});

test('a pet and an escort wait wherever they are left', async () => {
  const { game, mage, type } = await den();
  makePet(game.spawn(1, game.room(DEN)), mage.player);
  type('lua ward = mud.summon_follower(2)', 'south', `goto ${SQUARE}`);
  game.pass(ticks(16));
  expect(mage.player.followers.map(({ room }) => room.vnum)).toEqual([LANE, LANE]);
});

test('one that has roamed into another area is sent home by its reset, unless it is watched', async () => {
  const home = {
    name: 'Home',
    rooms: { 10: { name: 'Nest', exits: { down: 11 } } },
    mobs: { 10: mob('rat', { flags: [] }) },
    resets: [{ mob: 10, room: 10 }],
  };
  const away = { name: 'Away', reset_minutes: 1, rooms: { 11: { name: 'Pit' } } };
  const game = startGame({
    files: { 'areas/home.yaml': JSON.stringify(home), 'areas/away.yaml': JSON.stringify(away) },
  });
  const admin = await game.login('Ada', { level: 65 });
  const rat = game.world.allMobs()[0]!;
  admin.type('goto 10');
  game.passUntil(() => rat.room.vnum === 11);
  admin.type('goto 11');
  game.pass(ticks(2));
  expect(rat.room.vnum).toBe(11);
  admin.type('goto 1');
  game.pass(ticks(1));
  expect(rat.room.vnum).toBe(10);
});

import { describe, expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { stopFollowing } from '../../src/rules/groups/following.ts';
import { enthral, makePet } from '../../src/rules/groups/pets.ts';
import { carryLimits } from '../../src/rules/items/carrying.ts';
import { removeCharacter } from '../../src/rules/mobs.ts';
import { act } from '../support/arena.ts';
import {
  AREA,
  arrive,
  DOG,
  names,
  nickIn,
  RESTARTS,
  RING,
  SACK,
  SWORD,
  writeArea,
} from '../support/belongings.ts';

/** The dog has a sword, a sack and 40 coins of its own, and a ring and 7 coins of Nick's. */
async function charmedDog() {
  const { game, nick } = await nickIn({
    mobs: { [DOG]: { ...AREA.mobs[DOG], gold: 40 } },
    resets: [{ mob: DOG, room: 1, carries: [SWORD, SACK] }],
  });
  const dog = game.world.allMobs()[0]!;
  enthral(dog, nick.player, { source: 'charm person', level: 1, ticks: 50 });
  game.make(RING, nick.player);
  nick.player.gold = 7;
  for (const line of ['give ring dog', 'give 7 coins dog']) nick.type(line);
  expect([names(nick.player), nick.player.gold]).toEqual([[], 0]);
  await nick.answer('save');
  return { game, nick, dog };
}

const holdings = ({ player }) => [names(player), player.gold];

describe.each(RESTARTS)('after %s', (_, restart) => {
  const WHATEVER_HAPPENED = {
    'is charmed': () => {},
    'has put it in a sack of its own': ({ game, nick }) => act(game, nick, 'order dog put ring sack'),
    'has been freed': ({ dog }) => stopFollowing(dog),
    'has been purged': ({ dog }) => removeCharacter(dog, 'staff'),
  };

  test.each(Object.keys(WHATEVER_HAPPENED))(
    'the owner has what was left with a mob that %s, and no more',
    async (how) => {
      const scene = await charmedDog();
      WHATEVER_HAPPENED[how](scene);
      expect(holdings(await (await restart(scene.game)).login('Nick'))).toEqual([['a ring'], 7]);
    },
  );

  test('what was looted from a freed mob exists once', async () => {
    const { game, dog } = await charmedDog();
    const mira = await arrive(game, 'Mira');
    stopFollowing(dog);
    die(dog, undefined);
    mira.type('get all corpse');
    await mira.answer('save');
    const next = await restart(game);
    expect([holdings(await next.login('Nick')), holdings(await next.login('Mira'))]).toEqual([
      [[], 0],
      [['a sword', 'a sack', 'a ring'], 47],
    ]);
  });

  test('what is too much for the owner lies in a bundle that nobody else can open', async () => {
    const { game, nick } = await nickIn();
    const dog = game.spawn(DOG);
    makePet(dog, nick.player);
    for (let made = 0; made < 60; made++) game.make(RING, dog);
    const next = await restart(game);
    const { player } = await next.login('Nick');
    const most = carryLimits(player).items;
    expect([player.inventory.length, next.room(1).items[0]?.items.length]).toEqual([most, 60 - most]);
    expect((await next.login('Mira')).type('get all bundle')).toContain('Only Nick may');
  });
});

test('a pet does not come back as another mob that has been given its vnum', async () => {
  const { game, nick } = await nickIn();
  makePet(game.spawn(DOG), nick.player);
  const second = await game.restart();
  expect((await second.login('Nick')).player.followers).toHaveLength(1);
  writeArea(second, { ...AREA, mobs: { [DOG]: { keywords: 'dragon', short: 'a dragon' } } });
  expect((await (await second.restart()).login('Nick')).player.followers).toEqual([]);
});

describe('a corpse', () => {
  const fillHands = (game, { player }) => {
    while (player.inventory.length < carryLimits(player).items) game.make(RING, player);
  };

  test('gives back all that its owner died with, though some of it was worn', async () => {
    const { game, nick } = await nickIn();
    game.make(SWORD, nick.player);
    nick.type('wield sword');
    fillHands(game, nick);
    const before = names(nick.player);
    die(nick.player, undefined);
    nick.type('get all corpse');
    expect(names(nick.player)).toEqual(before);
  });

  test('keeps what would be too much, however often its owner dies', async () => {
    const { game, nick } = await nickIn();
    const most = carryLimits(nick.player).items;
    for (let deaths = 0; deaths < 3; deaths++) {
      fillHands(game, nick);
      die(nick.player, undefined);
    }
    for (const corpse of ['3.corpse', '2.corpse', 'corpse']) nick.type(`get all ${corpse}`);
    expect(nick.player.items).toHaveLength(most);
    expect(names(game.room(1)).filter((name) => name === 'a ring')).toHaveLength(2 * most);
  });
});

import { setTimeout as sleep } from 'node:timers/promises';
import { withContents } from '../../../src/world/item.ts';
import type { Bot, Pursuit } from './pursuit.ts';

const range = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

/** Each has a vnum to itself. A ring goes from hand to hand, floor, chest, pet and corpse, and can never be lost. */
const RINGS = range(100, 12);
/** A gem is also given to rats, whose belongings go with a restart or rot with their corpses. */
const GEMS = range(200, 18);
const [CHEST, PURSE, RAT, OGRE, HOUND] = [1, 2, 1, 2, 4];
const COINS_IN_A_PURSE = 300;

const treasures = (vnums: number[], keywords: string) =>
  Object.fromEntries(vnums.map((vnum) => [vnum, { keywords, short: `a ${keywords}`, type: 'treasure' }]));

const AREA = {
  objects: {
    ...treasures(RINGS, 'ring'),
    ...treasures(GEMS, 'gem'),
    [CHEST]: { keywords: 'chest', short: 'a chest', type: 'container', flags: ['notake'] },
    [PURSE]: { keywords: 'purse coins', short: 'a purse', type: 'money', coins: COINS_IN_A_PURSE },
  },
  mobs: {
    [RAT]: { keywords: 'rat', short: 'a rat', hit: '1d1', flags: ['sentinel', 'noassist'] },
    [HOUND]: { keywords: 'hound', short: 'a hound', level: 1, flags: ['sentinel', 'immortal'] },
    [OGRE]: {
      keywords: 'ogre',
      short: 'an ogre',
      level: 50,
      damage: '1d1+900',
      flags: ['sentinel', 'noassist'],
    },
  },
  resets: [
    { object: CHEST, room: 1 },
    { mob: RAT, room: 1, count: 6 },
    { mob: OGRE, room: 1 },
    { mob: HOUND, room: 2 },
  ],
};

function someLines({ name, dice, others }: Bot): string[] {
  const [other, coins] = [dice.pick(others), dice.between(1, 30)];
  if (dice.chance(3)) return ['kill ogre'];
  if (dice.chance(4)) return ['give gem rat', `give ${coins} coins rat`, 'kill rat'];
  return dice.pick([
    [`give ring ${other}`],
    [`give gem ${other}`],
    [`give ${coins} coins ${other}`],
    ['drop gem', 'drop ring'],
    ['buy hound', 'give ring hound', `give ${coins} coins hound`],
    [dice.pick(['order hound drop all', `order hound give ring ${other}`, 'dismiss hound'])!],
    [`drop ${coins} coins`],
    ['put gem chest', 'put ring chest'],
    ['get gem', 'get ring', 'get coins'],
    ['get all chest'],
    [`get all ${dice.between(1, 3)}.corpse`],
    [`get all ${name}`],
  ])!;
}

/** Bots trade, drop, pick up, load pets, die and loot. No item or coin may exist twice, and no ring may vanish. */
export function belongings(): Pursuit {
  let missingGems = GEMS;
  /** The most that can exist: what there was at the last audit, and what has been made since. */
  let mostCoins = Infinity;
  let coinsAreScarce = true;
  let ringsGiven = false;
  return {
    area: AREA,
    weight: 10,
    signs: [
      /gives you a ring/,
      /gives you \d+ gold/,
      /You get a gem\./,
      /You drop a ring/,
      /You give a ring to a hound/,
      /been killed/,
      /from the corpse of [A-Z]/,
    ],
    async prepare(administrator, bots) {
      for (const [index, ring] of ringsGiven ? [] : RINGS.entries()) {
        administrator.type(`oinvoke ${ring}`);
        administrator.type(`give ring ${bots[index % bots.length]!.name}`);
      }
      ringsGiven = true;
      for (const gem of missingGems) administrator.type(`oinvoke ${gem}`);
      if (coinsAreScarce) {
        administrator.type(`oinvoke ${PURSE}`);
        mostCoins += COINS_IN_A_PURSE;
      }
      for (const kind of ['gem', 'purse']) administrator.type(`drop all.${kind}`);
      await administrator.command('save', 'Saved.');
    },
    async act(bot) {
      for (const line of someLines(bot)) bot.client.type(line);
      await sleep(bot.dice.between(1, 8));
    },
    audit({ world }) {
      // Whatever pets carried is in their owners' hands by now.
      const players = [...world.players.values()];
      const items = withContents([...players, ...world.rooms.values()].flatMap((holder) => holder.items));
      const copies = (vnum: number) => items.filter((item) => item.vnum === vnum).length;
      const coins = [...players.map(({ gold }) => gold), ...items.map(({ state }) => state.coins ?? 0)];
      const total = coins.reduce((sum, each) => sum + each);
      const faults = [
        ...[...RINGS, ...GEMS].filter((vnum) => copies(vnum) > 1).map((vnum) => `item ${vnum} exists twice`),
        ...RINGS.filter((vnum) => copies(vnum) === 0).map((vnum) => `ring ${vnum} has vanished`),
        ...(copies(CHEST) === 1 ? [] : [`there are ${copies(CHEST)} chests`]),
        ...(total > mostCoins ? [`${total - mostCoins} coins exist twice`] : []),
      ];
      missingGems = GEMS.filter((vnum) => copies(vnum) === 0);
      mostCoins = total;
      coinsAreScarce = total < COINS_IN_A_PURSE;
      return faults;
    },
  };
}

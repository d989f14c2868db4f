import { type Bot, type Pursuit, typeLines } from './pursuit.ts';

const range = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

/** Each has a vnum to itself. A ring goes from hand to hand, floor, chest, pet, corpse and vault, and can never be lost. */
const RINGS = range(100, 24);
/** A gem is also given to rats, whose belongings go with a restart or rot with their corpses. */
const GEMS = range(200, 18);
const [CHEST, RAT, OGRE, HOUND] = [1, 1, 2, 4];

const treasures = (vnums: number[], keywords: string) =>
  Object.fromEntries(vnums.map((vnum) => [vnum, { keywords, short: `a ${keywords}`, type: 'treasure' }]));

const AREA = {
  objects: {
    ...treasures(RINGS, 'ring'),
    ...treasures(GEMS, 'gem'),
    [CHEST]: { keywords: 'chest', short: 'a chest', type: 'container', flags: ['notake'] },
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

function choices({ name, dice, others }: Bot): string[][] {
  const other = dice.pick(others);
  if (dice.chance(3)) return [['kill ogre']];
  if (dice.chance(4)) return [['give gem rat', 'kill rat']];
  return [
    [`give ring ${other}`],
    [`give gem ${other}`],
    ['drop gem', 'drop ring'],
    ['buy hound', 'give ring hound'],
    [dice.pick(['order hound drop all', `order hound give ring ${other}`, 'dismiss hound'])!],
    ['put gem chest', 'put ring chest'],
    ['get gem', 'get all.ring'],
    ['get all chest'],
    [`get all ${dice.between(1, 3)}.corpse`],
    [`get all ${name}`],
  ];
}

/** Bots trade, drop, pick up, load pets, die and loot. No item may exist twice, and no ring may vanish. */
export function belongings(): Pursuit {
  let missingGems = GEMS;
  let ringsGiven = false;

  return {
    area: AREA,
    weight: 8,
    signs: [
      /gives you a ring/,
      /You get a gem\./,
      /You drop a ring/,
      /You give a ring to a hound/,
      /been killed/,
      /from the corpse of [A-Z]/,
    ],

    prepare(administrator, bots) {
      for (const [index, ring] of ringsGiven ? [] : RINGS.entries()) {
        administrator.type(`oinvoke ${ring}`);
        administrator.type(`give ring ${bots[index % bots.length]!.name}`);
      }
      ringsGiven = true;
      for (const gem of missingGems) administrator.type(`oinvoke ${gem}`);
      administrator.type('drop all.gem');
    },

    act: (bot) => typeLines(bot, choices(bot)),

    audit(_, { items }) {
      const copies = (vnum: number) => items.filter((item) => item.vnum === vnum).length;
      missingGems = GEMS.filter((vnum) => copies(vnum) === 0);
      return [
        ...[...RINGS, ...GEMS].filter((vnum) => copies(vnum) > 1).map((vnum) => `item ${vnum} exists twice`),
        ...RINGS.filter((vnum) => copies(vnum) === 0).map((vnum) => `ring ${vnum} has vanished`),
        ...(copies(CHEST) === 1 ? [] : [`there are ${copies(CHEST)} chests`]),
      ];
    },
  };
}

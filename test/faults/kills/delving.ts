import { type Pursuit, typeLines } from './pursuit.ts';

const PIT = 500;
const [DEMON, URN] = [500, 500];

const AREA = {
  name: 'The Pit',
  rooms: { [PIT]: { name: 'The Pit', exits: { up: 1 } } },
  mobs: {
    [DEMON]: {
      keywords: 'demon',
      short: 'a demon',
      level: 50,
      damage: '1d1+900',
      flags: ['sentinel', 'noassist'],
    },
  },
  objects: { [URN]: { keywords: 'urn', short: 'an urn', type: 'container', flags: ['notake'] } },
  resets: [
    { mob: DEMON, room: PIT },
    { object: URN, room: PIT },
  ],
};

/** Bots go down into instances, leave things there and die there. Those close as they empty, or go with the kill. */
export function delving(): Pursuit {
  return {
    area: { exits: { down: PIT } },
    files: { 'areas/pit.yaml': JSON.stringify(AREA) },
    plugins: { dungeons: { areas: { 'pit.yaml': {} }, lockout_hours: 0, empty_minutes: 0.5 } },
    weight: 2,
    signs: [/demon.*\byou\b[^]{0,400}been killed/, /You put a ring in an urn/],
    act(bot) {
      const leavings = ['drop ring', `drop ${bot.dice.between(1, 30)} coins`];
      return typeLines(bot, [
        ['down', ...leavings, bot.dice.chance(30) ? 'kill demon' : 'up'],
        ['down', 'put ring urn', 'up'],
        ['down', 'get all', 'get all urn', `get all ${bot.name}`, 'up'],
        ['up', 'reclaim', `get all ${bot.name}`],
      ]);
    },
    audit: ({ world }) =>
      [...world.players.values()].flatMap(({ name, room }) =>
        room.vnum === PIT ? `${name} is stranded in the pit` : [],
      ),
  };
}

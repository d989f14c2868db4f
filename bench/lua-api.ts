/** What each function, method and setter costs in a small and a large world, and how long an endless loop of it holds the game up. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type ApiFunction, fullName } from '../src/script/door/declare.ts';
import { API_FUNCTIONS } from '../src/script/library/index.ts';
import { methodName, METHODS } from '../src/script/objects/members.ts';
import { PROPERTIES } from '../src/script/objects/properties.ts';
import type { Player } from '../src/world/player.ts';
import { botName } from './support/bot.ts';
import { generatedGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { busyMs, median } from './support/measure.ts';
import { heading, report, tabulateWorst } from './support/report.ts';

const SMALL = { rooms: 100, players: 2, crowd: 2, items: 3 };
const LARGE = { rooms: 50_000, players: 2000, crowd: 50, items: 100 };

/** The generated world has a room, a mob and an object of this vnum. */
const VNUM = 12;

/** By the name of a parameter. Optional ones are left out. */
const SAMPLES: Record<string, string> = {
  vnum: `${VNUM}`,
  object: `${VNUM}`,
  room: '2',
  who: 'me',
  to: 'farthest',
  file: 'mud.area_list()[1]',
  line: '"look"',
  slot: '"wield"',
  spell: '"armor"',
  affect: '{ name = "x", ticks = 1 }',
  direction: '"e"',
  hook: '"dying"',
  event: '"a.b"',
  dice: '"3d6"',
  known: '{ "one", "two" }',
  what: '"all.nothing"',
  place: '2',
  order: '"look"',
  exit: '"east"',
  state: '"open"',
  flag: '"glow"',
};
const SAMPLE_OF_TYPE: Record<string, string> = {
  string: '"zork"',
  integer: '1',
  number: '1',
  any: '1',
  table: '{}',
};

function sampleArguments({ params }: ApiFunction): string[] {
  return Object.entries(params)
    .filter(([, { optional }]) => !optional)
    .map(([name, { type }]) => SAMPLES[name] ?? SAMPLE_OF_TYPE[type] ?? 'function() end');
}

interface Timed {
  name: string;
  /** A Lua function, and what to pass it. */
  call: string[];
}

const TIMED: Timed[] = [
  ...API_FUNCTIONS.map((declared) => ({
    name: fullName(declared),
    call: [fullName(declared), ...sampleArguments(declared)],
  })),
  // A method is aimed at all who are there.
  ...METHODS.map((method) => ({
    name: method.name,
    call: [
      `me.${methodName(method)}`,
      'me',
      ...sampleArguments(method).map((value) => (value === 'me' ? '"all"' : value)),
    ],
  })),
  ...[...PROPERTIES.character]
    .filter(([, { set }]) => set)
    .map(([name]) => ({ name: `me.${name} =`, call: [`function() me.${name} = 5 end`] })),
];

const UNTIMED = { microseconds: Infinity, loop: Infinity };

/** Calls the function until a limit stops it. One that only raises errors with these arguments is timed doing so. */
async function timeFunction(local: LocalGame, me: Player, { call: args }: Timed) {
  const call = args.map((_, index) => `a${index}`).join(', ');
  const code = `local farthest = ${local.world.rooms.size}
    ${args.map((value, index) => `local a${index} = ${value}`).join('\n')}
    calls = 0
    while true do calls = calls + 1; pcall(${call}) end`;
  let best = UNTIMED;
  for (let round = 0; round < 3; round++) {
    const script = local.reload(me);
    const activity = { routine: script.main.routine('bench'), character: me };
    script.runner.beginStep();
    const loop = busyMs(() => script.enter(activity, () => script.state.run(code)));
    if (loop < best.loop)
      best = { loop, microseconds: (loop * 1000) / Number(script.state.globals.get('calls')) };
    script.main.unload();
    local.world.events.deliverPostponed();
    await nextTurn();
  }
  return best;
}

async function timeFunctions({ rooms, players, crowd, items }: typeof SMALL) {
  const local = new LocalGame(generatedGame({ format: 'are', rooms }));
  const me = local.enter('Nick', local.room(VNUM));
  for (let index = 1; index < players; index++)
    local.enter(botName(index), local.room(index < crowd ? VNUM : index));
  for (const holder of [me, me.room]) local.supply(holder, 2 * VNUM, items);
  const times = [];
  for (const timed of TIMED) times.push(await timeFunction(local, me, timed));
  await local.stop();
  return times;
}

const [small, large] = [await timeFunctions(SMALL), await timeFunctions(LARGE)];
const rows = TIMED.map(({ name }, index): [string, number, number, number] => {
  const [inSmall = UNTIMED, inLarge = UNTIMED] = [small[index], large[index]];
  return [name, inSmall.microseconds, inLarge.microseconds, Math.max(inSmall.loop, inLarge.loop)];
});
heading(`${rows.length} functions, methods and setters`);
tabulateWorst(['small world, µs', 'large world, µs', 'endless loop, ms'], rows);
report('The median call in the small world', median(small.map(({ microseconds }) => microseconds)), 'µs');
report('The median call in the large world', median(large.map(({ microseconds }) => microseconds)), 'µs');
report('The longest endless loop', Math.max(...[...small, ...large].map(({ loop }) => loop)), 'ms', {
  atMost: 50,
});

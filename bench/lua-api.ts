/**
 * What each `mud.*` function costs in a small and a large world, and how long an endless loop of it holds the game up.
 * Run: node --expose-gc --import tsx bench/lua-api.ts [NAME...]
 */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { loadContent } from '../src/game/content.ts';
import { type Game, openGame } from '../src/game/game.ts';
import { packageFile } from '../src/package-files.ts';
import { createItem, moveItem } from '../src/rules/items/lifecycle.ts';
import { createPlayer, enterGame, leaveGame } from '../src/rules/presence.ts';
import { type ApiFunction, fullName } from '../src/script/api/declare.ts';
import { API_FUNCTIONS } from '../src/script/api/index.ts';
import type { Script } from '../src/script/script.ts';
import { Session } from '../src/session/session.ts';
import { settingsSchema } from '../src/settings/schema.ts';
import type { Player } from '../src/world/player.ts';
import { writeWorld } from './generated-world.ts';

const SMALL = { rooms: 100, players: 2, crowd: 2, items: 3 };
const LARGE = { rooms: 50_000, players: 2000, crowd: 50, items: 100 };
type Size = typeof SMALL;

const LOGINS = 10_000;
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

function nameOf(index: number): string {
  return `Bot${[...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('')}`;
}

/** Its output is made and thrown away. */
function enter({ world, interpreter, storage }: Game, index: number, room: number): Player {
  const player = createPlayer(world, { name: nameOf(index), sex: 'male', class: 'warrior', race: 'human' });
  const client = { transport: 'telnet', screenReader: false, structured: false } as const;
  const wake = (session: Session) => setImmediate(() => session.proceed());
  const session = new Session(index, '127.0.0.1', client, {
    interpreter,
    post() {},
    wake,
    onFault: console.error,
  });
  session.player = player;
  player.link = session;
  storage.roster.register(player, 'no password');
  enterGame(player, world.rooms.get(room) ?? world.startRoom);
  return player;
}

async function inWorld<Result>(
  size: Size,
  measure: (game: Game, me: Player) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-bench-'));
  writeWorld(join(folder, 'areas'), { rooms: size.rooms, format: 'are' });
  cpSync(packageFile('lua/startup.lua'), join(folder, 'lua/startup.lua'));
  const settings = settingsSchema.parse({ seed: 1 });
  const content = loadContent(folder, settings);
  const log = pino({ level: 'silent' });
  const game = openGame({
    folder,
    settings,
    content,
    log,
    now: Date.now,
    send() {},
    onShutdown() {},
    onFault: console.error,
  });
  try {
    const me = enter(game, 0, VNUM);
    for (let index = 1; index < size.players; index++) enter(game, index, index < size.crowd ? VNUM : index);
    const sword = game.world.objectPrototypes.get(2 * VNUM);
    for (let count = 0; sword && count < size.items; count++) {
      for (const holder of [me, me.room])
        moveItem(game.world, createItem(game.world, sword, 'staff'), holder);
    }
    return await measure(game, me);
  } finally {
    await game.stop();
    rmSync(folder, { recursive: true });
  }
}

function freshScript({ scripting }: Game, me: Player): Script {
  const fault = scripting.characters.reload(me);
  const script = scripting.host.characters.get(me);
  if (fault || !script) throw new Error(fault);
  return script;
}

/** The processor time of some work, which other programs disturb less than they do the time of day. */
function milliseconds(work: () => void): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** Calls the function until a limit stops it. One that only raises errors with these arguments is timed doing so. */
async function timeFunction(game: Game, me: Player, declared: ApiFunction) {
  const args = sampleArguments(declared);
  const call = [fullName(declared), ...args.map((_, index) => `a${index}`)].join(', ');
  const code = `local farthest = ${game.world.rooms.size}
    ${args.map((value, index) => `local a${index} = ${value}`).join('\n')}
    calls = 0
    while true do calls = calls + 1; pcall(${call}) end`;
  let best = { microseconds: Infinity, loop: Infinity };
  for (let round = 0; round < 3; round++) {
    const script = freshScript(game, me);
    const activity = { routine: script.main.routine('bench'), character: me };
    const loop = milliseconds(() => script.enter(activity, () => script.state.run(code)));
    if (loop < best.loop)
      best = { loop, microseconds: (loop * 1000) / Number(script.state.globals.get('calls')) };
    script.main.unload();
    game.world.events.deliverPostponed();
    await nextTurn();
  }
  return best;
}

function timeHooks(game: Game, me: Player): void {
  const script = freshScript(game, me);
  const item = me.items.find(({ vnum }) => vnum > 0);
  if (!item) throw new Error('The character carries nothing.');
  const nanoseconds = () => {
    const fire = () => {
      for (let count = 0; count < 200_000; count++)
        game.world.events.emit('repaired', { character: me, item });
    };
    return Math.round(Math.min(milliseconds(fire), milliseconds(fire), milliseconds(fire)) * 5);
  };
  console.log(`From a rule's event, a hook that is not there: ${nanoseconds()} ns`);
  script.state.run('function repair() end');
  console.log(`An empty hook (target: 1000 ns): ${nanoseconds()} ns`);
}

async function heapKib(): Promise<number> {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
  await nextTurn();
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1024;
}

async function measureLogins(game: Game): Promise<void> {
  const comeAndGo = async (count: number) => {
    for (let login = 0; login < count; login++) {
      leaveGame(enter(game, 100 + (login % 100), 1));
      game.pulse();
      await nextTurn();
    }
    await game.storage.saver.saveEveryone();
  };
  await comeAndGo(2000);
  const before = await heapKib();
  await comeAndGo(LOGINS);
  console.log(
    `After ${LOGINS} logins and logouts, the heap has grown by ${Math.round((await heapKib()) - before)} KiB`,
  );
}

const wanted = process.argv.slice(2);
const functions = API_FUNCTIONS.filter(({ name }) => wanted.length === 0 || wanted.includes(name));

async function timeFunctions(game: Game, me: Player) {
  const times = [];
  for (const declared of functions) times.push(await timeFunction(game, me, declared));
  return times;
}

const small = await inWorld(SMALL, async (game, me) => {
  timeHooks(game, me);
  if (wanted.length === 0) await measureLogins(game);
  return timeFunctions(game, me);
});
const large = await inWorld(LARGE, timeFunctions);
const round = (value = NaN) => Number(value.toFixed(1));
console.table(
  functions
    .map((declared, index) => ({
      function: fullName(declared),
      'µs, small': round(small[index]?.microseconds),
      'µs, large': round(large[index]?.microseconds),
      'endless loop, ms': round(Math.max(small[index]?.loop ?? 0, large[index]?.loop ?? 0)),
    }))
    .sort((a, b) => b['endless loop, ms'] - a['endless loop, ms']),
);

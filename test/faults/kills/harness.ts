import assert from 'node:assert';
import { readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../../src/base/package-files.ts';
import { lockFolder } from '../../../src/store/folder-lock.ts';
import { Dice } from '../../../src/world/dice.ts';
import type { TestGame } from '../../support/game.ts';
import { eventually, TestServer } from '../../support/server.ts';
import { afterCrash } from '../../support/store.ts';
import { temporaryFolder } from '../../support/temporary.ts';
import { acknowledgedSaves } from './acknowledged-saves.ts';
import { banking } from './banking.ts';
import { belongings } from './belongings.ts';
import { bidding } from './bidding.ts';
import { doubledIds, takeCensus } from './census.ts';
import { coins } from './coins.ts';
import { crafting } from './crafting.ts';
import { delving } from './delving.ts';
import { posting } from './posting.ts';
import type { Bot, Pursuit } from './pursuit.ts';
import { rewards } from './rewards.ts';
import { scriptedTrades } from './scripted-trades.ts';

/** To put something else to the test, add its pursuit here. */
const PURSUITS = [
  belongings,
  coins,
  acknowledgedSaves,
  rewards,
  scriptedTrades,
  banking,
  posting,
  bidding,
  crafting,
  delving,
];

const ADMINISTRATOR = 'Admin';
const BOTS = ['Alder', 'Birch', 'Cedar', 'Damson', 'Elder', 'Fig'];
/** The game holds all that can be lost, and starts again for half the cost of the whole server. */
const VICTIMS = ['game', 'both', 'game', 'gateway', 'game', 'game'] as const;
/** The last round of a run goes on until the bots have done everything once, or for this long. */
const LONGEST_PLAY_MS = 30_000;
/** Of so many rounds, one is killed after a reboot, and another in the middle of one. */
const REBOOT_EVERY = 7;
const REBOOTED = 'has been rebooted';
const RELOAD_MS = [20, 200] as const;
const RELOADS = ['loadarea arena.yaml', 'redit flags petshop storeroom', 'redit flags petshop', 'savearea'];
/** A round is measured in work done, since in a fixed time a new process on a busy machine may do next to none. */
const SAVES_IN_A_ROUND = [2, 7] as const;
const [LAST_MOMENTS_MS, REBOOT_MS] = [40, 800];
const SETTINGS = {
  pulse_ms: 3,
  'limits.commands_per_second': 10_000,
  'limits.connections_per_address': 1000,
};
const ERROR_LEVEL = 50;

export interface KillPlan {
  /** Decides what the bots type and when each kill comes. How far they have got by then is up to the machine. */
  seed: number;
  kills: number;
  /** Another build of `moonkeep` to run. */
  command?: string;
  /** Only such a fault ends the run. A broken build may show others first. */
  sought?: RegExp;
}

/** Kills a busy server again and again. Returns the faults of the first kill that left any. */
export async function killRepeatedly({ seed, kills, command, sought = /./ }: KillPlan): Promise<string[]> {
  const dice = new Dice(seed);
  const pursuits = PURSUITS.map((make) => make());
  const folder = makeArena(pursuits);
  const serve = () => new TestServer(folder, { ...SETTINGS, seed }, command).ready();

  const unseen = new Set([/Loaded /, ...pursuits.flatMap(({ signs }) => signs)]);
  let server = await serve();
  (await server.administrator(ADMINISTRATOR)).socket.end();
  for (let kill = 1; kill <= kills; kill++) {
    const victim = VICTIMS[kill % VICTIMS.length]!;
    const { administrator, playOn, readSigns, stopPlaying } = await startPlaying(
      server,
      pursuits,
      dice,
      unseen,
    );
    if (kill % REBOOT_EVERY === 1) await administrator.command('reboot', REBOOTED);
    await playOn(dice.between(...SAVES_IN_A_ROUND));
    // While there are two games, only the gateway knows which to strike.
    const isRebooting = kill % REBOOT_EVERY === 3 && victim !== 'game';
    if (isRebooting) administrator.type('reboot');
    await sleep(dice.between(0, isRebooting ? REBOOT_MS : LAST_MOMENTS_MS));
    const deadline = Date.now() + LONGEST_PLAY_MS;
    while (kill === kills && !readSigns() && Date.now() < deadline) await playOn(SAVES_IN_A_ROUND[1]);
    const { gamePid } = server;
    const survivor = await strike(server, victim, stopPlaying);

    const faults = await audit(survivor, pursuits);
    faults.push(...server.logs.filter(({ err }) => err).map(({ err }) => `the engine threw ${err.stack}`));
    if (faults.some((fault) => sought.test(fault)))
      return faults.map((fault) => `Kill ${kill} (${victim}), seed ${seed}: ${fault}`);
    if (kill === kills) break;
    if (victim === 'game') await eventually(() => assertReplaced(server, gamePid));
    else server = await serve();
  }
  return [...unseen].map((sign) => `No bot ever read ${sign}, so the run proves too little`);
}

function assertReplaced(server: TestServer, gamePid: number) {
  if (server.gamePid === gamePid) throw new Error(`The game was not started again:\n${server.stderr}`);
}

function makeArena(pursuits: Pursuit[]): string {
  const parts = pursuits.map(({ area }) => area ?? {});
  const area = {
    name: 'Arena',
    rooms: {
      1: { name: 'Arena', flags: ['petshop'], exits: Object.assign({}, ...parts.map(({ exits }) => exits)) },
      2: { name: 'Pen' },
    },
    mobs: Object.assign({}, ...parts.map(({ mobs }) => mobs)),
    objects: Object.assign({}, ...parts.map(({ objects }) => objects)),
    resets: parts.flatMap(({ resets }) => resets ?? []),
  };
  return temporaryFolder({
    'moonkeep.yaml': JSON.stringify({
      start_room: 1,
      plugins: Object.assign({}, ...pursuits.map(({ plugins }) => plugins)),
    }),
    'areas/arena.yaml': JSON.stringify(area),
    'lua/startup.lua': readFileSync(packageFile('lua/startup.lua'), 'utf8'),
    ...Object.assign({}, ...pursuits.map(({ files }) => files)),
  });
}

/** `playOn` waits until so many more of the bots' saves have been answered.
 * `readSigns` strikes what the bots have read from `unseen`, and says whether that was all. `stopPlaying` disconnects them. */
async function startPlaying(server: TestServer, pursuits: Pursuit[], dice: Dice, unseen: Set<RegExp>) {
  const [administrator, ...clients] = await Promise.all(
    [ADMINISTRATOR, ...BOTS].map((name) => server.login(name)),
  );
  const bots = BOTS.map((name, index) => ({
    name,
    client: clients[index]!,
    dice: new Dice(dice.between(1, 2 ** 30)),
    others: BOTS.filter((other) => other !== name),
  }));
  for (const pursuit of pursuits) pursuit.prepare?.(administrator!, bots);
  await administrator!.command('save', 'Saved.');

  const choices = pursuits.flatMap((pursuit) => Array<Pursuit>(pursuit.weight).fill(pursuit));
  async function play(bot: Bot) {
    try {
      while (!bot.client.closed) await bot.dice.pick(choices)!.act(bot);
    } catch (error) {
      if (!bot.client.closed) throw error;
    }
  }
  async function build(builder: Dice) {
    while (!administrator!.closed) {
      administrator!.type(builder.pick(RELOADS)!);
      await sleep(builder.between(...RELOAD_MS));
    }
  }
  const playing = Promise.all([...bots.map(play), build(new Dice(dice.between(1, 2 ** 30)))]);
  async function playOn(saves: number) {
    const answered = () => clients.reduce((sum, { raw }) => sum + raw.split('Saved.').length, 0);
    const enough = answered() + saves;
    await eventually(() => assert(answered() >= enough, 'The bots are not being answered'));
  }
  function readSigns() {
    const transcript = unseen.size > 0 ? [administrator!, ...clients].map(({ text }) => text).join('\n') : '';
    for (const sign of unseen) if (sign.test(transcript)) unseen.delete(sign);
    return unseen.size === 0;
  }
  const stopPlaying = async () => {
    for (const client of [administrator!, ...clients]) client.socket.destroy();
    await playing;
    readSigns();
    // A client is kept until the test ends, which in a long run is thousands of transcripts later.
    for (const client of [administrator!, ...clients]) client.raw = '';
  };
  return { administrator: administrator!, playOn, readSigns, stopPlaying };
}

/** Returns a second game, on a copy of the files as the kill left them. */
async function strike(
  server: TestServer,
  victim: (typeof VICTIMS)[number],
  stopPlaying: () => Promise<void>,
) {
  if (victim === 'game') {
    // Held still, or it would start another game before the files are copied.
    process.kill(server.pid, 'SIGSTOP');
    process.kill(server.gamePid, 'SIGKILL');
    // The lock is free once the last thread of the game has ended.
    lockFolder(server.folder)();
  } else {
    process.kill(victim === 'both' ? -server.pid : server.pid, 'SIGKILL');
    await server.exited;
  }
  await stopPlaying();
  const survivor = afterCrash(server);
  if (victim === 'game') process.kill(server.pid, 'SIGCONT');
  return survivor;
}

async function audit(game: TestGame, pursuits: Pursuit[]): Promise<string[]> {
  for (const name of [ADMINISTRATOR, ...BOTS]) await game.login(name);
  const census = takeCensus(game);
  // A record or a state file that does not load is logged as an error.
  const errors = game.logs.filter(({ level }) => level >= ERROR_LEVEL).map(({ msg }) => msg);
  const faults =
    errors.length > 0
      ? errors
      : [...doubledIds(census), ...pursuits.flatMap((pursuit) => pursuit.audit(game, census))];
  await game.stop();
  rmSync(game.folder, { recursive: true });
  return faults;
}

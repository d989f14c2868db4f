/** What a Lua state costs, beside Debian's lua5.3 on the same script. */
import { execFileSync } from 'node:child_process';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { leaveGame } from '../src/rules/presence.ts';
import { LuaRuntime, type LuaState, type Outcome } from '../src/vm/index.ts';
import { botName } from './support/bot.ts';
import { starterGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { bestMicroseconds, heapKib } from './support/measure.ts';
import { figure, heading, report, type Target } from './support/report.ts';

const STATES = 1000;
const LOGINS = 10_000;
const SETTLING_MS = 2100;
const STATE_FILE = '../players/n/Nick.lua';

/** 30 lines. */
const quest = (id: number) => `
quests.quest${id} = {
  name = "The errand of number ${id}",
  description = "Someone in town wants ${id} things fetched from a long way off, and will pay for them.",
  giver = ${10_000 + id},
  min_level = ${id % 50},
  subtasks = {
    { type = "killmob", vnums = { ${20_000 + id} }, count = 5, description = "Kill five of kind ${id}" },
    { type = "visitroom", vnums = { ${30_000 + id} }, description = "Find place ${id}" },
  },
}
function quests.quest${id}.available()
  local me = mud.character_info()
  if me.level < quests.quest${id}.min_level then
    return false
  end
  for id, finished in pairs(completed) do
    if id == "quest${id}" and finished > 0 then
      return false
    end
  end
  return true
end
function quests.quest${id}.complete()
  local me = mud.character_info()
  mud.send_to_char(string.format("Well done, %s, on errand ${id}.", me.name))
  mud.gain_exp(${id} * 10 + me.level)
  completed.quest${id} = os.time()
end
`;
const SCRIPT = `quests, completed = {}, {}
  ${Array.from({ length: 50 }, (_, id) => quest(id)).join('\n')}`;

/** Leaves out the time that C Lua takes to make a state and open its libraries, which flatters it. */
function measureReference(): { ms: number; kib: number } {
  const harness = `local bare, source, kept = collectgarbage("count"), io.read("a"), {}
    collectgarbage()
    local before, started = collectgarbage("count"), os.clock()
    for i = 1, 500 do kept[i] = {} load(source, "=quests", "t", kept[i])() end
    local ms = (os.clock() - started) * 2
    collectgarbage()
    print(ms, bare + (collectgarbage("count") - before) / 500)`;
  const output = execFileSync('lua5.3', ['-e', harness], { input: SCRIPT, encoding: 'utf8' });
  const [ms = NaN, kib = NaN] = output.split('\t').map(Number);
  return { ms, kib };
}

const runtime = new LuaRuntime({ now: Date.now, seed: 1, onHostError: console.error });
const startup = { name: '../lua/startup.lua', content: Buffer.from(SCRIPT) };

function check(outcome: Outcome | undefined): void {
  if (!outcome?.ok) throw new Error(outcome?.failure.message);
}

function openBare(saved?: Uint8Array): LuaState<unknown> {
  const stateFile = { path: STATE_FILE, read: () => saved, write() {} };
  return runtime.open({
    context: {},
    source: { read: (path) => (path === 'startup.lua' ? startup : undefined) },
    stateFile,
    log() {},
    onFailure() {},
  });
}

function openWithScript(): LuaState<unknown> {
  const state = openBare();
  check(state.runFile(startup.name));
  return state;
}

function timeStateFile(tasks: number): void {
  const task = (id: number) =>
    `  done.task${id} = {}\n    done.task${id}.at = ${1.7e9 + id}\n    done.task${id}.by = "Nick"`;
  const saved = Buffer.from(['done = {}', ...Array.from({ length: tasks }, (_, id) => task(id))].join('\n'));
  const state = openBare(saved);
  check(state.run(`require "serialize" function saving() serialize.save("done") end`));
  const rounds = Math.ceil(10_000 / tasks);
  const load = () => check(state.runFile(STATE_FILE));
  const write = () => check(state.callGlobal('saving', [], { loadOrSave: true }));
  heading(`A state file of ${figure(saved.length / 1024)} KiB`);
  report('Loading', bestMicroseconds(rounds, load) / 1000, 'ms');
  report('Writing', bestMicroseconds(rounds, write) / 1000, 'ms');
}

const reference = [1, 2, 3].map(measureReference).reduce((best, one) => (one.ms < best.ms ? one : best));
heading('lua5.3 with 1,500 lines of quests');
report('Opening', reference.ms, 'ms');
report('Memory', reference.kib, 'KiB');

async function measureStates(label: string, open: () => LuaState<unknown>, target?: Target): Promise<void> {
  const ms = bestMicroseconds(STATES, open) / 1000;
  const before = await heapKib();
  const states = Array.from({ length: STATES }, open);
  const kib = ((await heapKib()) - before) / states.length;
  heading(label);
  report(`Opening, ${figure(ms)} ms`, ms / reference.ms, 'of lua5.3', target);
  report(`Memory, ${figure(kib)} KiB`, kib / reference.kib, 'of lua5.3', target);
}

function timeCalls(local: LocalGame): void {
  const player = local.enter('Caller');
  const { state, runner } = local.scriptOf(player);
  const [item] = player.items;
  if (!item) throw new Error('The character carries nothing.');
  const repair = () => {
    // Each is a command of its own, or the budget would put most of them off.
    runner.beginStep();
    local.world.events.emit('repaired', { character: player, item });
  };
  const readInfo = () => check(state.callGlobal('read_info'));
  heading("Calls, from a rule's event and back");
  report('A hook that is not there', bestMicroseconds(200_000, repair), 'µs');
  check(
    state.run('function repair() end function read_info() for _ = 1, 500 do mud.character_info() end end'),
  );
  report('An empty hook', bestMicroseconds(200_000, repair), 'µs', { atMost: 1 });
  report('mud.character_info()', bestMicroseconds(20, readInfo) / 500, 'µs', { atMost: 15 });
}

async function measureLogins(local: LocalGame): Promise<void> {
  async function heapAfter(logins: number): Promise<number> {
    for (let login = 0; login < logins; login++) {
      leaveGame(local.enter(botName(login % 100)));
      local.game.pulse();
      await nextTurn();
    }
    await local.game.storage.checkpoints.saveEveryone();
    return heapKib();
  }
  const before = await heapAfter(LOGINS / 5);
  heading(`${LOGINS} logins and logouts`);
  report('Growth of the heap', (await heapAfter(LOGINS)) - before, 'KiB');
}

const local = new LocalGame(starterGame());
// A script that was written just now is read again at every load, in case it changes within the same timestamp.
await sleep(SETTLING_MS);
const nick = local.enter('Nick');
await measureStates('An empty state', () => openBare());
await measureStates('A state with the same quests', openWithScript);
await measureStates('A state with the shipped scripts', () => local.reload(nick).state, { atMost: 0.5 });
timeCalls(local);
await measureLogins(local);
await local.stop();
timeStateFile(50);
timeStateFile(6000);

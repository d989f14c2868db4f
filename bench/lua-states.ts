/**
 * What a Lua state costs, beside Debian's lua5.3 on the same script.
 * Run: node --expose-gc --import tsx bench/lua-states.ts
 */
import { execFileSync } from 'node:child_process';
import { LuaRuntime, type LuaState, type Outcome } from '../src/script/vm/index.ts';
import { inShippedGame } from './shipped-game.ts';

const STATES = 1000;
const LOGINS = 10_000;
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

function heapKib(): number {
  if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1024;
}

/** The best of three rounds, in milliseconds for one. */
function time(count: number, work: () => unknown): number {
  const round = () => {
    const started = performance.now();
    for (let done = 0; done < count; done++) work();
    return (performance.now() - started) / count;
  };
  return Math.min(round(), round(), round());
}

function measureStates(open: () => LuaState<unknown>): { ms: number; kib: number; counted: number } {
  const ms = time(STATES / 4, open);
  const before = heapKib();
  const states = Array.from({ length: STATES }, open);
  const kib = (heapKib() - before) / STATES;
  return { ms, kib, counted: (states[0]?.memoryUsed() ?? NaN) / 1024 };
}

function timeStateFile(tasks: number): string {
  const task = (id: number) =>
    `  done.task${id} = {}\n    done.task${id}.at = ${1.7e9 + id}\n    done.task${id}.by = "Nick"`;
  const saved = Buffer.from(['done = {}', ...Array.from({ length: tasks }, (_, id) => task(id))].join('\n'));
  const state = openBare(saved);
  check(state.run(`require "serialize" function saving() serialize.save("done") end`));
  const rounds = Math.ceil(10_000 / tasks);
  const load = time(rounds, () => check(state.runFile(STATE_FILE)));
  const save = time(rounds, () => check(state.callGlobal('saving', [], { loadOrSave: true })));
  return `A state file of ${(saved.length / 1024).toFixed(0)} KiB: ${load.toFixed(2)} ms to load, ${save.toFixed(2)} ms to write`;
}

const reference = measureReference();
console.log(
  `lua5.3 with 1,500 lines of quests: ${reference.ms.toFixed(3)} ms, ${reference.kib.toFixed(0)} KiB`,
);

function reportStates(label: string, open: () => LuaState<unknown>): void {
  const { ms, kib, counted } = measureStates(open);
  console.log(
    `${label}: ${ms.toFixed(3)} ms (${(ms / reference.ms).toFixed(2)} of lua5.3), ${kib.toFixed(0)} KiB ` +
      `(${(kib / reference.kib).toFixed(2)} of lua5.3; the quota counts ${counted.toFixed(0)})`,
  );
}

reportStates('An empty state', () => openBare());
reportStates('A state with the same quests', openWithScript);
await inShippedGame(({ scripting }, player) => {
  // A reload does all that a login does to a state, and saves the old one first.
  function reload(): LuaState<unknown> {
    const fault = scripting.characters.reload(player);
    const script = scripting.host.characters.get(player);
    if (fault || !script) throw new Error(fault);
    return script.state;
  }
  reportStates('A state with the shipped scripts (target: 0.5 for both)', reload);

  const state = reload();
  check(
    state.run('function empty() end function read_info() for _ = 1, 500 do mud.character_info() end end'),
  );
  const emptyHook = time(300_000, () => state.callGlobal('empty')) * 1000;
  const characterInfo = time(20, () => check(state.callGlobal('read_info'))) * 2;
  console.log(`An empty hook (target: 1 µs): ${emptyHook.toFixed(2)} µs`);
  console.log(`mud.character_info() (target: 15 µs): ${characterInfo.toFixed(2)} µs`);

  const before = heapKib();
  for (let login = 0; login < LOGINS; login++) reload();
  console.log(`After ${LOGINS} more states, the heap has grown by ${(heapKib() - before).toFixed(0)} KiB`);
});
console.log(timeStateFile(50));
console.log(timeStateFile(6000));

/** How long each runaway script holds the game up before it is stopped. Run: npx tsx bench/lua-runaways.ts */
import { LuaRuntime } from '../src/script/vm/index.ts';
import { RUNAWAY_SETUP, RUNAWAYS } from './runaway-scripts.ts';

const TARGET_MS = 50;
const ROUNDS = 3;

const runtime = new LuaRuntime({ now: Date.now, seed: 1, onHostError: console.error });

function timeToStop(code: string): number {
  const state = runtime.open({
    context: undefined,
    source: { read: () => undefined },
    stateFile: { path: '../players/n/Nick.lua', read: () => undefined, write() {} },
    log() {},
    onFailure() {},
  });
  state.run(RUNAWAY_SETUP, 'setup', { loadOrSave: true });
  const started = performance.now();
  const cpuBefore = process.cpuUsage();
  const outcome = state.run(code);
  const { user, system } = process.cpuUsage(cpuBefore);
  // Each overstates the time on a free core: the clock by other processes, and CPU time by V8's other threads.
  const elapsed = Math.min(performance.now() - started, (user + system) / 1000);
  if (outcome.ok || !outcome.failure.limit) throw new Error(`No limit stopped: ${code}`);
  return elapsed;
}

const rows = Object.entries(RUNAWAYS)
  .map(([name, code]) => {
    const times = Array.from({ length: ROUNDS }, () => timeToStop(code));
    return { name, best: Math.min(...times), worst: Math.max(...times) };
  })
  .sort((a, b) => b.worst - a.worst);

console.log('  best  worst (ms)');
for (const { name, best, worst } of rows) {
  console.log(`${best.toFixed(1).padStart(6)} ${worst.toFixed(1).padStart(6)}  ${name}`);
}
console.log(
  `${rows.filter(({ worst }) => worst <= TARGET_MS).length} of ${rows.length} always within ${TARGET_MS} ms`,
);

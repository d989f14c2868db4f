/** How long each runaway script holds the game up before it is stopped. */
import { LuaRuntime } from '../src/script/vm/index.ts';
import { busyMs } from './support/measure.ts';
import { heading, report, tabulateWorst } from './support/report.ts';
import { RUNAWAY_SETUP, RUNAWAYS } from './support/runaway-scripts.ts';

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
  return busyMs(() => {
    const outcome = state.run(code);
    if (outcome.ok || !outcome.failure.limit) throw new Error(`No limit stopped: ${code}`);
  });
}

const rows = Object.entries(RUNAWAYS).map(([name, code]): [string, number, number] => {
  const times = Array.from({ length: ROUNDS }, () => timeToStop(code));
  return [name, Math.min(...times), Math.max(...times)];
});

heading(`${rows.length} runaway scripts, ${ROUNDS} times each`);
tabulateWorst(['best, ms', 'worst, ms'], rows);
report('The longest that one ran', Math.max(...rows.map(([, , worst]) => worst)), 'ms', { atMost: 50 });

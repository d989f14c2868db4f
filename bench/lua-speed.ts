/** The time of whole Lua programs in a metered state, to that of Debian's lua5.3. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageFile } from '../src/base/package-files.ts';
import { LuaFunction, LuaRuntime, warmUp } from '../src/vm/index.ts';
import { busyMs } from './support/measure.ts';
import { figure, heading, report } from './support/report.ts';

const ROUNDS = 5;
const SETS = { tuned: 'Programs that the interpreter was tuned to', others: 'Programs that it was not' };

interface Run {
  ms: number;
  answer: string;
}

const runtime = new LuaRuntime({
  now: Date.now,
  seed: 1,
  onHostError: console.error,
  limits: { callWork: 1e9 },
});

function runReference(code: string): Run {
  const harness = `local program, started = load(io.read("a")), os.clock()
    local answer = program()
    io.write((os.clock() - started) * 1000, "\\t", answer)`;
  const [ms, answer = ''] = execFileSync('lua5.3', ['-e', harness], { input: code }).toString().split('\t');
  return { ms: Number(ms), answer };
}

function runHere(code: string): Run {
  const state = runtime.open({ context: {}, source: { read: () => undefined }, log() {}, onFailure() {} });
  state.run(`function program() ${code} end`);
  const program = state.globals.get('program');
  if (!(program instanceof LuaFunction)) throw new Error('The program did not compile.');
  let answer = '';
  const ms = busyMs(() => {
    const outcome = state.call(program);
    answer = outcome.ok ? state.inspect(outcome.values[0]).replaceAll('"', '') : outcome.failure.message;
  });
  state.close();
  return { ms, answer };
}

/** The two take turns, and the best round of each counts, so that a busy machine favours neither. */
function compare(file: string): number {
  const code = readFileSync(file, 'utf8');
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const [here, reference] = [runHere(code), runReference(code)];
    if (here.answer !== reference.answer) throw new Error(`${file}: ${here.answer}, not ${reference.answer}`);
    [ours, theirs] = [Math.min(ours, here.ms), Math.min(theirs, reference.ms)];
  }
  report(`${basename(file, '.lua')}, ${figure(ours)} ms and ${figure(theirs)} ms`, ours / theirs, 'times');
  return ours / theirs;
}

// As in a game, V8 has then seen every kind of operand, and cannot specialise for one program.
await warmUp(console.error);
for (const [set, title] of Object.entries(SETS)) {
  heading(title);
  const folder = packageFile(`bench/lua-programs/${set}`);
  const ratios = readdirSync(folder).map((name) => compare(join(folder, name)));
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  report('Their geometric mean', mean, 'times', { atMost: 3 });
}

/** What the packaged plug-ins add to a login, and what `json` costs beside the work that it is charged. */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { leaveGame } from '../src/rules/presence.ts';
import { botName } from './support/bot.ts';
import { starterGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { bestMicroseconds, busyMs, heapKib } from './support/measure.ts';
import { figure, heading, report } from './support/report.ts';

const ROUNDS = 15;
const LOGINS = 100;
const KEPT = 300;
const SETTLING_MS = 2100;
const TARGET = { atMost: 1.2 };

async function loginMs(local: LocalGame): Promise<number> {
  const ms = busyMs(() => {
    for (let login = 0; login < LOGINS; login++) leaveGame(local.enter(botName(login)));
  });
  local.game.pulse();
  await nextTurn();
  await local.game.storage.checkpoints.saveEveryone();
  return ms / LOGINS;
}

function stateMs(local: LocalGame): number {
  const player = local.enter('Opener');
  const ms = bestMicroseconds(LOGINS, () => local.reload(player)) / 1000;
  leaveGame(player);
  return ms;
}

async function playerKib(local: LocalGame): Promise<number> {
  const before = await heapKib();
  for (let login = 0; login < KEPT; login++) local.enter(botName(LOGINS + login));
  local.game.sessions.flush();
  await local.game.storage.checkpoints.saveEveryone();
  return ((await heapKib()) - before) / KEPT;
}

function timeJson(local: LocalGame, label: string, element: string, count: number): void {
  const { runtime } = local.game.scripting;
  const { state } = local.scriptOf(local.enter(botName(1000 + count)));
  const run = (code: string) => {
    const outcome = state.run(code);
    if (!outcome.ok) throw new Error(outcome.failure.message);
  };
  run(`text = "[" .. ('${element},'):rep(${count}) .. "0]"`);
  heading(`JSON: ${label}, ${figure(((element.length + 1) * count) / 1000)} KB`);
  for (const code of ['data = json.decode(text)', 'json.encode(data)']) {
    const before = runtime.workDone;
    run(code);
    const work = runtime.workDone - before;
    report(`${code}, ${work} units of work`, bestMicroseconds(5, () => run(code)) / 1000, 'ms');
  }
}

const [off, on] = [new LocalGame(starterGame(), {}), new LocalGame(starterGame())];
// A script that was written just now is read again at every load, in case it changes within the same timestamp.
await sleep(SETTLING_MS);
// In turn, so that whatever else the machine does falls on both.
const best = { off: Infinity, on: Infinity };
const bestState = { ...best };
for (let round = 0; round < ROUNDS; round++) {
  best.off = Math.min(best.off, await loginMs(off));
  best.on = Math.min(best.on, await loginMs(on));
  bestState.off = Math.min(bestState.off, stateMs(off));
  bestState.on = Math.min(bestState.on, stateMs(on));
}
const kib = { off: await playerKib(off), on: await playerKib(on) };
heading('A login with every packaged plug-in on, beside one with none');
report(`Time, ${figure(best.on)} ms`, best.on / best.off, 'times', TARGET);
report(`Its state, ${figure(bestState.on)} ms`, bestState.on / bestState.off, 'times', TARGET);
report(`Memory, ${figure(kib.on)} KiB`, kib.on / kib.off, 'times', TARGET);

const RECORD = '{"id":12345,"name":"a name of about usual length"}';
timeJson(off, 'records', RECORD, 700);
timeJson(off, 'records', RECORD, 7000);
await Promise.all([off.stop(), on.stop()]);

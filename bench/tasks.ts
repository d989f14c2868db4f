/** What the number of installed tasks costs one character: it should be nothing. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Player } from '../src/world/player.ts';
import { starterGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { bestMicroseconds } from './support/measure.ts';
import { figure, heading, report } from './support/report.ts';

const TARGET = { atMost: 1.2 };
const ROUNDS = 5;
const WARDEN = 10338;
const WARDENS_HALL = 10329;
const NAGA = 10306;

interface Subject {
  local: LocalGame;
  player: Player;
}

/** Task number `n`, for the Warden to give. One giver for all of them is the worst case. */
const taskFile = (n: number) => `return {
  name = "Errand ${n}", description = "The errand of number ${n}.", giver = ${WARDEN},
  objectives = { { id = "kill", kill = ${NAGA}, count = 1000000000 }, { id = "go", visit = 10335 } },
  reward = { exp = ${n + 1} },
}`;

/** The starter world, with these tasks in place of its own. */
function withTasks(count: number): Subject {
  const folder = starterGame();
  const tasks = join(folder, 'lua/tasks');
  rmSync(tasks, { recursive: true });
  mkdirSync(tasks);
  for (let n = 0; n < count; n++) writeFileSync(join(tasks, `errand${n}.lua`), taskFile(n));
  const local = new LocalGame(folder);
  return { local, player: local.enter('Nick', local.room(WARDENS_HALL)) };
}

const scriptOf = ({ local, player }: Subject) => local.scriptOf(player);

/** Each with how many times it is done in a round. */
const ACTIONS: [name: string, times: number, action: (subject: Subject) => unknown][] = [
  ['Opening a state', 30, ({ local, player }) => local.reload(player)],
  ['A look at the giver', 200, ({ local, player }) => local.type(player, 'look')],
  ['A hook that no task needs', 20_000, (subject) => scriptOf(subject).fire('wear', [1])],
  ['A hook that matches no target', 3000, (subject) => scriptOf(subject).fire('killed_mob', [1])],
  ['A kill that counts', 200, (subject) => scriptOf(subject).fire('killed_mob', [NAGA])],
];

function reportRatio(name: string, unit: string, [few = NaN, many = NaN]: number[]): void {
  report(`${name}, ${figure(few)} ${unit} and ${figure(many)} ${unit}`, many / few, 'times', TARGET);
}

/** The two games take turns, and the best round of each counts, so that a busy machine favours neither. */
function compare(subjects: Subject[], actions: typeof ACTIONS): void {
  for (const [name, times, action] of actions) {
    const best = subjects.map(() => Infinity);
    for (let round = 0; round < ROUNDS; round++) {
      subjects.forEach((subject, index) => {
        best[index] = Math.min(
          best[index] ?? Infinity,
          bestMicroseconds(times, () => action(subject)),
        );
        subject.local.game.sessions.flush();
      });
    }
    reportRatio(name, 'µs', best);
  }
  const sizes = subjects.map(({ local, player }) => {
    const { state } = local.reload(player);
    local.type(player, 'look');
    return state.memoryUsed() / 1024;
  });
  reportRatio('Memory', 'KiB', sizes);
}

const subjects = [withTasks(10), withTasks(1000)];
heading('10 installed tasks and 1,000, for a character who is on none');
compare(subjects, ACTIONS.slice(0, 3));
for (const { local, player } of subjects) {
  for (const n of [1, 2, 3]) local.type(player, `task accept errand${n}`);
  if (!local.scriptOf(player).hears('killed_mob')) throw new Error('The tasks were not accepted.');
}
heading('The same, for one who is on three');
compare(subjects, ACTIONS);
await Promise.all(subjects.map(({ local }) => local.stop()));

/**
 * What the number of installed tasks costs one character: it should be nothing.
 * Run: npx tsx bench/tasks.ts
 */
import { readdirSync } from 'node:fs';
import type { Game } from '../src/game/game.ts';
import { packageFile } from '../src/package-files.ts';
import { relocate } from '../src/rules/movement/relocate.ts';
import type { Player } from '../src/world/player.ts';
import { inShippedGame } from './shipped-game.ts';

const TARGET_RATIO = 1.2;
const ROUNDS = 15;
const WARDEN = 10338;
const WARDENS_HALL = 10329;
const NAGA = 10306;

interface Subject {
  game: Game;
  player: Player;
}

/** Task number `n`, for the Warden to give. One giver for all of them is the worst case. */
const taskFile = (n: number) => `return {
  name = "Errand ${n}", description = "The errand of number ${n}.", giver = ${WARDEN},
  objectives = { { id = "kill", kill = ${NAGA}, count = 1000000000 }, { id = "go", visit = 10335 } },
  reward = { exp = ${n + 1} },
}`;

/** In place of the starter world's own. */
function taskFiles(count: number): Record<string, string | null> {
  const shipped = readdirSync(packageFile('lua/tasks')).map((name) => [`lua/tasks/${name}`, null]);
  const made = Array.from({ length: count }, (_, n) => [`lua/tasks/errand${n}.lua`, taskFile(n)]);
  return Object.fromEntries([...shipped, ...made]);
}

function scriptOf({ game, player }: Subject) {
  const script = game.scripting.host.characters.get(player);
  if (!script) throw new Error('The scripts did not load.');
  return script;
}

function type({ game, player }: Subject, line: string): void {
  game.interpreter.run(player, line);
  game.sessions.flush();
}

function openAgain({ game, player }: Subject): void {
  const fault = game.scripting.characters.reload(player);
  if (fault) throw new Error(fault);
}

/** Each with how many times it is done in a round. */
const ACTIONS: [name: string, times: number, action: (subject: Subject) => unknown][] = [
  ['opening a state', 30, openAgain],
  ['a look at the giver', 200, (subject) => type(subject, 'look')],
  ['a hook that no task needs', 20_000, (subject) => scriptOf(subject).fire('wear', [1])],
  ['a hook that matches no target', 3000, (subject) => scriptOf(subject).fire('killed_mob', [1])],
  ['a kill that counts', 200, (subject) => scriptOf(subject).fire('killed_mob', [NAGA])],
];

function report(name: string, unit: string, [few = NaN, many = NaN]: number[]): void {
  const verdict = many / few <= TARGET_RATIO ? '' : '  over the target';
  const figures = [few, many].map((figure) => `${figure.toFixed(1)} ${unit}`.padStart(13)).join('');
  console.log(`${name.padEnd(44)}${figures}${(many / few).toFixed(2).padStart(8)}${verdict}`);
}

/** The two games take turns, and the best round of each counts, so that a busy machine favours neither. */
function compare(situation: string, subjects: Subject[], actions: typeof ACTIONS): void {
  for (const [name, times, action] of actions) {
    const best = subjects.map(() => Infinity);
    for (let round = 0; round < ROUNDS; round++) {
      subjects.forEach((subject, index) => {
        const started = performance.now();
        for (let time = 0; time < times; time++) action(subject);
        best[index] = Math.min(best[index] ?? Infinity, ((performance.now() - started) * 1000) / times);
        subject.game.sessions.flush();
      });
    }
    report(`${situation}: ${name}`, 'µs', best);
  }
  const sizes = subjects.map((subject) => {
    openAgain(subject);
    type(subject, 'look');
    type(subject, 'task show errand1');
    return scriptOf(subject).state.memoryUsed() / 1024;
  });
  report(`${situation}: memory`, 'KiB', sizes);
}

function measure(subjects: Subject[]): void {
  console.log(
    `${''.padEnd(44)}${'10 tasks'.padStart(13)}${'1,000 tasks'.padStart(13)}${'ratio'.padStart(8)}`,
  );
  for (const { game, player } of subjects) {
    const hall = game.world.rooms.get(WARDENS_HALL);
    if (hall) relocate(player, hall, {});
  }
  compare('on no task', subjects, ACTIONS.slice(0, 3));
  for (const subject of subjects) {
    for (const n of [1, 2, 3]) type(subject, `task accept errand${n}`);
    if (!scriptOf(subject).hears('killed_mob')) throw new Error('The tasks were not accepted.');
  }
  compare('on three', subjects, ACTIONS);
}

await inShippedGame(
  (game, player) =>
    inShippedGame(
      (largeGame, other) =>
        measure([
          { game, player },
          { game: largeGame, player: other },
        ]),
      taskFiles(1000),
    ),
  taskFiles(10),
);

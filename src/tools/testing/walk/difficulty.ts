/** How hard a route is for characters who have no gifts. */
import { adventurerOf, type Candidate } from './candidate.ts';
import type { DifficultyRow } from './report.ts';
import type { Route } from './routes.ts';
import type { TaskPlan, Trials } from './trials.ts';
import type { Turn } from './turn.ts';

export const USUAL_TRIES = 20;
/** More would tell nothing of a route on which nobody has so much as a scratch. */
const TRIES_IF_SAFE = 3;

const tenths = (number: number) => Math.round(number * 10) / 10;

/** Each try has a fresh world, and the next seed. */
export async function measureDifficulty(
  trials: Trials,
  before: readonly TaskPlan[],
  route: Route,
  candidate: Candidate,
  { tries, seed }: { tries: number; seed: number },
): Promise<DifficultyRow> {
  const turns: Turn[] = [];
  const isSafe = () =>
    turns.length >= TRIES_IF_SAFE && turns.every(({ setback, wasHurt }) => !setback && !wasHurt);
  for (let each = 0; each < tries && !isSafe(); each++)
    turns.push(
      ...(await trials.sample(
        candidate.who,
        before,
        { route, terms: candidate.terms },
        { honest: true },
        seed + each,
      )),
    );
  const minutes = turns.flatMap((turn) => (turn.setback ? [] : turn.minutes)).sort((a, b) => a - b);
  const median = minutes[Math.floor(minutes.length / 2)];
  return {
    ...adventurerOf(candidate),
    tries: turns.length,
    wins: turns.filter(({ setback, deaths }) => !setback && deaths === 0).length,
    finishes: minutes.length,
    deaths: Math.round((100 * turns.reduce((sum, { deaths }) => sum + deaths, 0)) / turns.length) / 100,
    ...(median !== undefined && { minutes: tenths(median) }),
  };
}

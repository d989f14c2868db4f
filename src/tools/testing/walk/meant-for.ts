import type { Rulebook } from '../../../content/rulebook.ts';
import type { Path } from '../../../content/schema-faults.ts';
import type { Task } from '../../../content/tasks.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { LARGEST_PARTY } from './next-candidates.ts';

/** What is wrong with `meant_for` in a game of these classes and races. */
export function meantForFaults(
  { meant_for: meant = {} }: Task,
  rulebook: Rulebook,
): { path: Path; message: string }[] {
  const unknown = (kind: 'class' | 'race', known: ReadonlyMap<string, unknown>) =>
    (meant[kind] ?? [])
      .filter((name) => !known.has(name))
      .map((name) => ({
        path: ['meant_for', kind],
        message: `There is no ${kind} "${name}".${didYouMean(name, known.keys())}`,
      }));
  const crowd = { path: ['meant_for', 'party'], message: `A party of bots holds at most ${LARGEST_PARTY}.` };
  return [
    ...unknown('class', rulebook.classes),
    ...unknown('race', rulebook.races),
    ...((meant.party ?? 1) > LARGEST_PARTY ? [crowd] : []),
  ];
}

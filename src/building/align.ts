/** The entries of a list have no keys, so this says which entry of a later list is which of an earlier. */
import { appendTo } from '../base/grouping.ts';
import { isMapping } from './tree.ts';

const kindOf = (entry: unknown) => (isMapping(entry) ? Object.keys(entry)[0] : undefined);

/** What an entry is about: a reset's mob, object or door, and its room; or a help page's keywords. */
export function subjectOf(entry: unknown): string {
  if (!isMapping(entry)) return String(entry);
  return [...(Object.entries(entry)[0] ?? []), entry.room].join(' ').trim();
}

/** The surest sign first. */
const SIGNS = [(entry: unknown) => entry, (entry: unknown) => JSON.stringify(entry), subjectOf];

/** From each index of `before` to that of `after`. An entry that was removed has none. */
export function align(before: readonly unknown[], after: readonly unknown[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const [olds, news] = [new Set(before.keys()), new Set(after.keys())];
  for (const signOf of SIGNS) {
    const waiting = new Map<unknown, number[]>();
    for (const index of news) appendTo(waiting, signOf(after[index]), index);
    for (const index of olds) {
      const match = waiting.get(signOf(before[index]))?.shift();
      if (match === undefined) continue;
      pairs.set(index, match);
      olds.delete(index);
      news.delete(match);
    }
  }
  // A lone entry that kept its place has been given another subject.
  const [index = -1] = olds;
  const kind = kindOf(before[index]);
  if (olds.size === 1 && news.size === 1 && news.has(index) && kind && kind === kindOf(after[index]))
    pairs.set(index, index);
  return pairs;
}

/** How many entries two lists have in common at their start, and then at their end. */
export function sharedEnds(one: readonly unknown[], other: readonly unknown[]): [head: number, tail: number] {
  const shorter = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [head, tail];
}

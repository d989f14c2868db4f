import type { Patch } from './protocol.ts';
import { difference, valueAt } from './tree.ts';

/** What brings an editor's copy up to date. Of a list, only the run of entries that differs is sent. */
export function patchesBetween(before: unknown, after: unknown): Patch[] {
  return difference(before, after).map(({ path, value }) => {
    const old = valueAt(before, path);
    if (!Array.isArray(old) || !Array.isArray(value)) return { path, value };
    const shorter = Math.min(old.length, value.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === value[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === value.at(-1 - tail)) tail++;
    return { path, value: value.slice(head, value.length - tail), splice: [head, old.length - head - tail] };
  });
}

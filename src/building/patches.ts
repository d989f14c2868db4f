import { sharedEnds } from './align.ts';
import type { Patch } from './protocol.ts';
import { difference, valueAt } from './tree.ts';

/** What brings an editor's copy up to date. Of a list, only the run of entries that differs is sent. */
export function patchesBetween(before: unknown, after: unknown): Patch[] {
  return difference(before, after).map(({ path, value }) => {
    const old = valueAt(before, path);
    if (!Array.isArray(old) || !Array.isArray(value)) return { path, value };
    const [head, tail] = sharedEnds(old, value);
    return { path, value: value.slice(head, value.length - tail), splice: [head, old.length - head - tail] };
  });
}

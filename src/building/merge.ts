/** Joins two people's changes to the same data. */
import { UserError } from '../base/problem.ts';
import { appendTo } from '../base/grouping.ts';
import { align } from './align.ts';
import { hasConflicts, mergeText, settleConflicts } from './merge-text.ts';
import { describePath } from './names.ts';
import { childOf, isMapping, isSame, type Path } from './tree.ts';

/** Both changed one value, in different ways. */
export class Conflict extends UserError {
  constructor(path: Path) {
    super(`${describePath(path)} has been changed meanwhile.`);
  }
}

/** A pair of numbers, such as a range, is one value. */
const isList = (value: unknown): value is unknown[] => Array.isArray(value) && typeof value[0] !== 'number';

type Side = 'mine' | 'theirs';

/** `theirs`, with the changes that made `mine` of `base`. With no `winner`, throws a Conflict, which `path` helps to name. */
export function merge(base: unknown, mine: unknown, theirs: unknown, path: Path, winner?: Side): unknown {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (isSame(theirs, base)) return mine;
  if (isMapping(base) && isMapping(mine) && isMapping(theirs)) {
    const keys = new Set([theirs, mine, base].flatMap(Object.keys));
    const merged = [...keys].map((key) => [
      key,
      merge(childOf(base, key), childOf(mine, key), childOf(theirs, key), [...path, key], winner),
    ]);
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }
  const [old, own, other] = [base, mine, theirs].map((list) => list ?? []);
  if (isList(old) && isList(own) && isList(other)) return mergeLists(old, own, other, path, winner);
  if (typeof base === 'string' && typeof mine === 'string' && typeof theirs === 'string') {
    const text = mergeText(base, mine, theirs);
    if (!hasConflicts(text)) return text;
    if (winner && text.endsWith('\n')) return settleConflicts(text, winner);
  }
  if (winner) return { mine, theirs }[winner];
  throw new Conflict(path);
}

function mergeLists(
  base: unknown[],
  mine: unknown[],
  theirs: unknown[],
  path: Path,
  winner?: Side,
): unknown[] {
  const [inMine, inTheirs] = [align(base, mine), align(base, theirs)];
  const merged = [...theirs];
  /** By index in `mine`, for each entry that is not new. */
  const places = new Map<number, number | undefined>();
  base.forEach((entry, index) => {
    const [own, other] = [inMine.get(index), inTheirs.get(index)];
    const value = merge(entry, mine[own ?? -1], theirs[other ?? -1], [...path, other ?? index], winner);
    if (other !== undefined) merged[other] = value;
    const isRevived = other === undefined && value !== undefined;
    if (own !== undefined && !isRevived) places.set(own, other);
  });

  const old = new Set(inTheirs.values());
  const addedByThem = new Set([...theirs.keys()].filter((index) => !old.has(index)));
  /** By the index in `theirs` of the entry that they follow. */
  const added = new Map<number, unknown[]>();
  let place = -1;
  mine.forEach((entry, index) => {
    if (places.has(index)) return void (place = places.get(index) ?? place);
    const twin = [...addedByThem].find((other) => isSame(theirs[other], entry));
    if (twin === undefined) appendTo(added, place, entry);
    else addedByThem.delete((place = twin));
  });
  return [undefined, ...merged]
    .flatMap((entry, index) => [entry, ...(added.get(index - 1) ?? [])])
    .filter((entry) => entry !== undefined);
}

import { UserError } from '../base/problem.ts';
import type { AreaData } from '../content/areas/schema.ts';
import { applyChanges } from './changes.ts';
import { merge } from './merge.ts';
import { type FieldChange, type Path, valueAt } from './tree.ts';

function ifItFits(data: AreaData, change: FieldChange): AreaData | undefined {
  try {
    return applyChanges(data, [change]);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The same change, with every conflict between it and `data` settled for one side. */
export function settled(
  data: AreaData,
  { path, value, base }: FieldChange,
  winner: 'mine' | 'theirs',
): FieldChange {
  return { path, value: merge(base ?? undefined, value, valueAt(data, path), path, winner) };
}

/** Lays unsaved changes over what a file holds. Where both changed one thing the file stands, and the change is a misfit. */
export function reapply(
  data: AreaData,
  changes: readonly FieldChange[],
  isAnothers: (path: Path) => boolean,
): { data: AreaData; misfits: FieldChange[] } {
  const misfits: FieldChange[] = [];
  for (const change of changes) {
    const whole = isAnothers(change.path) ? undefined : ifItFits(data, change);
    if (!whole) misfits.push(change);
    const hasPart = !whole && valueAt(data, change.path) !== undefined;
    data = whole ?? (hasPart ? ifItFits(data, settled(data, change, 'theirs')) : undefined) ?? data;
  }
  return { data, misfits };
}

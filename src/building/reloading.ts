/** Taking in a file that has changed on the disk. */
import { formatProblem, UserError } from '../base/problem.ts';
import { repopulate } from '../rules/resets.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { describePath } from './names.ts';
import { requireEditable } from './permissions.ts';
import { settled } from './reapply.ts';
import { type FieldChange, isSame } from './tree.ts';
import type { Workshop } from './workshop.ts';

/** Returns what to tell the builder. */
export function reload(
  { world, drafts }: Workshop,
  builder: Player,
  file: string,
  options?: { discard: boolean },
): string {
  const known = world.areas.get(file);
  const oldLooseEnds = new Set(drafts.looseEnds().map(formatProblem));
  const misfits = drafts.load(file, builder, options);
  const looseEnds = drafts.looseEnds().map(formatProblem);
  if (known) repopulate(world, known);
  return [
    `Loaded ${file}.`,
    ...misfits.map(
      ({ path }) =>
        `The file has changed ${describePath(path)} too, so the unsaved change is set aside among the drafts.`,
    ),
    ...looseEnds
      .filter((problem) => !oldLooseEnds.has(problem))
      .map((problem) => `This now leads nowhere: ${problem}`),
  ].join('\n');
}

/** Makes a change that was set aside, over what the file put in its place, or drops it. */
export function settle(
  workshop: Workshop,
  builder: Player,
  area: Area,
  named: FieldChange,
  restore: boolean,
): void {
  requireEditable(builder, area);
  const change = workshop.drafts.setAside(area).find((each) => isSame(each, named));
  if (!change) throw new UserError('That has already been dealt with.');
  if (restore)
    workshop.change(builder, `bring back ${describePath(change.path)}`, [
      { area, ...settled(area.data, change, 'mine') },
    ]);
  workshop.drafts.dropAside(area, change, builder);
}

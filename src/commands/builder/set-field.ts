import type { z } from 'zod';
import { pathByIds, withoutSerials } from '../../building/entry-paths.ts';
import type { Edit } from '../../building/history.ts';
import { describePath } from '../../building/names.ts';
import { requireEditable } from '../../building/permissions.ts';
import { type Path, valueAt } from '../../building/tree.ts';
import type { Workshop } from '../../building/workshop.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import { show } from './declare.ts';
import { explainField, isLongText, readFields, summarise } from './fields.ts';
import { editText } from './line-editor.ts';

/** A part of an area whose fields can be set. */
export interface EditTarget {
  area: Area;
  path: Path;
  schema: z.core.$ZodType;
  /** Fields to leave out when all are listed. */
  unlisted?: string[];
}

/**
 * The body of redit, mset, oset and their kin. A field named with no value is explained or, if it is a
 * paragraph, opened in the line editor. `alongside` gives further edits that belong with those made.
 * Returns the edits that were made at once.
 */
export function setField(
  workshop: Workshop,
  builder: Player,
  { area, path, schema, unlisted }: EditTarget,
  text: string,
  alongside: (edits: Edit[]) => Edit[] = () => [],
): Edit[] {
  const apply = (edits: Edit[]) => {
    const names = edits.map((edit) => describePath(edit.path));
    workshop.change(builder, `set ${names.join(' and ')}`, [...edits, ...alongside(edits)]);
    for (const [index, edit] of edits.entries()) {
      const value = summarise(valueAt(area.data, edit.path));
      show(
        builder,
        value.includes('\n') ? `${names[index]} is set.` : `${names[index]} is now: ${value || 'none'}`,
      );
    }
    return edits;
  };
  const reading = readFields(area.data, path, schema, text);
  if ('changes' in reading) return apply(reading.changes.map((change) => ({ area, ...change })));

  if (!isLongText(reading.path)) {
    show(builder, explainField(reading.schema, valueAt(area.data, reading.path), unlisted));
    return [];
  }
  requireEditable(builder, area);
  const byIds = pathByIds(workshop.ids.label(area.data), reading.path);
  // The text may be the first field of a new block, such as an exit that can only be looked at.
  const isInNewBlock = valueAt(area.data, reading.path.slice(0, -1)) === undefined;
  const locate = () => (isInNewBlock ? reading.path : workshop.ids.locate(area.data, byIds));
  editText(workshop, builder, {
    subject: `${withoutSerials(byIds).join('.')} in ${area.file}`,
    read: () => String(valueAt(area.data, locate()) ?? ''),
    write: (written) => void apply([{ area, path: locate(), value: written || undefined }]),
  });
  return [];
}

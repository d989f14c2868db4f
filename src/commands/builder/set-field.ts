import type { z } from 'zod';
import { type Path, valueAt } from '../../building/changes.ts';
import { requireEditable } from '../../building/permissions.ts';
import type { Edit, Workshop } from '../../building/workshop.ts';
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
}

/**
 * The body of redit, mset, oset and their kin. A field named with no value is explained or, if it is a
 * paragraph, opened in the line editor. `alongside` gives further edits that belong with those made.
 */
export function setField(
  workshop: Workshop,
  builder: Player,
  { area, path, schema }: EditTarget,
  text: string,
  alongside: (edits: Edit[]) => Edit[] = () => [],
): void {
  const apply = (edits: Edit[]) => {
    const names = edits.map((edit) => edit.path.join('.'));
    workshop.change(builder, `set ${names.join(' and ')}`, [...edits, ...alongside(edits)]);
    for (const [index, edit] of edits.entries()) {
      const value = summarise(valueAt(area.data, edit.path));
      show(
        builder,
        value.includes('\n') ? `${names[index]} is set.` : `${names[index]} is now: ${value || 'none'}`,
      );
    }
  };
  const reading = readFields(area.data, path, schema, text);
  if ('changes' in reading) return apply(reading.changes.map((change) => ({ area, ...change })));

  const current = valueAt(area.data, reading.path);
  if (!isLongText(reading.path)) return show(builder, explainField(reading.schema, current));
  requireEditable(builder, area);
  editText(builder, typeof current === 'string' ? current : '', (written) =>
    apply([{ area, path: reading.path, value: written || undefined }]),
  );
}

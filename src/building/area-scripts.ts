import { parse } from 'node:path';
import { UserError } from '../base/problem.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { requireEditable } from './permissions.ts';
import { scriptId } from './protocol.ts';
import type { Workshop } from './workshop.ts';

/** Makes each area's script a versioned text. */
export function defineAreaScripts(workshop: Workshop): void {
  const { world, texts, drafts } = workshop;
  function requireArea(builder: Player, file: string): Area {
    const area = world.areas.get(file);
    if (!area) throw new UserError('There is no such area.');
    requireEditable(builder, area);
    return area;
  }

  texts.define('script', {
    title: (file) => `${parse(file).name}.lua`,
    read: (builder, file) => requireArea(builder, file).data.script ?? '',
    write: (builder, file, text) =>
      workshop.change(builder, 'edit the script', [
        { area: requireArea(builder, file), path: ['script'], value: text || undefined },
      ]),
  });

  const known = new Map([...world.areas.values()].map((area) => [area, area.data.script]));
  drafts.onChange((areas, by) => {
    for (const area of areas) {
      const before = known.get(area) ?? '';
      known.set(area, area.data.script);
      texts.noteChange(scriptId(area.file), before, area.data.script ?? '', by);
    }
  });
}

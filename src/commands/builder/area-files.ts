import { isAdministrator, requireEditable } from '../../building/permissions.ts';
import { reload } from '../../building/reloading.ts';
import type { Workshop } from '../../building/workshop.ts';
import { refuse } from '../../rules/refusal.ts';
import { splitWords } from '../../text/words.ts';
import type { Command } from '../command.ts';
import { areaFileName, builderCommand, findArea, requireArea, show, tryBuilding } from './declare.ts';

export function fileCommands(workshop: Workshop): Command[] {
  const { drafts } = workshop;

  /** Reads `[AREA] [OPTION]`. */
  function parse(text: string, option: string): { name: string | undefined; chosen: boolean } {
    const words = splitWords(text);
    const chosen = words.at(-1)?.toLowerCase() === option;
    return { name: (chosen ? words.slice(0, -1) : words)[0], chosen };
  }

  const savearea = builderCommand({
    name: 'savearea',
    aliases: ['foldarea'],
    usage: ['[AREA] [afresh]'],
    help: 'Write this area, and any other that you have changed, to its file. Comments and order are kept, unless you say "afresh".',
    run({ actor, text }) {
      const { name, chosen: afresh } = parse(text, 'afresh');
      const here = requireArea(actor, name ?? '');
      const changed = name === undefined && !afresh ? workshop.unsavedWith(actor, here) : [];
      for (const area of new Set(
        changed.length > 0 && !drafts.isUnsaved(here) ? changed : [here, ...changed],
      )) {
        tryBuilding(actor, () => {
          requireEditable(actor, area);
          drafts.save(area, actor, { afresh });
          show(actor, `Saved ${area.file}.`);
        });
      }
    },
  });

  const loadarea = builderCommand({
    name: 'loadarea',
    usage: ['[AREA] [discard]'],
    help: 'Read an area from its file again, or read a new file. Unsaved changes are laid over it, unless you say "discard".',
    run({ actor, text }) {
      const { name, chosen: discard } = parse(text, 'discard');
      const known = name === undefined ? actor.room.area : findArea(actor, name);
      if (known) requireEditable(actor, known);
      else if (!isAdministrator(actor)) refuse('Only an administrator may load a new area.');
      const file = known?.file ?? areaFileName(name ?? '');
      show(actor, reload(workshop, actor, file, { discard }));
    },
  });

  return [savearea, loadarea];
}

import { areaSchema } from '../../content/areas/schema.ts';
import { mayChange } from '../../building/permissions.ts';
import type { Workshop } from '../../building/workshop.ts';
import { formatProblem } from '../../base/problem.ts';
import { counted, splitWord } from '../../text/words.ts';
import type { Command } from '../command.ts';
import { builderCommand, findArea, requireArea, show } from './declare.ts';
import { explainField } from './fields.ts';
import { setField } from './set-field.ts';
import { AREA_SPELLINGS } from './smaug/records.ts';
import { respell } from './smaug/spelling.ts';

/** The fields that describe an area as a whole. The others have commands of their own. */
const headerSchema = areaSchema.omit({
  rooms: true,
  mobs: true,
  objects: true,
  resets: true,
  unused_resets: true,
  helps: true,
  script: true,
});

export function areaCommands(workshop: Workshop): Command[] {
  const { world, drafts } = workshop;

  const aset = builderCommand({
    name: 'aset',
    usage: ['[AREA] FIELD [VALUE]'],
    help: 'Change the name, author, levels, reset time or socials of an area. "astat" lists the fields.',
    run({ actor, text }) {
      const [word, rest] = splitWord(text);
      const named = word in headerSchema.shape ? undefined : findArea(actor, word);
      const area = named ?? actor.room.area;
      const fields = respell(AREA_SPELLINGS, named ? rest : text, area.data);
      setField(workshop, actor, { area, path: [], schema: headerSchema }, fields);
    },
  });

  const astat = builderCommand({
    name: 'astat',
    usage: ['[AREA]'],
    help: "Show an area's fields, and what is wrong with it.",
    run({ actor, text }) {
      const area = requireArea(actor, text);
      const { rooms, mobs, objects, resets } = area.data;
      const counts = Object.entries({ room: rooms, mob: mobs, object: objects, reset: resets }).map(
        ([noun, records]) => counted(Object.keys(records).length, noun),
      );
      const heading = `${area.file}: ${counts.join(', ')}${drafts.isUnsaved(area) ? '; not saved' : ''}`;
      show(
        actor,
        [heading, explainField(headerSchema, area.data), ...drafts.problems(area).map(formatProblem)].join(
          '\n',
        ),
      );
    },
  });

  const zones = builderCommand({
    name: 'zones',
    aliases: ['vnums', 'newzones'],
    help: 'List every area with its file and vnums, and show which are yours, closed or unsaved.',
    run({ actor }) {
      const lines = [...world.areas.values()].map((area) => {
        const rooms = Object.keys(area.data.rooms);
        const range = area.data.vnums ?? [rooms[0], rooms.at(-1)];
        const marks = [
          mayChange(actor, area) && 'yours',
          area.data.closed && 'closed',
          drafts.isUnsaved(area) && 'unsaved',
        ].filter(Boolean);
        return `${area.file.padEnd(20)} ${range.join('-').padEnd(14)} ${area.data.name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
      });
      show(actor, lines.join('\n'));
    },
  });

  return [aset, astat, zones];
}

/** An area's Lua and its help pages. */
import { areaSchema, helpSchema } from '../../areas/schema.ts';
import type { Workshop } from '../../building/workshop.ts';
import { refuse } from '../../rules/refusal.ts';
import { splitWord } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import type { Command } from '../command.ts';
import { builderCommand, findArea, show } from './declare.ts';
import { numbered } from './line-editor.ts';
import { setField } from './set-field.ts';

function helpIndex({ data }: Area, topic: string): number {
  if (topic === '') refuse('Which help page? Give one of its keywords.');
  return data.helps.findIndex(({ keywords }) => keywords.includes(topic.toLowerCase()));
}

export function textCommands(workshop: Workshop): Command[] {
  const mpedit = builderCommand({
    name: 'mpedit',
    aliases: ['opedit', 'rpedit'],
    usage: ['[AREA]'],
    help: "Edit the Lua that drives this area's mobs, objects and rooms. It is compiled when you leave the editor, and runs at once.",
    run: ({ actor, text }) =>
      setField(
        workshop,
        actor,
        { area: findArea(actor, text) ?? actor.room.area, path: [], schema: areaSchema },
        'script',
      ),
  });

  const mpstat = builderCommand({
    name: 'mpstat',
    aliases: ['opstat', 'rpstat'],
    usage: ['[AREA]'],
    help: "Show an area's Lua, with line numbers.",
    run({ actor, text }) {
      const { script } = (findArea(actor, text) ?? actor.room.area).data;
      show(actor, script ? numbered(script.trimEnd().split('\n')) : 'This area has no script.');
    },
  });

  const hedit = builderCommand({
    name: 'hedit',
    aliases: ['hset'],
    usage: ['TOPIC', 'TOPIC FIELD VALUE', 'TOPIC delete'],
    help: 'Write a help page that is kept with this area, change its keywords or level, or delete it.',
    run({ actor, text }) {
      const { area } = actor.room;
      const [topic, fields] = splitWord(text);
      const deletes = fields.toLowerCase() === 'delete';
      if (helpIndex(area, topic) < 0) {
        if (deletes) refuse('This area has no such help page.');
        const value = { keywords: [topic.toLowerCase()], text: '' };
        workshop.change(actor, `add help ${topic}`, [
          { area, path: ['helps', area.data.helps.length], value },
        ]);
      }
      const path = ['helps', helpIndex(area, topic)];
      if (!deletes) return setField(workshop, actor, { area, path, schema: helpSchema }, fields || 'text');
      workshop.change(actor, `delete help ${topic}`, [{ area, path }]);
      actor.send('The help page is deleted.');
    },
  });

  const hlist = builderCommand({
    name: 'hlist',
    help: "List this area's help pages.",
    run({ actor }) {
      show(
        actor,
        actor.room.area.data.helps.map(({ keywords }) => keywords.join(', ')).join('\n') ||
          'This area has no help pages.',
      );
    },
  });

  return [mpedit, mpstat, hedit, hlist];
}

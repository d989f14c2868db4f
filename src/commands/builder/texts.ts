/** An area's Lua and its help pages. */
import { helpSchema, type RecordKind } from '../../content/areas/schema.ts';
import { exampleTrigger } from '../../building/names.ts';
import { requireEditable } from '../../building/permissions.ts';
import { scriptId } from '../../building/protocol.ts';
import { ownerOf } from '../../building/vnums.ts';
import type { Workshop } from '../../building/workshop.ts';
import { refuse } from '../../rules/refusal.ts';
import { splitWord } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { builderCommand, findArea, show } from './declare.ts';
import { editVersionedText, numbered } from './line-editor.ts';
import { findVnum } from './records.ts';
import { setField } from './set-field.ts';

function helpIndex({ data }: Area, topic: string): number {
  if (topic === '') refuse('Which help page? Give one of its keywords.');
  return data.helps.findIndex(({ keywords }) => keywords.includes(topic.toLowerCase()));
}

/** SMAUG names the mob or object that has a program. Here all are in the one script of their area. */
function scriptMeant(builder: Player, kind: RecordKind, text: string): { area: Area; vnum?: number } {
  const [word] = splitWord(text);
  const { room, world } = builder;
  const named = findArea(builder, word);
  if (named || word === '') return { area: named ?? room.area };
  const vnum = findVnum(builder, kind, word) ?? (kind === 'room' ? room.vnum : undefined);
  const area = vnum === undefined ? undefined : ownerOf(world, kind, vnum);
  return area ? { area, vnum } : refuse(`There is no such area or ${kind}.`);
}

function scriptCommands(workshop: Workshop, kind: RecordKind): Command[] {
  const [letter] = kind;
  const usage = ['[AREA]', kind.toUpperCase()];
  const edit = builderCommand({
    name: `${letter}pedit`,
    usage,
    help: "Edit the Lua that drives an area's mobs, objects and rooms. It runs as soon as you leave the editor, which you cannot while it fails to start.",
    run({ actor, text }) {
      const { area, vnum } = scriptMeant(actor, kind, text);
      requireEditable(actor, area);
      if (vnum !== undefined) {
        show(
          actor,
          `Programs are Lua, in one script for all of ${area.file}. For example:\n  ${exampleTrigger(kind, vnum)}`,
        );
      }
      editVersionedText(workshop, actor, scriptId(area.file));
    },
  });
  const stat = builderCommand({
    name: `${letter}pstat`,
    usage,
    help: "Show an area's Lua, with line numbers.",
    run({ actor, text }) {
      const { script } = scriptMeant(actor, kind, text).area.data;
      show(actor, script ? numbered(script.trimEnd().split('\n')) : 'That area has no script.');
    },
  });
  return [edit, stat];
}

export function textCommands(workshop: Workshop): Command[] {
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
      if (!deletes)
        return void setField(workshop, actor, { area, path, schema: helpSchema }, fields || 'text');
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

  return [
    ...(['mob', 'object', 'room'] as const).flatMap((kind) => scriptCommands(workshop, kind)),
    hedit,
    hlist,
  ];
}

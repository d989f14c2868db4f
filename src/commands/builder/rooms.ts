import { roomSchema } from '../../areas/schema.ts';
import { dig, link } from '../../building/digging.ts';
import type { Edit, Workshop } from '../../building/workshop.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { refuse } from '../../rules/refusal.ts';
import { splitWord, splitWords } from '../../text/words.ts';
import type { Room } from '../../world/room.ts';
import { type Direction, OPPOSITE } from '../../world/vocabulary.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { parseDirection } from '../targets.ts';
import { builderCommand, requireVnum } from './declare.ts';
import { setField } from './set-field.ts';

function requireDirection(word = ''): Direction {
  return parseDirection(word) ?? refuse('Give a direction, such as north or sw.');
}

/** The same edits, made to the exit that leads back. Their paths are `rooms.VNUM.exits.DIRECTION[.FIELD]`. */
function mirror(world: World, from: Room, direction: Direction, edits: readonly Edit[]): Edit[] {
  const relinked = edits.find(({ path }) => path[4] === 'to');
  const beyond = world.rooms.get(Number(relinked?.value ?? from.data.exits[direction]?.to));
  const wayBack = OPPOSITE[direction];
  const back = beyond?.data.exits[wayBack]?.to;
  if (!beyond || (!relinked && back !== from.vnum)) return [];
  if (back !== undefined && back !== from.vnum)
    refuse(`Room ${beyond.vnum} already has an exit ${wayBack}, to ${back}.`);
  return edits.map((edit) => ({
    area: beyond.area,
    path: ['rooms', beyond.vnum, 'exits', wayBack, ...edit.path.slice(4)],
    value: edit === relinked && edit.value !== undefined ? from.vnum : edit.value,
  }));
}

export function roomCommands(workshop: Workshop): Command[] {
  const { world } = workshop;

  const redit = builderCommand({
    name: 'redit',
    usage: [
      '',
      'FIELD [VALUE]',
      'exit DIRECTION VNUM',
      'exit DIRECTION FIELD VALUE',
      'bexit DIRECTION ...',
      "ed 'KEYWORDS'",
    ],
    help:
      'Change this room. Alone it lists the fields, and a field with no value explains itself or opens the line editor. ' +
      'Flags are switched on and off, and "none" removes a value. "bexit" is "exit" for both sides, as in: redit bexit north door locked key 105',
    run({ actor, text }) {
      const { room } = actor;
      const subject = { area: room.area, path: ['rooms', room.vnum], schema: roomSchema };
      const [field, rest] = splitWord(text);
      if (!/^bexits?$/i.test(field)) return setField(workshop, actor, subject, text);

      const direction = requireDirection(splitWord(rest)[0]);
      setField(workshop, actor, subject, `exits ${rest}`, (edits) => mirror(world, room, direction, edits));
    },
  });

  const digCommand = builderCommand({
    name: 'dig',
    usage: ['DIRECTION [VNUM]'],
    help: 'Make a room with exits both ways, and go into it. If that room exists, just join it to this one.',
    run({ actor, text }) {
      const [way, number] = splitWords(text);
      const direction = requireDirection(way);
      const vnum = number === undefined ? undefined : requireVnum(number);
      const existing = world.rooms.get(vnum ?? 0);
      if (existing) link(workshop, actor, actor.room, direction, existing, { back: true });
      const room = existing ?? dig(workshop, actor, actor.room, direction, vnum);
      relocate(actor, room, {
        told: `You dig ${direction}, to room ${room.vnum}.`,
        departure: `$n leaves ${direction}.`,
      });
    },
  });

  return [redit, digCommand];
}

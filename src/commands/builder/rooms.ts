import { roomSchema } from '../../content/areas/schema.ts';
import { dig, link, makeRoom } from '../../building/digging.ts';
import { otherSideOf } from '../../building/doors.ts';
import type { Edit } from '../../building/history.ts';
import { isBuilderOf } from '../../building/permissions.ts';
import { valueAt } from '../../building/tree.ts';
import { inRange } from '../../building/vnums.ts';
import type { Workshop } from '../../building/workshop.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { refuse } from '../../rules/refusal.ts';
import { parseCount, splitWord, splitWords } from '../../text/words.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { type Direction, OPPOSITE } from '../../content/vocabulary.ts';
import type { World } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { goto } from '../staff/travel.ts';
import { parseDirection } from '../targets.ts';
import { builderCommand, requireVnum, tryBuilding } from './declare.ts';
import { setField } from './set-field.ts';
import { ROOM_SPELLINGS } from './smaug/rooms.ts';
import { respell } from './smaug/spelling.ts';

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

function warnOfOtherSide(builder: Player, edits: readonly Edit[]): void {
  const others = edits.flatMap((edit) => otherSideOf(builder.world, edit) ?? []);
  if (others.some(({ area, path, value }) => valueAt(area.data, path) !== value))
    builder.send('The other side of the door is not the same. "redit bexit" changes both.');
}

export function roomCommands(workshop: Workshop): Command[] {
  const { world } = workshop;

  const redit = builderCommand({
    name: 'redit',
    usage: [
      '',
      'FIELD [VALUE]',
      'exit DIRECTION [VNUM]',
      'exit DIRECTION FIELD VALUE',
      'bexit DIRECTION ...',
      "ed 'KEYWORDS'",
    ],
    help:
      'Change this room. Alone it lists the fields, and a field with no value explains itself or opens the line editor. ' +
      'Flags are switched on and off, and "none" removes a value. "exit" with no vnum removes the exit. "bexit" is "exit" for both sides, as in: redit bexit north door locked key 105',
    run({ actor, text }) {
      const { room } = actor;
      const subject = { area: room.area, path: ['rooms', room.vnum], schema: roomSchema };
      const [field, rest] = splitWord(text);
      const isBothWays = /^bexits?$/i.test(field);
      const fields = respell(ROOM_SPELLINGS, isBothWays ? text.slice(1) : text, room.data);
      if (!isBothWays) return warnOfOtherSide(actor, setField(workshop, actor, subject, fields));

      const direction = requireDirection(splitWord(rest)[0]);
      setField(workshop, actor, subject, fields, (edits) => mirror(world, room, direction, edits));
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
      relocate(actor, actor.room.zone.counterpart(room) ?? room, {
        told: `You dig ${direction}, to room ${room.vnum}.`,
        departure: `$n leaves ${direction}.`,
      });
    },
  });

  const gotoOrMake: Command = {
    ...goto,
    help: `${goto.help} A free vnum of an area that is assigned to you becomes a new room.`,
    run(call) {
      const { actor, text, typed } = call;
      const vnum = parseCount(text);
      if (typed && actor instanceof Player && vnum !== undefined && !world.rooms.has(vnum)) {
        const area = [...world.areas.values()].find(
          (each) => inRange(each.data, vnum) && isBuilderOf(actor, each),
        );
        if (area) tryBuilding(actor, () => makeRoom(workshop, actor, area, vnum));
      }
      goto.run(call);
    },
  };

  return [redit, digCommand, gotoOrMake];
}

import { findExit } from '../../../commands/targets.ts';
import { setDoor } from '../../../rules/movement/doors.ts';
import { relocate } from '../../../rules/movement/relocate.ts';
import { Character } from '../../../world/character.ts';
import { type Exit, newExit } from '../../../world/room.ts';
import { DOOR_STATES } from '../../../content/vocabulary.ts';
import { actOn } from '../../smaug/acting.ts';
import { raise } from '../../door/declare.ts';
import { callback, flag, oneOf, text } from '../../door/parameters.ts';
import { direction } from '../../smaug/targets.ts';
import { type Deed, method } from './declare.ts';
import { anywhere, callWith, place, roomAt, target } from './targets.ts';

function exitCalled(deed: Deed, name: string): Exit | undefined {
  let exit: Exit | undefined;
  deed.embodied((body) => (exit = findExit(body, name)));
  return exit ?? deed.room.exits.find(({ direction }) => direction === name);
}

export const moving = [
  method({
    name: 'at',
    params: { place, action: callback },
    doc: 'Calls a function while `self` is, unnoticed, in another room: one given by its vnum, or by someone who is there. The function cannot wait.',
    run(deed, { place, action }) {
      const room = roomAt(deed, place);
      if (room) deed.host.stage.visit(deed.self, room, () => callWith(deed, action, deed.self));
    },
  }),
  method({
    name: 'go_to',
    params: { place },
    doc: 'Moves a character to a room, silently.',
    run(deed, { place }) {
      const { self } = deed;
      if (!(self instanceof Character))
        raise('only a character can go anywhere; an object or a room can use at');
      const room = roomAt(deed, place);
      actOn(deed, self);
      if (room) relocate(self, room);
    },
  }),
  method({
    name: 'transfer',
    params: { who: target, place: { ...place, optional: true }, blindly: flag },
    doc: 'Brings someone from anywhere to a room, by default this one, silently. They are shown the room, unless `blindly` is true.',
    run(deed, { who, place, blindly }) {
      const room = place === undefined ? deed.room : roomAt(deed, place);
      for (const character of anywhere(deed, who)) {
        actOn(deed, character);
        if (room) relocate(character, room, { look: !blindly });
      }
    },
  }),
  method({
    name: 'door',
    params: { exit: text },
    returns: 'string?',
    doc: 'The state of an exit, by direction or keyword: "open", "closed" or "locked". Nil if there is no such exit.',
    run: (deed, { exit }) => exitCalled(deed, exit)?.state ?? null,
  }),
  method({
    name: 'set_door',
    params: { exit: text, state: oneOf(DOOR_STATES) },
    doc: 'Sets both sides of a door, silently, and reveals it if it was hidden.',
    run(deed, { exit: name, state }) {
      const exit = exitCalled(deed, name);
      if (!exit?.data.door) return deed.missing(`door '${name}' in room ${deed.room.vnum}`);
      setDoor(deed.world, deed.room, exit, state);
      exit.hidden = false;
    },
  }),
  method({
    name: 'open_passage',
    params: { direction, place },
    doc: 'Makes a one-way exit from here, unless the room has one of its own that way. It is not saved.',
    run(deed, { direction, place }) {
      const { room } = deed;
      const to = roomAt(deed, place);
      if (!to || room.data.exits[direction]) return;
      const others = room.exits.filter((exit) => exit.direction !== direction);
      room.exits = [...others, newExit(direction, { to: to.vnum, flags: [] })];
    },
  }),
  method({
    name: 'close_passage',
    params: { direction },
    doc: 'Removes an exit that `open_passage` made.',
    run({ room }, { direction }) {
      if (!room.data.exits[direction]) room.exits = room.exits.filter((exit) => exit.direction !== direction);
    },
  }),
];

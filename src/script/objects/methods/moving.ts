import { findExit } from '../../../commands/targets.ts';
import { DOOR_STATES } from '../../../content/vocabulary.ts';
import { Character } from '../../../world/character.ts';
import * as act from '../../door/actions.ts';
import { raise } from '../../door/call.ts';
import { callback, flag, oneOf, text } from '../../door/parameters.ts';
import { direction } from '../../smaug/targets.ts';
import { method, type MethodCall } from './declare.ts';
import { anywhere, place, roomAt, someone } from './targets.ts';

const exitCalled = (call: MethodCall, name: string) =>
  findExit(call, name) ?? call.room.exits.find(({ direction }) => direction === name);

export const moving = [
  method({
    name: 'at',
    params: { place, action: callback },
    doc: 'Calls a function while `self` is, unnoticed, in another room: one given by its vnum, or by someone who is there. The function cannot wait.',
    run(call, { place, action }) {
      const room = roomAt(call, place);
      if (room) act.actIn(call, call.self, room, () => call.callWith(action, call.self));
    },
  }),
  method({
    name: 'go_to',
    params: { place },
    doc: 'Moves a character to a room, silently.',
    run(call, { place }) {
      const { self } = call;
      if (!(self instanceof Character))
        raise('only a character can go anywhere; an object or a room can use at');
      const room = roomAt(call, place);
      if (room) act.move(call, self, room);
    },
  }),
  method({
    name: 'transfer',
    params: { who: someone, place: { ...place, optional: true }, blindly: flag },
    doc: 'Brings someone from anywhere to a room, by default this one, silently. They are shown the room, unless `blindly` is true.',
    run(call, { who, place, blindly }) {
      const room = place === undefined ? call.room : roomAt(call, place);
      if (room)
        for (const character of anywhere(call, who)) act.move(call, character, room, { look: !blindly });
    },
  }),
  method({
    name: 'door',
    params: { exit: text },
    returns: 'string?',
    doc: 'The state of an exit, by direction or keyword: "open", "closed" or "locked". Nil if there is no such exit.',
    run: (call, { exit }) => exitCalled(call, exit)?.state ?? null,
  }),
  method({
    name: 'set_door',
    params: { exit: text, state: oneOf(DOOR_STATES) },
    doc: 'Sets both sides of a door, silently, and reveals it if it was hidden.',
    run(call, { exit: name, state }) {
      const exit = exitCalled(call, name);
      if (exit?.data.door) act.changeExit(call, call.room, exit, state, false);
      else call.missing(`door '${name}' in room ${call.room.vnum}`);
    },
  }),
  method({
    name: 'open_passage',
    params: { direction, place },
    doc: 'Makes a one-way exit from here, unless the room has one of its own that way. It is not saved.',
    run(call, { direction, place }) {
      const to = roomAt(call, place);
      if (to) act.changePassage(call, call.room, direction, to);
    },
  }),
  method({
    name: 'close_passage',
    params: { direction },
    doc: 'Removes an exit that `open_passage` made.',
    run: (call, { direction }) => act.changePassage(call, call.room, direction, undefined),
  }),
];

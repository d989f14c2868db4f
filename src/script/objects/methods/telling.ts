import { capitalise } from '../../../text/words.ts';
import type { Character } from '../../../world/character.ts';
import type { Room } from '../../../world/room.ts';
import * as act from '../../door/actions.ts';
import type { Call } from '../../door/call.ts';
import { refine, text } from '../../door/parameters.ts';
import { method, type MethodCall } from './declare.ts';
import { present, someone } from './targets.ts';

const line = refine(text, (markup, { call }) => {
  call.lua.chargeOutput(markup.length);
  const sentence = capitalise(markup.replaceAll('\r', ''));
  return markup.includes('&') ? `${sentence}&D` : sentence;
});

function show(call: Call, audience: Iterable<Character>, markup: string): void {
  for (const character of [...audience])
    if (character.awake && character.link) act.write(call, character, `${markup}\n`);
}

function echo(call: MethodCall, room: Room, markup: string, except?: Character): void {
  show(
    call,
    room.characters.filter((other) => other !== except),
    markup,
  );
  act.announce(call, room, call.self, except, markup, 'room');
}

const perform = (call: MethodCall, command: string) =>
  call.embodied((body) => act.runCommand(call, body, command));

export const telling = [
  method({
    name: 'run',
    params: { line: text },
    doc: 'Runs an ordinary command, such as `"give key " .. actor.name`.',
    run: (call, { line }) => perform(call, line),
  }),
  method({
    name: 'say',
    params: { text },
    doc: 'Says something.',
    run: (call, { text }) => perform(call, `say ${text}`),
  }),
  method({
    name: 'emote',
    params: { text },
    doc: 'Shows its name, and then the text.',
    run: (call, { text }) => perform(call, `emote ${text}`),
  }),
  method({
    name: 'echo',
    params: { text: line },
    doc: 'Shows a line to everyone here who is awake.',
    run: (call, { text }) => echo(call, call.room, text),
  }),
  method({
    name: 'echo_at',
    params: { who: someone, text: line },
    doc: 'Shows a line to someone here.',
    run(call, { who, text }) {
      for (const victim of present(call, who)) {
        show(call, [victim], text);
        act.announce(call, call.room, call.self, victim, text, 'victim');
      }
    },
  }),
  method({
    name: 'echo_around',
    params: { who: someone, text: line },
    doc: 'Shows a line to everyone here but `who`.',
    run(call, { who, text }) {
      const [victim] = present(call, who);
      if (victim) echo(call, call.room, text, victim);
    },
  }),
  method({
    name: 'echo_nearby',
    params: { text: line },
    doc: 'Shows a line in each room that an exit leads to.',
    run(call, { text }) {
      for (const room of new Set(call.room.exits.map((exit) => call.world.destination(exit))))
        if (room && room !== call.room) echo(call, room, text);
    },
  }),
  method({
    name: 'echo_area',
    params: { text: line },
    doc: 'Shows a line to the players in this area who are awake.',
    run: (call, { text }) => show(call, call.room.zone.players, text),
  }),
];

import { capitalise } from '../../../text/words.ts';
import type { Character } from '../../../world/character.ts';
import type { Room } from '../../../world/room.ts';
import { command } from '../../smaug/acting.ts';
import { refine, text } from '../../door/parameters.ts';
import { type Deed, method } from './declare.ts';
import { present, target } from './targets.ts';

const WORK_PER_HEARER = 20;

const line = refine(text, (markup) => {
  const sentence = capitalise(markup.replaceAll('\r', ''));
  return markup.includes('&') ? `${sentence}&D` : sentence;
});

function show({ lua }: Deed, audience: readonly Character[], markup: string): void {
  lua.chargeOutput(markup.length);
  lua.charge(audience.length * (WORK_PER_HEARER + markup.length / 16));
  for (const character of audience) if (character.awake) character.send(markup);
}

/** Other triggers can hear it too, which is how mobs have always signalled to one another. */
function announce(deed: Deed, room: Room, text: string, victim?: Character): void {
  show(
    deed,
    room.characters.filter((other) => other !== victim),
    text,
  );
  const scene = { actor: deed.body, victim, text };
  deed.world.events.postpone('narrated', { room, scene, template: '$t', audience: 'room' });
}

function perform(deed: Deed, line: string): void {
  deed.embodied((body) => command(deed, body, line));
}

export const telling = [
  method({
    name: 'run',
    params: { line: text },
    doc: 'Runs an ordinary command, such as `"give key " .. actor.name`.',
    run: (deed, { line }) => perform(deed, line),
  }),
  method({
    name: 'say',
    params: { text },
    doc: 'Says something.',
    run: (deed, { text }) => perform(deed, `say ${text}`),
  }),
  method({
    name: 'emote',
    params: { text },
    doc: 'Shows its name, and then the text.',
    run: (deed, { text }) => perform(deed, `emote ${text}`),
  }),
  method({
    name: 'echo',
    params: { text: line },
    doc: 'Shows a line to everyone here who is awake.',
    run: (deed, { text }) => announce(deed, deed.room, text),
  }),
  method({
    name: 'echo_at',
    params: { who: target, text: line },
    doc: 'Shows a line to someone here.',
    run(deed, { who, text }) {
      for (const victim of present(deed, who)) {
        show(deed, [victim], text);
        const scene = { actor: deed.body, victim, text };
        deed.world.events.postpone('narrated', {
          room: deed.room,
          scene,
          template: '$t',
          audience: 'victim',
        });
      }
    },
  }),
  method({
    name: 'echo_around',
    params: { who: target, text: line },
    doc: 'Shows a line to everyone here but `who`.',
    run(deed, { who, text }) {
      const [victim] = present(deed, who);
      if (victim) announce(deed, deed.room, text, victim);
    },
  }),
  method({
    name: 'echo_nearby',
    params: { text: line },
    doc: 'Shows a line in each room that an exit leads to.',
    run(deed, { text }) {
      for (const room of new Set(deed.room.exits.map((exit) => deed.world.destination(exit)))) {
        if (room && room !== deed.room) announce(deed, room, text);
      }
    },
  }),
  method({
    name: 'echo_area',
    params: { text: line },
    doc: 'Shows a line to the players in this area who are awake.',
    run: (deed, { text }) => show(deed, [...deed.room.area.players], text),
  }),
];

import { fromJson } from '../library/json.ts';
import { characterHook, type Hook } from './declare.ts';

export const presenceHooks: Hook[] = [
  characterHook({
    name: 'new_player',
    params: { name: 'string' },
    doc: 'A new character has been made. It is in no room yet.',
  }),
  characterHook({
    name: 'reconnected',
    params: { name: 'string' },
    doc: 'An existing character has logged in, and is in no room yet. Also after `luareload`, but not on taking over a link-dead body. If it fails, the state is closed and nothing of it is saved.',
  }),
  characterHook({
    name: 'entered_game',
    params: { name: 'string' },
    doc: 'The character is in its first room, and has not looked yet. Also after `luareload`.',
  }),
  characterHook({
    name: 'char_update',
    doc: 'Each tick, about once a minute.',
    when: (events, fire) => events.on('ticked', ({ player }) => fire(player)),
  }),
  characterHook({
    name: 'advance_level',
    params: { level: 'integer' },
    doc: 'The character has gained a level.',
    when: (events, fire) => events.on('gained_level', ({ player }) => fire(player, player.level)),
  }),
  characterHook({
    name: 'saving',
    doc: 'The character is about to be saved. What this writes to the state file is committed with it. If it fails, the last file stays.',
  }),
  characterHook({
    name: 'linked',
    doc: 'The character has a new connection, at login or by taking over its body.',
    when: (events, fire) => events.on('linked', ({ player }) => fire(player)),
  }),
  characterHook({
    name: 'gmcp_wanted',
    doc: 'The client needs all GMCP afresh: it has just connected, or has begun to take more.',
    when(events, fire) {
      events.on('linked', ({ player }) => player.link?.client.structured && fire(player));
      events.on('data_wanted', ({ player }) => fire(player));
    },
  }),
  characterHook({
    name: 'lost_link',
    doc: 'The connection has dropped. The body stays in the game for a while.',
    when: (events, fire) => events.on('lost_link', ({ player }) => fire(player)),
  }),
  characterHook({
    name: 'received_gmcp',
    params: { package: 'string', data: 'any' },
    doc: 'The client has sent a GMCP message. Its strings are escaped as markup. Trust none of it.',
    when: (events, fire) =>
      events.on('data_received', ({ player, name, data }) => fire(player, fromJson(name), fromJson(data))),
  }),
  characterHook({
    name: 'leaving_game',
    doc: 'The character is about to leave, and to be saved for the last time.',
    when: (events, fire) => events.on('leaving_game', ({ player }) => fire(player)),
  }),
];

import { characterHandle } from '../objects/properties.ts';
import { characterHook, type Hook } from '../events/declare.ts';

export const companyHooks: Hook[] = [
  characterHook({
    name: 'speech',
    params: { text: 'string' },
    doc: 'The character has used `say`.',
    when: (events, fire) =>
      events.on('spoke', ({ speaker, channel, text }) => {
        if (channel === 'say') fire(speaker, text);
      }),
  }),
  characterHook({
    name: 'spoke',
    params: { channel: 'string', text: 'string' },
    doc: 'The character has spoken in any way: `"say"`, `"tell"`, or the name of a channel.',
    when: (events, fire) => events.on('spoke', ({ speaker, channel, text }) => fire(speaker, channel, text)),
  }),
  characterHook({
    name: 'commanded',
    params: { command: 'string', text: 'string' },
    doc: 'A command or a social has been allowed, and is about to run. One that takes a password has no text.',
    when: (events, fire) =>
      events.on('commanded', ({ character, command, text }) => fire(character, command.name, text)),
  }),
  characterHook({
    name: 'joined_group',
    params: { leader: 'mud.Character' },
    doc: 'The character has joined a group.',
    when: (events, fire) =>
      events.on('joined_group', ({ character, leader }) => fire(character, characterHandle(leader))),
  }),
  characterHook({
    name: 'left_group',
    params: { leader: 'mud.Character' },
    doc: 'The character has left a group, or been put out of it. The leader may have left the game.',
    when: (events, fire) =>
      events.on('left_group', ({ character, leader }) => fire(character, characterHandle(leader))),
  }),
];

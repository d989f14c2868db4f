import { Mob } from '../../world/mob.ts';
import { isImmortal } from '../../world/player.ts';
import { SHORT_DIRECTION } from '../../content/vocabulary.ts';
import { characterHandle } from '../objects/properties.ts';
import { allowed, characterHook, type Hook } from '../events/declare.ts';

const isText = (result: unknown) => typeof result === 'string';

export const actionHooks: Hook[] = [
  characterHook({
    name: 'before_command',
    params: { command: 'string', text: 'string' },
    returns: 'boolean?',
    doc: 'A command is about to run: its full name, or the word typed if there is no such command. Return false to refuse it. It is not asked about `quit`, or about the `lua` commands of immortals.',
    when: (events, fire) =>
      events.on('commanding', ({ character, command, text }) => {
        // A faulty hook must leave a way out, and a way to mend it.
        if (command === 'quit' || (command.startsWith('lua') && isImmortal(character))) return true;
        return allowed(fire(character, command, text));
      }),
  }),
  characterHook({
    name: 'before_move',
    params: { room: 'integer', direction: 'string?' },
    returns: 'boolean?',
    doc: 'The character is about to go to a room of its own will, by a direction such as `"n"` if by any. Return false to refuse.',
    when: (events, fire) =>
      events.on('moving', ({ character, to, direction }) =>
        allowed(fire(character, to.vnum, direction && SHORT_DIRECTION[direction])),
      ),
  }),
  characterHook({
    name: 'entered_room',
    params: { room: 'integer' },
    doc: 'The character has been put in a room, at login too, and has not looked yet.',
    when: (events, fire) =>
      events.on('entered_room', ({ character }) => fire(character, character.room.vnum)),
  }),
  characterHook({
    name: 'labelling',
    params: { who: 'mud.Character', vnum: 'integer?' },
    returns: 'string?',
    doc: 'Someone is being listed in the character\'s room: a mob, with its vnum, or a player. Return text to put before their line, such as `"(task) "`. It should change nothing.',
    when: (events, fire) =>
      events.on('labelling', (label) => {
        const { observer, character } = label;
        const vnum = character instanceof Mob ? character.vnum : undefined;
        for (const tag of fire(observer, characterHandle(character), vnum)) {
          if (isText(tag) && tag !== '') label.tags += `${tag}&c`;
        }
      }),
  }),
  characterHook({
    name: 'looking',
    doc: 'The character has looked at its room, as it does on entering one.',
    when: (events, fire) => events.on('looked', ({ character }) => fire(character)),
  }),
  characterHook({
    name: 'scoring',
    returns: 'string?',
    doc: 'The character has typed `score`. Return a line to add to it.',
    when: (events, fire) =>
      events.on('scoring', ({ player, lines }) => lines.push(...fire(player).filter(isText))),
  }),
  characterHook({
    name: 'task',
    params: { text: 'string' },
    doc: 'The character has typed `task`. The global function runs as a coroutine.',
  }),
  characterHook({
    name: 'whereis',
    params: { text: 'string' },
    doc: 'The character has typed `whereis`. The global function runs as a coroutine.',
  }),
];

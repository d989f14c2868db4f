import { characterHandle } from '../objects/properties.ts';
import { characterHook, type Hook } from '../events/declare.ts';

export const followerHooks: Hook[] = [
  characterHook({
    name: 'follower_arrived',
    params: { follower: 'mud.Character' },
    doc: 'One who follows the character has come into a room, which may not be the same one.',
    when: (events, fire) =>
      events.on('entered_room', ({ character }) => {
        if (character.master) fire(character.master, characterHandle(character));
      }),
  }),
  characterHook({
    name: 'follower_dying',
    params: { follower: 'mud.Character' },
    doc: 'One who follows the character has had its last blow.',
    when: (events, fire) =>
      events.on('dying', ({ victim }) => {
        if (victim.master) fire(victim.master, characterHandle(victim));
      }),
  }),
];

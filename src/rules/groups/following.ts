import { capitalise } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { World } from '../../world/world.ts';
import { removeAffects } from '../magic/affects.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { leaveGroup } from './grouping.ts';

/** This also ends its place in a group, and any charm. */
export function stopFollowing(follower: Character): void {
  const { master } = follower;
  if (!master) return;
  leaveGroup(follower);
  follower.master = undefined;
  master.followers = master.followers.filter((other) => other !== follower);
  removeAffects(follower, (affect) => affect.affects?.includes('charm'));
  follower.send(`You stop following ${master.name}.`);
  if (follower.room === master.room)
    narrate({ actor: follower, victim: master }, { victim: '$n stops following you.' });
}

export function follows(character: Character, master: Character): boolean {
  return character.master !== undefined && (character.master === master || follows(character.master, master));
}

export function follow(follower: Character, master: Character): void {
  if (follower === master || follows(master, follower)) refuse('You would only go round in circles.');
  if (follower.master === master) refuse(`You are already following ${master.name}.`);
  stopFollowing(follower);
  follower.master = master;
  master.followers = [...master.followers, follower];
  narrate(
    { actor: follower, victim: master },
    { actor: 'You now follow $N.', victim: '$n now follows you.' },
  );
}

/** Nobody follows, or is followed by, one who has left the game or a master whose charm has worn off. */
export function releaseFollowers(world: World): void {
  world.events.on('removed', ({ character }) => {
    stopFollowing(character);
    character.followers.forEach(stopFollowing);
  });
  world.events.on('affect_ended', ({ character, affect }) => {
    if (affect.affects?.includes('charm') && !character.affectedBy('charm')) stopFollowing(character);
  });
}

function whyBehind(follower: Character): string {
  if (follower.opponent) return 'is still fighting, and stays behind';
  return follower.position === 'standing'
    ? 'cannot follow you, and stays behind'
    : `is ${follower.position}, and stays behind`;
}

/** However a character moves, it hears of the pets and companions that did not come. */
export function tellOfStragglers({ events }: World): void {
  events.on('entered_room', ({ character, from }) => {
    if (character.followers.length > 0) events.postpone('moved_on', { character, from });
  });
  events.on('moved_on', ({ character, from }) => {
    for (const follower of character.room === from ? [] : character.followers) {
      const isOwn = follower.affectedBy('charm') || follower.leader === character;
      if (isOwn && follower.room === from)
        character.send(`&Y${capitalise(follower.name)}&Y ${whyBehind(follower)}.&D`);
    }
  });
}

import { capitalise, counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import { moveGold, requireGold } from '../items/lifecycle.ts';
import { refuse } from '../refusal.ts';
import { groupOf } from './membership.ts';

export const LARGEST_GROUP = 20;

function announce(
  group: readonly Character[],
  subject: Character,
  toSubject: string,
  toOthers: string,
): void {
  for (const member of group) member.send(member === subject ? toSubject : capitalise(toOthers));
}

export function joinGroup(character: Character, leader: Character): void {
  if (leader.leader) refuse(`Only ${leader.leader.name} can add to your group.`);
  if (character.master !== leader) refuse(`${character.name} must follow you first.`);
  if (groupOf(character).length > 1) refuse(`${character.name} already has a group.`);
  if (groupOf(leader).length >= LARGEST_GROUP) refuse(`A group holds at most ${LARGEST_GROUP}.`);
  character.leader = leader;
  announce(
    groupOf(leader),
    character,
    `You join ${leader.name}'s group.`,
    `${character.name} joins the group.`,
  );
  leader.world.events.postpone('joined_group', { character, leader });
}

export function leaveGroup(character: Character): void {
  const { leader } = character;
  if (!leader) return;
  announce(
    groupOf(leader),
    character,
    `You leave ${leader.name}'s group.`,
    `${character.name} leaves the group.`,
  );
  character.leader = undefined;
  leader.world.events.postpone('left_group', { character, leader });
}

/** The players of a character's group who are in the room. */
export function playersTogether(character: Character, room = character.room): Player[] {
  return groupOf(character).filter(
    (member): member is Player => member instanceof Player && member.room === room,
  );
}

/** What will not divide evenly stays with the giver. */
export function splitGold(giver: Character, amount: number): void {
  requireGold(giver, amount);
  const others = playersTogether(giver).filter((member) => member !== giver);
  if (others.length === 0) refuse('Nobody of your group is here to share with.');
  const share = Math.floor(amount / (others.length + 1));
  if (share === 0) refuse('That is too little to go round.');
  const total = counted(amount, 'gold coin');
  giver.send(`You split ${total}, and keep ${amount - share * others.length}.`);
  for (const member of others) {
    moveGold(giver, member, share);
    member.send(`${capitalise(giver.name)} splits ${total}. Your share is ${share}.`);
  }
}

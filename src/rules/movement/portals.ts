/** Ways of going somewhere that are not exits. */
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { isImmortal } from '../../world/player.ts';
import { refuse } from '../refusal.ts';
import { barrier, travel } from './walking.ts';

export function enterPortal(character: Character, item: Item): void {
  const to = character.world.findRoom(item.data.to, character.room.zone);
  if (item.data.type !== 'portal') refuse(`You cannot enter ${item.name}.`);
  if (!to) refuse(`${item.name} leads nowhere.`);
  const reason = barrier(character, to);
  if (reason) refuse(reason);
  const passage = {
    told: 'You step into $p.',
    departure: '$n steps into $p.',
    arrival: '$n arrives from somewhere.',
    details: { item },
  };
  if (travel(character, to, passage, (follower) => enterPortal(follower, item))) {
    character.world.events.emit('used', { character, item, verb: 'enter' });
  }
}

/** Costs half of the movement that is left, so it is never out of reach. Pets come too. */
export function recall(character: Character): void {
  const { startRoom } = character.world;
  if (character.room === startRoom) refuse('You are already there.');
  if (!isImmortal(character) && (character.room.is('norecall') || character.affectedBy('curse'))) {
    refuse('The moon does not hear you.');
  }
  const passage = {
    told: 'You call on the moon, and it carries you home.',
    departure: '$n fades away.',
    arrival: '$n arrives from somewhere.',
  };
  const bringPet = (follower: Character) => follower.affectedBy('charm') && recall(follower);
  if (travel(character, startRoom, passage, bringPet)) character.move = Math.ceil(character.move / 2);
}

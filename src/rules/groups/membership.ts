import type { Character } from '../../world/character.ts';

/** The leader and then the members, wherever they are. One who is in no group is a group of one. */
export function groupOf(character: Character): Character[] {
  const leader = character.leader ?? character;
  return [leader, ...leader.followers.filter((follower) => follower.leader === leader)];
}

/** Who answers for a character's acts: itself, or for a pet or a charmed mob, whoever answers for its master. */
export function controllerOf(character: Character): Character {
  return character.master && character.affectedBy('charm') ? controllerOf(character.master) : character;
}

/** Whether two are on one side: in one group, or in thrall to someone who is. */
export function areAllies(one: Character, other: Character): boolean {
  const side = (character: Character) => controllerOf(character).leader ?? controllerOf(character);
  return side(one) === side(other);
}

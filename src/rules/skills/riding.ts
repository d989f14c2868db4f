/** A mount is a follower that does its rider's walking. */
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { follow, stopFollowing } from '../groups/following.ts';
import type { AbilityUse } from '../magic/targeting.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';

export function mountOf(rider: Character): Character | undefined {
  return rider.followers.find((mob) => mob instanceof Mob && mob.is('mounted') && mob.room === rider.room);
}

export function requireMountable(rider: Character, beast: Character): Mob {
  if (mountOf(rider)) refuse('You are riding already.');
  if (beast === rider) refuse('Mount what?');
  if (!(beast instanceof Mob && beast.is('mountable'))) refuse(`${beast.name} cannot be ridden.`);
  if (beast.master && beast.master !== rider) refuse(`${beast.name} answers to someone else.`);
  if (beast.opponent || beast.position !== 'standing') refuse(`${beast.name} is in no state to be ridden.`);
  return beast;
}

export function mount({ actor, victim }: AbilityUse): void {
  const beast = requireMountable(actor, victim);
  if (!beast.master) follow(beast, actor);
  beast.setFlag('mounted', true);
  narrate({ actor, victim }, { actor: 'You climb onto $N.', room: '$n climbs onto $N.' });
}

export function dismount(actor: Character): void {
  const victim = mountOf(actor);
  if (!(victim instanceof Mob)) refuse('You are not riding anything.');
  victim.setFlag('mounted', false);
  narrate({ actor, victim }, { actor: 'You get down from $N.', room: '$n gets down from $N.' });
  if (!victim.affectedBy('charm')) stopFollowing(victim);
}

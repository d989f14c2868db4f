/** Mobs that a spell makes, to serve its caster. */
import type { EffectOf } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { enthral, isPet } from '../groups/pets.ts';
import { changeGold, destroyItem } from '../items/lifecycle.ts';
import { removeCharacter, spawnMob } from '../mobs.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { edge } from '../skills/attributes.ts';
import { type AbilityUse, reckonTicks } from './targeting.ts';

export const TOO_MANY_THRALLS = 'You cannot hold another mind in thrall.';

/** Charisma sets how many obey at once. */
export function hasRoomForThrall(master: Character): boolean {
  const thralls = master.followers.filter((follower) => follower.affectedBy('charm') && !isPet(follower));
  return thralls.length <= Math.max(0, Math.floor(edge(master, 'cha') / 3));
}

export function requireConjurable({ mob, from_corpse }: EffectOf<'conjure'>, actor: Character) {
  const prototype =
    actor.world.mobPrototypes.get(mob) ?? refuse(`That needs mob ${mob}, which this world lacks.`);
  if (!hasRoomForThrall(actor)) refuse(TOO_MANY_THRALLS);
  if (!from_corpse) return { prototype };
  const corpse = actor.room.items.find(
    ({ data, state, vnum }) => data.type === 'corpse' && vnum === 0 && !state.owner,
  );
  return { prototype, corpse: corpse ?? refuse('There is no corpse here that you could raise.') };
}

/** It is gone when its time is up. */
export function conjure(effect: EffectOf<'conjure'>, use: AbilityUse): void {
  const { actor, name, level } = use;
  const { world } = actor;
  const { prototype, corpse } = requireConjurable(effect, actor);
  const ticks = reckonTicks(effect.ticks, use);
  if (corpse) destroyItem(world, corpse, 'consumed');
  const victim = spawnMob(world, prototype, actor.room, 'spell', (mob) =>
    changeGold(mob, -mob.gold, 'spell'),
  );
  if (victim.gone) return;
  narrate({ actor, victim }, { actor: '$N rises to serve you.', room: '$N rises to serve $n.' });
  // The charm outlasts the mob, which is therefore never free.
  enthral(victim, actor, { source: name, level, ticks: ticks + 1 });
  world.clock.after(ticks * PULSES.tick, () => {
    if (victim.gone) return;
    narrate({ actor: victim }, { room: '$n crumbles to nothing.' });
    removeCharacter(victim, 'purged');
  });
}

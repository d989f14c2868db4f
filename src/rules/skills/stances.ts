/** Ways of fighting that a skill gives. */
import type { EffectOf } from '../../content/abilities.ts';
import { Player } from '../../world/player.ts';
import { inflict, strike, weaponHarm } from '../combat/attack.ts';
import type { AbilityUse } from '../magic/targeting.ts';
import { narrate } from '../narration.ts';

/** It lasts until another is taken. */
export function takeStance({ actor, name }: AbilityUse): void {
  if (actor instanceof Player) actor.update({ stance: name });
  narrate({ actor, text: name }, { actor: 'You take up the $t.', room: '$n takes up the $t.' });
}

/** One more swing, or with `times` a blow that is sure to land. */
export function weaponBlow({ times }: EffectOf<'strike'>, { actor, victim, name }: AbilityUse): void {
  if (times === undefined) return void strike(actor, victim);
  const harm = weaponHarm(actor, victim);
  inflict(actor, victim, { ...harm, noun: name, amount: harm.amount * times });
}

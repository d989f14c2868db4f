/** From a declared effect to the rule that carries it out. */
import type { Effect } from '../../content/abilities.ts';
import {
  ambush,
  disarm,
  knockDown,
  requireAmbush,
  requireDisarmable,
  requireRescuable,
  rescue,
} from '../combat/manoeuvres.ts';
import { afflict, changeSex, charm, cure, damage, dispel, restorePool } from './body-effects.ts';
import { identify, scry } from './divination.ts';
import { create, enchant, fill, requireEnchantable, requireFillable } from './item-effects.ts';
import { transport } from './transport.ts';
import type { AbilityUse } from './targeting.ts';

/** Refuses, before anything is paid, an effect that could not work. */
export function requireEffect(effect: Effect, { actor, victim, item }: AbilityUse): void {
  if (effect.do === 'ambush') requireAmbush(actor, victim);
  if (effect.do === 'disarm') requireDisarmable(victim);
  if (effect.do === 'rescue') requireRescuable(actor, victim);
  if (effect.do === 'enchant') requireEnchantable(effect, item);
  if (effect.do === 'fill') requireFillable(item);
}

function invoke(lua: string, { actor, victim, item, name, level, text = '' }: AbilityUse): void {
  const worked = actor.world.events.allows('invoking', { actor, victim, item, name, level, text, lua });
  if (!worked) actor.send('Nothing happens.');
}

export function applyEffect(effect: Effect, use: AbilityUse): void {
  switch (effect.do) {
    case 'damage':
      return damage(effect, use);
    case 'restore':
      return restorePool(effect, use);
    case 'affect':
      return afflict(effect, use);
    case 'cure':
      return cure(effect, use);
    case 'dispel':
      return dispel(effect, use);
    case 'charm':
      return charm(effect, use);
    case 'change_sex':
      return changeSex(use);
    case 'transport':
      return transport(effect, use);
    case 'create':
      return create(effect, use);
    case 'enchant':
      return enchant(effect, use);
    case 'fill':
      return fill(use);
    case 'identify':
      return identify(use);
    case 'scry':
      return scry(use);
    case 'ambush':
      return ambush(effect, use);
    case 'knock_down':
      return knockDown(use);
    case 'disarm':
      return disarm(use);
    case 'rescue':
      return rescue(use);
    case 'lua':
      return invoke(effect.call, use);
  }
}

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
import type { Working } from './ability-use.ts';

/** Refuses, before anything is paid, an effect that could not work. */
export function requireEffect(effect: Effect, { actor, victim, item }: Working): void {
  if (effect.do === 'ambush') requireAmbush(actor, victim);
  if (effect.do === 'disarm') requireDisarmable(victim);
  if (effect.do === 'rescue') requireRescuable(actor, victim);
  if (effect.do === 'enchant') requireEnchantable(effect, item);
  if (effect.do === 'fill') requireFillable(item);
}

function invoke(lua: string, { actor, victim, item, name, level, text = '' }: Working): void {
  const worked = actor.world.events.allows('invoking', { actor, victim, item, name, level, text, lua });
  if (!worked) actor.send('Nothing happens.');
}

export function applyEffect(effect: Effect, working: Working): void {
  switch (effect.do) {
    case 'damage':
      return damage(effect, working);
    case 'restore':
      return restorePool(effect, working);
    case 'affect':
      return afflict(effect, working);
    case 'cure':
      return cure(effect, working);
    case 'dispel':
      return dispel(effect, working);
    case 'charm':
      return charm(effect, working);
    case 'change_sex':
      return changeSex(working);
    case 'transport':
      return transport(effect, working);
    case 'create':
      return create(effect, working);
    case 'enchant':
      return enchant(effect, working);
    case 'fill':
      return fill(working);
    case 'identify':
      return identify(working);
    case 'scry':
      return scry(working);
    case 'ambush':
      return ambush(effect, working);
    case 'knock_down':
      return knockDown(working);
    case 'disarm':
      return disarm(working);
    case 'rescue':
      return rescue(working);
    case 'lua':
      return invoke(effect.call, working);
  }
}

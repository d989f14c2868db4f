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
  takeStance,
  weaponBlow,
} from '../combat/manoeuvres.ts';
import { attempt } from '../refusal.ts';
import { mount, requireMountable } from '../skills/riding.ts';
import { lookAfar } from '../skills/scouting.ts';
import {
  afflict,
  calm,
  changeSex,
  charm,
  cure,
  damage,
  dispel,
  resists,
  restorePool,
  sap,
} from './body-effects.ts';
import { identify, locate, requireSought, scry } from './divination.ts';
import {
  alter,
  cook,
  create,
  enchant,
  fill,
  recharge,
  requireAlterable,
  requireDrained,
  requireEnchantable,
  requireFillable,
  requireRaw,
  requireSpendable,
  transmute,
} from './item-effects.ts';
import { requireForceable, requireWish, swayWeather, unearth, unlock } from './place-effects.ts';
import { conjure, requireConjurable } from './servants.ts';
import type { AbilityUse } from './targeting.ts';
import { deliver, openPortal, transport } from './transport.ts';
import { dream, requireDreamer, requireDummy, tellLines, throwVoice } from './voice-effects.ts';

/** Refuses, before anything is paid, an effect that could not work. */
export function requireEffect(effect: Effect, use: AbilityUse): void {
  const { actor, victim, item } = use;
  if (effect.do === 'ambush') requireAmbush(actor, victim);
  if (effect.do === 'disarm') requireDisarmable(victim);
  if (effect.do === 'rescue') requireRescuable(actor, victim);
  if (effect.do === 'mount') requireMountable(actor, victim);
  if (effect.do === 'enchant') requireEnchantable(effect, item);
  if (effect.do === 'alter') requireAlterable(effect, item);
  if (effect.do === 'fill') requireFillable(item);
  if (effect.do === 'recharge') requireDrained(item);
  if (effect.do === 'transmute' || effect.do === 'deliver') requireSpendable(item);
  if (effect.do === 'cook') requireRaw(item);
  if (effect.do === 'conjure') requireConjurable(effect, actor);
  if (effect.do === 'locate') requireSought(use);
  if (effect.do === 'weather') requireWish(use);
  if (effect.do === 'unlock') requireForceable(effect, use);
  if (effect.do === 'throw_voice') requireDummy(use);
  if (effect.do === 'dream') requireDreamer(use);
}

function invoke(lua: string, { actor, victim, item, name, level, text = '' }: AbilityUse): void {
  const worked = actor.world.events.allows('invoking', { actor, victim, item, name, level, text, lua });
  if (!worked) actor.send('Nothing happens.');
}

/** In order, while `mayGoOn` and until one is resisted or refused. A spell that can `alter` an item does only that to one. */
export function applyEffects(effects: readonly Effect[], use: AbilityUse, mayGoOn: () => boolean): void {
  const alterations = use.item ? effects.filter((effect) => effect.do === 'alter') : [];
  attempt(use.actor, () => {
    for (const effect of alterations.length > 0 ? alterations : effects) {
      if (!mayGoOn()) return;
      if (effect.do !== 'resist')
        applyEffect(effect, 'on_user' in effect && effect.on_user ? { ...use, victim: use.actor } : use);
      else if (resists(effect, use)) return;
    }
  });
}

function applyEffect(effect: Exclude<Effect, { do: 'resist' }>, use: AbilityUse): void {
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
      return identify(effect, use);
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
    case 'sap':
      return sap(effect, use);
    case 'calm':
      return calm(use);
    case 'tell':
      return tellLines(effect.says, use);
    case 'portal':
      return openPortal(effect, use);
    case 'deliver':
      return deliver(effect, use);
    case 'conjure':
      return conjure(effect, use);
    case 'alter':
      return alter(effect, use);
    case 'recharge':
      return recharge(effect, use);
    case 'transmute':
      return transmute(effect, use);
    case 'cook':
      return cook(use);
    case 'locate':
      return locate(use);
    case 'scan':
      return lookAfar(use.actor, use.actor.room.exits);
    case 'weather':
      return swayWeather(use);
    case 'unlock':
      return unlock(effect, use);
    case 'unearth':
      return unearth(use);
    case 'throw_voice':
      return throwVoice(use);
    case 'dream':
      return dream(use);
    case 'strike':
      return weaponBlow(effect, use);
    case 'stance':
      return takeStance(use);
    case 'mount':
      return mount(use);
    case 'lua':
      return invoke(effect.call, use);
  }
}

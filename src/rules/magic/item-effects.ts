/** The effects that make or alter things. */
import type { EffectOf } from '../../content/abilities.ts';
import { PULSES } from '../../world/clock.ts';
import type { Item } from '../../world/item.ts';
import { placeItem } from '../../world/placement.ts';
import { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { burden, requireLetGo } from '../items/carrying.ts';
import { changeGold, consumeItem, createItem, destroyItem, receiveItem } from '../items/lifecycle.ts';
import { echo, narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { hasKeyword } from '../skills/needs.ts';
import { createPlainItem } from '../skills/outfit.ts';
import { capitalise, counted } from '../../text/words.ts';
import { type AbilityUse, reckonEach, reckonTicks } from './targeting.ts';

/** It fades if it is lying about when its time is up. */
export function fadeAfter(world: World, item: Item, ticks: number): void {
  // No restart must keep it, since its time would never be up.
  item.change({ laid: true });
  world.clock.after(ticks * PULSES.tick, () => {
    if (!(item.holder instanceof Room)) return;
    echo(item.holder, `${capitalise(item.name)} fades away.`);
    destroyItem(world, item, 'decay');
  });
}

function makeItem(world: World, what: EffectOf<'create'>['item']): Item {
  if (typeof what !== 'number') return createPlainItem(world, what, 'spell');
  const prototype =
    world.objectPrototypes.get(what) ?? refuse(`That needs object ${what}, which this world lacks.`);
  return createItem(world, prototype, 'spell');
}

export function create({ item: what, ticks, in_hand }: EffectOf<'create'>, use: AbilityUse): void {
  const { actor } = use;
  const item = makeItem(actor.world, what);
  if (ticks !== undefined) fadeAfter(actor.world, item, reckonTicks(ticks, use));
  placeItem(item, actor.room);
  narrate({ actor, item }, { actor: '$p appears before you.', room: '$p appears before $n.' });
  if (in_hand && !item.is('notake') && !burden(actor, item)) receiveItem(actor, item);
}

export function requireEnchantable({ type }: EffectOf<'enchant'>, item: Item | undefined): Item {
  if (item?.data.type !== type) refuse(`That works only on an item of the type "${type}".`);
  if (item.is('magic')) refuse(`${item.name} holds all the magic that it can.`);
  return item;
}

export function enchant(effect: EffectOf<'enchant'>, use: AbilityUse): void {
  const { actor } = use;
  const item = requireEnchantable(effect, use.item);
  item.setFlag('magic', true);
  item.change({ enchantment: reckonEach(effect.modifiers, use) });
  actor.recalculate();
  narrate({ actor, item }, { actor: 'Silver light sinks into $p.', room: 'Silver light sinks into $p.' });
}

export function requireAlterable({ poisoned }: EffectOf<'alter'>, item: Item | undefined): void {
  if (item && poisoned !== undefined && item.data.type !== 'food' && item.data.type !== 'drink')
    refuse('That works only on food and drink.');
}

export function alter(effect: EffectOf<'alter'>, { actor, item }: AbilityUse): void {
  if (!item) return;
  requireAlterable(effect, item);
  narrate({ actor, item }, { actor: 'A change comes over $p.' });
  item.change({
    flags: { ...item.state.flags, ...effect.flags },
    poisoned: effect.poisoned ?? item.state.poisoned,
  });
}

export function requireDrained(item: Item | undefined): Item {
  if (item?.data.charges === undefined) refuse('That works only on a wand or a staff.');
  if ((item.state.charges ?? 0) >= item.data.charges) refuse(`${item.name} is fully charged.`);
  return item;
}

export function recharge({ risk }: EffectOf<'recharge'>, { actor, item: target }: AbilityUse): void {
  const item = requireDrained(target);
  if (actor.world.dice.chance(risk)) {
    narrate(
      { actor, item },
      { actor: '$p flares, and falls to pieces.', room: '$p flares, and falls to pieces.' },
    );
    return consumeItem(actor.world, item, 'consumed');
  }
  item.change({ charges: item.data.charges });
  narrate({ actor, item }, { actor: '$p thrums with fresh power.' });
}

export function requireSpendable(item: Item | undefined): Item {
  if (!item) refuse('On which item?');
  if (item.slot) refuse(`You must remove ${item.name} first.`);
  if (item.items.length > 0) refuse(`You must empty ${item.name} first.`);
  requireLetGo(item);
  return item;
}

export function transmute({ worth }: EffectOf<'transmute'>, { actor, item: target }: AbilityUse): void {
  const item = requireSpendable(target);
  const gold = Math.floor((item.data.cost * worth) / 100);
  narrate(
    { actor, item, text: counted(gold, 'gold coin') },
    { actor: '$p turns into $t.', room: '$n turns $p to gold.' },
  );
  changeGold(actor, gold, 'spell');
  consumeItem(actor.world, item, 'consumed');
}

export function requireRaw(item: Item | undefined): Item {
  if (item?.data.type !== 'food') refuse('That is not food.');
  if (hasKeyword(item, 'cooked')) refuse(`${item.name} is cooked already.`);
  return requireSpendable(item);
}

/** Cooked food fills for twice as long. */
export function cook({ actor, item: target }: AbilityUse): void {
  const item = requireRaw(target);
  const { keywords, short, weight, hours = 1 } = item.data;
  const dish = { keywords: `${keywords} cooked`, short: `${short} (cooked)`, hours: 2 * hours, weight };
  const meal = createPlainItem(actor.world, { ...dish, type: 'food', wear: [], flags: [] }, 'spell');
  meal.change({ poisoned: item.state.poisoned });
  narrate({ actor, item }, { actor: 'You cook $p to a turn.', room: '$n cooks $p.' });
  placeItem(meal, actor);
  consumeItem(actor.world, item, 'consumed');
}

export function requireFillable(item: Item | undefined): Item {
  if (item?.data.type !== 'drink') refuse('That will not hold water.');
  if (item.state.sips && (item.state.liquid ?? 'water') !== 'water')
    refuse(`${item.name} holds something else.`);
  return item;
}

export function fill({ actor, item: target }: AbilityUse): void {
  const item = requireFillable(target);
  if (!item.state.sips) item.change({ poisoned: undefined });
  item.change({ liquid: 'water', sips: item.data.capacity ?? item.data.sips });
  narrate({ actor, item }, { actor: '$p fills with clear water.' });
}

/** The effects that make or alter things. */
import type { EffectOf } from '../../content/abilities.ts';
import { PULSES } from '../../world/clock.ts';
import type { Item } from '../../world/item.ts';
import { placeItem } from '../../world/placement.ts';
import { Room } from '../../world/room.ts';
import { destroyItem } from '../items/lifecycle.ts';
import { echo, narrate } from '../narration.ts';
import { attempt, refuse } from '../refusal.ts';
import { createPlainItem } from '../skills/outfit.ts';
import { capitalise } from '../../text/words.ts';
import type { AbilityUse } from './targeting.ts';

/** What is conjured appears on the floor, and fades if it is still lying about when its time is up. */
export function create({ item: data, ticks }: EffectOf<'create'>, { actor }: AbilityUse): void {
  const { world } = actor;
  const item = createPlainItem(world, data, 'spell');
  // No restart must keep it, since its time would never be up.
  item.change({ laid: true });
  placeItem(item, actor.room);
  narrate({ actor, item }, { actor: '$p appears before you.', room: '$p appears before $n.' });
  world.clock.after(ticks * PULSES.tick, () => {
    if (!(item.holder instanceof Room)) return;
    echo(item.holder, `${capitalise(item.name)} fades away.`);
    destroyItem(world, item, 'decay');
  });
}

export function requireEnchantable({ type }: EffectOf<'enchant'>, item: Item | undefined): Item {
  if (item?.data.type !== type) refuse(`That works only on an item of the type "${type}".`);
  if (item.is('magic')) refuse(`${item.name} holds all the magic that it can.`);
  return item;
}

export function enchant(effect: EffectOf<'enchant'>, { actor, item: target }: AbilityUse): void {
  attempt(actor, () => {
    const item = requireEnchantable(effect, target);
    item.setFlag('magic', true);
    item.change({ enchantment: effect.modifiers });
    actor.recalculate();
    narrate({ actor, item }, { actor: 'Silver light sinks into $p.', room: 'Silver light sinks into $p.' });
  });
}

export function requireFillable(item: Item | undefined): Item {
  if (item?.data.type !== 'drink') refuse('That will not hold water.');
  if (item.state.sips && (item.state.liquid ?? 'water') !== 'water')
    refuse(`${item.name} holds something else.`);
  return item;
}

export function fill({ actor, item: target }: AbilityUse): void {
  attempt(actor, () => {
    const item = requireFillable(target);
    if (!item.state.sips) item.change({ poisoned: undefined });
    item.change({ liquid: 'water', sips: item.data.capacity ?? item.data.sips });
    narrate({ actor, item }, { actor: '$p fills with clear water.' });
  });
}

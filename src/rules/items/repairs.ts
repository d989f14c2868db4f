import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { Mob } from '../../world/mob.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { changeGold } from './lifecycle.ts';
import { coins, damageTo, requireFunds } from './shops.ts';

export function repairPrice(smith: Mob, item: Item): number {
  if (!smith.data.repairs?.includes(item.data.type))
    refuse(`${smith.name} does not mend things like ${item.name}.`);
  if (damageTo(item) <= 0) refuse(`${item.name} needs no mending.`);
  return Math.max(1, Math.ceil(item.data.cost * damageTo(item)));
}

export function repair(customer: Character, smith: Mob, item: Item): void {
  const price = repairPrice(smith, item);
  requireFunds(customer, price);
  changeGold(customer, -price, 'shop');
  item.change({ wear: undefined, charges: item.data.charges });
  narrate(
    { actor: customer, victim: smith, item, text: coins(price) },
    { actor: '$N mends $p for $t.', room: '$N mends $p for $n.' },
  );
  customer.world.events.emit('repaired', { character: customer, item });
}

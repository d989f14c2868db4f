import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Mob } from '../../world/mob.ts';
import { changeGold } from '../items/lifecycle.ts';
import { requireFunds, requireKeeper } from '../items/shops.ts';
import { narrate } from '../narration.ts';
import { priceOf } from '../prices.ts';
import { refuse } from '../refusal.ts';
import { castFreely, findAbility, type NamedAbility } from './casting.ts';

const GOLD_PER_MANA = 5;

function requireHealer(customer: Character): Mob {
  return requireKeeper(customer, (mob) => mob.is('healer'), 'There is no healer here.');
}

/** Every spell that does nothing but restore and cure. */
export function healingOnOffer(customer: Character): (NamedAbility & { price: number })[] {
  const keeper = requireHealer(customer);
  return [...customer.world.rulebook.spells]
    .filter(
      ([, { target, effects, needs, unfinished }]) =>
        target === 'ally' &&
        !needs &&
        !unfinished &&
        effects.every((effect) => ['restore', 'cure', 'tell'].includes(effect.do)),
    )
    .map(([name, ability]) => ({
      name,
      ability,
      price: priceOf(ability.mana * GOLD_PER_MANA, { trade: 'heal', customer, keeper, ware: name }),
    }));
}

export function buyHealing(customer: Character, typed: string): void {
  const healer = requireHealer(customer);
  const offers = healingOnOffer(customer);
  const wanted = findAbility(
    healer,
    offers.map(({ name, ability }) => [name, ability]),
    typed,
  );
  // ROM's players type "heal light" for cure light.
  const byLastWord = () => offers.find(({ name }) => name.split(' ').at(-1)?.startsWith(typed.toLowerCase()));
  const { name, price } =
    offers.find((offer) => offer.name === wanted?.name) ??
    byLastWord() ??
    refuse('Type "heal" to see what is on offer.');
  requireFunds(customer, price);
  changeGold(customer, -price, 'shop');
  narrate(
    { actor: healer, victim: customer, text: name },
    { victim: `$n takes ${counted(price, 'gold coin')}, and casts $t.`, room: '$n casts $t.' },
  );
  castFreely(healer, name, healer.level, { victim: customer });
}

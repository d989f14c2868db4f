import type { ShopData } from '../../content/areas/schema.ts';
import { counted } from '../../text/words.ts';
import { gameTime } from '../../world/calendar.ts';
import type { Character } from '../../world/character.ts';
import { BROKEN, type Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import type { World } from '../../world/world.ts';
import { rulesOf } from '../families/index.ts';
import { narrate } from '../narration.ts';
import { priceOf, shopPrices } from '../prices.ts';
import { refuse } from '../refusal.ts';
import { canSee, visibleItems } from '../sight.ts';
import { burden, mayDiscard, requireLetGo } from './carrying.ts';
import { changeGold, createItem, destroyItem, moveItem } from './lifecycle.ts';
import { condition, likeness } from './likeness.ts';

/** Of the things that players have sold or given it, a keeper holds on to this many, the newest. */
const SHELF_SPACE = 60;

export interface Shop {
  keeper: Mob;
  terms: ShopData;
}

export function coins(amount: number): string {
  return counted(amount, 'gold coin');
}

function isOpen({ hours: [opens, closes] }: ShopData, hour: number): boolean {
  return opens <= closes ? hour >= opens && hour <= closes : hour >= opens || hour <= closes;
}

/** The first mob in the room that offers a service, if it is willing to deal with the customer. */
export function requireKeeper(customer: Character, offers: (mob: Mob) => unknown, whenNone: string): Mob {
  const mobs = customer.room.characters.filter((other) => other instanceof Mob);
  const keeper = mobs.find((mob) => mob !== customer && offers(mob)) ?? refuse(whenNone);
  if (keeper.opponent || !keeper.awake) refuse(`${keeper.name} cannot serve you just now.`);
  if (!canSee(keeper, customer)) refuse(`${keeper.name} does not deal with anyone unseen.`);
  return keeper;
}

export function requireShop(customer: Character): Shop {
  const noShop = 'There is no shop here.';
  const keeper = requireKeeper(customer, (mob) => mob.data.shop, noShop);
  const terms = keeper.data.shop ?? refuse(noShop);
  const { hour } = gameTime(customer.world.clock);
  if (!isOpen(terms, hour))
    refuse(`The shop is shut. It opens at ${terms.hours[0]}:00, and it is now ${hour}:00.`);
  return { keeper, terms };
}

/** One of each thing on sale. Two that differ in any way are two things. */
export function wares(customer: Character, { keeper }: Shop): Item[] {
  const stock = visibleItems(customer, keeper.inventory).filter((item) => item.data.cost > 0);
  return [...new Map(stock.toReversed().map((item) => [condition(item), item])).values()].reverse();
}

/** From 0, as new, to 1. Spent charges count as damage, since those who mend wands recharge them. */
export function damageTo({ state, data }: Item): number {
  const spent = data.charges ? 1 - (state.charges ?? 0) / data.charges : 0;
  return Math.max(spent, (state.wear ?? 0) / BROKEN);
}

function worth(item: Item): number {
  return item.data.cost * (1 - damageTo(item));
}

function pricesOf(customer: Character, { keeper, terms }: Shop, item: Item) {
  const rules = rulesOf(customer);
  const haggle = { customer, keeper, terms, ware: item, worth: worth(item) };
  const asked = Math.max(1, rules.asked(haggle));
  const offered = terms.buys.includes(item.data.type) ? Math.min(asked, rules.offered(haggle)) : 0;
  return shopPrices({ asked, offered }, { customer, keeper, ware: item });
}

export function askingPrice(customer: Character, shop: Shop, item: Item): number {
  return pricesOf(customer, shop, item).asked;
}

export function offer(customer: Character, shop: Shop, item: Item): number {
  const { keeper, terms } = shop;
  if (!terms.buys.includes(item.data.type))
    refuse(`${keeper.name} does not deal in things like ${item.name}.`);
  return pricesOf(customer, shop, item).offered || refuse(`${keeper.name} sees no value in ${item.name}.`);
}

export function requireFunds(customer: Character, price: number): void {
  if (price > customer.gold) refuse(`That costs ${coins(price)}, and you have ${customer.gold}.`);
}

/** As new, and with whatever a script has made of the keeper's sample. */
function anotherLike(
  world: World,
  { prototype, state: { level, own, tags, flags, enchantment } }: Item,
): Item {
  const item = createItem(world, prototype, 'shop');
  const changes = Object.entries({ level, own, tags, flags, enchantment }).filter(
    ([, value]) => value !== undefined,
  );
  item.change(Object.fromEntries(changes));
  return item;
}

/** What a reset gave the keeper never runs out. What players sold is there once. */
export function buy(customer: Character, shop: Shop, item: Item, quantity: number): void {
  const { world } = customer;
  const { keeper } = shop;
  const endless = item.is('inventory');
  const price = askingPrice(customer, shop, item) * quantity;
  if (quantity > 1 && !endless) refuse(`${keeper.name} sells those one at a time.`);
  requireFunds(customer, price);
  if (burden(customer, item, quantity)) refuse('You could not carry that much.');

  const goods = endless ? Array.from({ length: quantity }, () => anotherLike(world, item)) : [item];
  changeGold(customer, -price, 'shop');
  for (const bought of goods) {
    if (bought.is('inventory')) bought.setFlag('inventory', false);
    moveItem(bought, customer);
  }
  const several = quantity > 1 ? ` (${quantity})` : '';
  narrate(
    { actor: customer, item, text: coins(price) },
    { actor: `You buy $p${several} for $t.`, room: `$n buys $p${several}.` },
  );
  for (const bought of goods) world.events.emit('got_item', { character: customer, item: bought });
  world.events.emit('bought', { character: customer, keeper, item: goods[0] ?? item, quantity });
}

function clearShelves(keeper: Mob): void {
  const secondHand = keeper.inventory.filter((item) => !item.is('inventory'));
  for (const item of secondHand.slice(0, -SHELF_SPACE)) destroyItem(keeper.world, item, 'shop');
}

export function sell(customer: Character, shop: Shop, item: Item): void {
  const { world } = customer;
  const { keeper } = shop;
  const amount = offer(customer, shop, item);
  requireLetGo(item);
  if (item.items.length > 0) refuse(`You had better empty ${item.name} first.`);
  if (!mayDiscard(customer, item, 'sell') || keeper.room !== customer.room) return;

  const stocked = keeper.items.some((other) => other.is('inventory') && likeness(other) === likeness(item));
  narrate(
    { actor: customer, item, text: coins(amount) },
    { actor: 'You sell $p for $t.', room: '$n sells $p.' },
  );
  if (item.is('inventory')) item.setFlag('inventory', false);
  if (stocked) destroyItem(world, item, 'shop');
  else moveItem(item, keeper);
  clearShelves(keeper);
  changeGold(customer, amount, 'shop');
  world.events.emit('lost_item', { character: customer, item });
  world.events.postpone('sold', { character: customer, keeper, item });
}

export function repairPrice(customer: Character, smith: Mob, item: Item): number {
  if (!smith.data.repairs?.includes(item.data.type))
    refuse(`${smith.name} does not mend things like ${item.name}.`);
  if (damageTo(item) <= 0) refuse(`${item.name} needs no mending.`);
  const usual = Math.max(1, Math.ceil(item.data.cost * damageTo(item)));
  return priceOf(usual, { trade: 'repair', customer, keeper: smith, ware: item });
}

export function repair(customer: Character, smith: Mob, item: Item): void {
  const price = repairPrice(customer, smith, item);
  requireFunds(customer, price);
  changeGold(customer, -price, 'shop');
  item.change({ wear: undefined, charges: item.data.charges });
  narrate(
    { actor: customer, victim: smith, item, text: coins(price) },
    { actor: '$N mends $p for $t.', room: '$N mends $p for $n.' },
  );
  customer.world.events.emit('repaired', { character: customer, item });
}

import { clickableThings } from '../../rules/clickable.ts';
import { buyPet, petPrice, petsOnSale } from '../../rules/items/pet-shops.ts';
import {
  askingPrice,
  buy,
  coins,
  damageTo,
  offer,
  repair,
  repairPrice,
  requireKeeper,
  requireShop,
  sell,
  wares,
} from '../../rules/items/shops.ts';
import { refuse } from '../../rules/refusal.ts';
import { visibleCharacters } from '../../rules/sight.ts';
import { capitalise, parseCount, splitWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import type { Command } from '../command.ts';
import { leadingName, meansAll, type Named, namedBy, pick, select } from '../names.ts';
import { requireCarried } from '../targets.ts';
import { forEachItem } from './items.ts';

const MOST_AT_ONCE = 50;
const NOT_FOR_SALE = 'That is not for sale here. Type "list" to see what is.';

interface Row {
  ware: Item | Mob;
  level: number;
  price: number;
}

/** A ware keeps its number when only some are shown, since it can be bought by that. */
function priceList(customer: Character, heading: string, rows: Row[], wanted: string): string {
  if (rows.length === 0) return 'There is nothing for sale just now.';
  const named = new Set(
    select(
      rows.map(({ ware }) => ware),
      `all.${wanted}`,
    ),
  );
  const isOfType = (ware: Row['ware']) =>
    ware instanceof Item && wanted.toLowerCase().replace('armour', 'armor').startsWith(ware.data.type);
  const lines = rows.flatMap(({ ware, level, price }, index) =>
    named.has(ware) || isOfType(ware)
      ? `${String(index + 1).padStart(3)} ${String(price).padStart(7)} ${String(level).padStart(6)}  ${clickableThings(customer, [ware], ware.name)}&D`
      : [],
  );
  if (lines.length === 0) refuse(NOT_FOR_SALE);
  return [heading, '&z  #    gold  level&D', ...lines].join('\n');
}

/** By name, or by its number in the list. */
function choose<Ware extends Named>(list: readonly Ware[], name: string): Ware | undefined {
  const number = parseCount(name.replace(/^#/, ''));
  return number === undefined ? pick(list, name) : list[number - 1];
}

/** What can be looked at in a shop here, whether or not it is open. */
export function onDisplay(customer: Character): Item[] {
  const keeper = visibleCharacters(customer)
    .filter((other) => other instanceof Mob)
    .find((mob) => mob.data.shop);
  return keeper?.data.shop ? wares(customer, { keeper, terms: keeper.data.shop }) : [];
}

export const findWare = (customer: Character, name: string) => choose(onDisplay(customer), name);

export function findPetOnSale(customer: Character, name: string): Mob | undefined {
  return customer.room.is('petshop') ? choose(petsOnSale(customer), name) : undefined;
}

const list: Command = {
  name: 'list',
  category: 'shops',
  usage: ['', 'NAME', 'TYPE'],
  help: 'See what a shop sells, or only its swords or its armour, say. "examine" and "compare" work on all of it.',
  run({ actor, text }) {
    if (actor.room.is('petshop')) {
      const pets = petsOnSale(actor).map((ware) => ({
        ware,
        level: ware.level,
        price: petPrice(actor, ware),
      }));
      return actor.send(priceList(actor, 'Pets for sale:', pets, text));
    }
    const shop = requireShop(actor);
    const rows = wares(actor, shop).map((ware) => ({
      ware,
      level: ware.state.level,
      price: askingPrice(actor, shop, ware),
    }));
    actor.send(priceList(actor, `${capitalise(shop.keeper.name)} sells:`, rows, text));
  },
};

/** Whatever follows the kind of pet is its name. */
function buyNamedPet(actor: Character, text: string): void {
  const pets = petsOnSale(actor);
  const [kind, name] =
    namedBy(pets, text).length > 0 ? [text, ''] : (leadingName(pets, text) ?? splitWord(text));
  buyPet(
    actor,
    choose(pets, kind) ?? refuse(NOT_FOR_SALE),
    name.replace(/^(named|called) /i, '') || undefined,
  );
}

const buyCommand: Command = {
  name: 'buy',
  category: 'shops',
  usage: ['[QUANTITY] ITEM', '[QUANTITY] NUMBER', 'PET [NAME]'],
  help: "Buy something, by its name or by its number in the shop's list. A pet can be given a name.",
  peaceful: true,
  run({ actor, text }) {
    if (text === '') refuse('Buy what?');
    if (actor.room.is('petshop')) return buyNamedPet(actor, text);
    const [, number = '1', name = text] = /^(\d+)(?:\s*\*\s*|\s+)(.+)$/.exec(text) ?? [];
    const quantity = Number(number);
    if (quantity === 0 || quantity > MOST_AT_ONCE) refuse(`You can buy from 1 to ${MOST_AT_ONCE} at a time.`);
    const shop = requireShop(actor);
    buy(actor, shop, choose(wares(actor, shop), name) ?? refuse(NOT_FOR_SALE), quantity);
  },
};

const sellCommand: Command = {
  name: 'sell',
  category: 'shops',
  usage: ['ITEM', 'all.ITEM'],
  help: 'Sell something to a shop that deals in such things.',
  peaceful: true,
  run({ actor, text }) {
    const shop = requireShop(actor);
    const items = select(actor.inventory, text || refuse('Sell what?'));
    forEachItem(actor, items, 'You are not carrying that.', (item) => {
      if (shop.keeper.room === actor.room) sell(actor, shop, item);
    });
  },
};

const value: Command = {
  name: 'value',
  category: 'shops',
  usage: ['ITEM'],
  help: 'Ask what a shop would pay for something.',
  run({ actor, text }) {
    const shop = requireShop(actor);
    const item = requireCarried(actor, text, 'Value what?');
    actor.send(
      `${capitalise(shop.keeper.name)} would pay ${coins(offer(actor, shop, item))} for ${item.name}.`,
    );
  },
};

function requireSmith(actor: Character) {
  return requireKeeper(actor, (mob) => mob.data.repairs, 'Nobody here does repairs.');
}

const repairCommand: Command = {
  name: 'repair',
  category: 'shops',
  usage: ['', 'ITEM', 'all'],
  help: 'Have damaged gear mended, or a wand recharged. With no item, ask what it would cost.',
  peaceful: true,
  run({ actor, text }) {
    const smith = requireSmith(actor);
    const named = select(actor.items, text || 'all');
    const items = text === '' || meansAll(text) ? named.filter((item) => damageTo(item) > 0) : named;
    forEachItem(actor, items, 'You have nothing like that in need of mending.', (item) => {
      if (text === '')
        actor.send(`Mending ${item.name} would cost ${coins(repairPrice(actor, smith, item))}.`);
      else repair(actor, smith, item);
    });
  },
};

export const shopCommands: Command[] = [list, buyCommand, sellCommand, value, repairCommand];

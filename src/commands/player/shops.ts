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
import { capitalise, parseCount, splitWord, splitWords } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Command } from '../command.ts';
import { meansAll, pick, requireCarried, select } from '../targets.ts';
import { forEachItem } from './items.ts';

const MOST_AT_ONCE = 50;

function priceList(heading: string, rows: { name: string; level: number; price: number }[]): string {
  if (rows.length === 0) return 'There is nothing for sale just now.';
  const lines = rows.map(
    ({ name, level, price }, index) =>
      `${String(index + 1).padStart(3)} ${String(price).padStart(7)} ${String(level).padStart(6)}  ${name}&D`,
  );
  return [heading, '&z  #    gold  level&D', ...lines].join('\n');
}

/** By name, or by its number in the list. */
function choose<Ware extends { keywords: string }>(list: readonly Ware[], word: string): Ware {
  const number = parseCount(word.replace(/^#/, ''));
  return (
    (number === undefined ? pick(list, word) : list[number - 1]) ??
    refuse('That is not for sale here. Type "list" to see what is.')
  );
}

const list: Command = {
  name: 'list',
  category: 'shops',
  help: 'See what a shop sells.',
  run({ actor }) {
    if (actor.room.is('petshop')) {
      const pets = petsOnSale(actor).map((pet) => ({
        name: pet.name,
        level: pet.level,
        price: petPrice(actor, pet),
      }));
      return actor.send(priceList('Pets for sale:', pets));
    }
    const shop = requireShop(actor);
    const rows = wares(actor, shop).map((item) => ({
      name: item.name,
      level: item.state.level,
      price: askingPrice(actor, shop, item),
    }));
    actor.send(priceList(`${capitalise(shop.keeper.name)} sells:`, rows));
  },
};

const buyCommand: Command = {
  name: 'buy',
  category: 'shops',
  usage: ['[QUANTITY] ITEM', '[QUANTITY] NUMBER'],
  help: "Buy something, by its name or by its number in the shop's list.",
  peaceful: true,
  run({ actor, text }) {
    const words = splitWords(text.replace(/^(\d+)\s*\*/, '$1 '));
    const [first = refuse('Buy what?'), second] = words;
    if (actor.room.is('petshop')) return buyPet(actor, choose(petsOnSale(actor), first));
    const quantity = second === undefined ? undefined : parseCount(first);
    if (quantity === 0 || (quantity ?? 1) > MOST_AT_ONCE)
      refuse(`You can buy from 1 to ${MOST_AT_ONCE} at a time.`);
    const shop = requireShop(actor);
    const name = words.slice(quantity === undefined ? 0 : 1).join(' ');
    buy(actor, shop, choose(wares(actor, shop), name), quantity ?? 1);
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
    const items = select(actor.inventory, splitWord(text)[0] || refuse('Sell what?'));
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
    const item = requireCarried(actor, splitWord(text)[0], 'Value what?');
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
    const [word] = splitWord(text);
    const named = select(actor.items, word || 'all');
    const items = word === '' || meansAll(word) ? named.filter((item) => damageTo(item) > 0) : named;
    forEachItem(actor, items, 'You have nothing like that in need of mending.', (item) => {
      if (word === '')
        actor.send(`Mending ${item.name} would cost ${coins(repairPrice(actor, smith, item))}.`);
      else repair(actor, smith, item);
    });
  },
};

export const shopCommands: Command[] = [list, buyCommand, sellCommand, value, repairCommand];

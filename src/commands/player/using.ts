import { averageDamage, protection } from '../../rules/combat/prowess.ts';
import { dropItem, putItem, requireOpen } from '../../rules/items/carrying.ts';
import { slotsFor } from '../../rules/items/equipment.ts';
import { drink, eat, fill, pourOut } from '../../rules/items/nourishment.ts';
import { sacrifice } from '../../rules/items/sacrifice.ts';
import { operate } from '../../rules/movement/doors.ts';
import { refuse } from '../../rules/refusal.ts';
import { visibleItems } from '../../rules/sight.ts';
import { capitalise } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { Command } from '../command.ts';
import { pick, select, splitNames } from '../names.ts';
import { findItemNearby, itemsNearby, requireCarried, requireNearby } from '../targets.ts';
import { forEachItem } from './items.ts';
import { findWare, onDisplay } from './shops.ts';

function findFountain(actor: Character): Item | undefined {
  return actor.room.items.find((item) => item.data.type === 'fountain');
}

function carriedAndNearby(actor: Character, text: string) {
  return splitNames(text, { firsts: () => actor.inventory, seconds: itemsNearby(actor) });
}

const eatCommand: Command = {
  name: 'eat',
  category: 'items',
  usage: ['FOOD', 'PILL'],
  help: 'Eat something. Hunger never kills, but it slows your recovery.',
  run: ({ actor, text }) => eat(actor, requireCarried(actor, text, 'Eat what?')),
};

const drinkCommand: Command = {
  name: 'drink',
  category: 'items',
  usage: ['', 'VESSEL'],
  help: 'Drink from a fountain, or from something that holds liquid. Thirst never kills, but it slows your recovery.',
  run({ actor, text }) {
    const word = text.replace(/^(.* )?from /i, '');
    const holding = (liquid: string) =>
      [findFountain(actor), ...actor.items.filter(({ state }) => state.sips)].find(
        (item) => item && (item.state.liquid ?? 'water') === liquid.toLowerCase(),
      );
    const handy = () =>
      findFountain(actor) ??
      actor.items.find((item) => item.state.sips) ??
      refuse('You have nothing to drink.');
    drink(
      actor,
      word === ''
        ? handy()
        : (findItemNearby(actor, word) ?? holding(word) ?? refuse('You do not see that here.')),
    );
  },
};

const fillCommand: Command = {
  name: 'fill',
  category: 'items',
  usage: ['VESSEL [SOURCE]'],
  help: 'Fill a skin or a bottle at a fountain, or from another vessel.',
  run({ actor, text }) {
    const [word, source] = carriedAndNearby(actor, text);
    const vessel = requireCarried(actor, word, 'Fill what?');
    fill(
      actor,
      vessel,
      source ? requireNearby(actor, source) : (findFountain(actor) ?? refuse('There is no fountain here.')),
    );
  },
};

const empty: Command = {
  name: 'empty',
  aliases: ['pour'],
  category: 'items',
  usage: ['VESSEL [OTHER]', 'CONTAINER [OTHER]'],
  help: 'Pour out a drink, or tip the contents of a bag on to the ground, or else into another.',
  run({ actor, text }) {
    const [word, into] = carriedAndNearby(actor, text.replace(/^out | out$/i, ''));
    const holder = requireCarried(actor, word, 'Empty what?');
    const target = into ? requireNearby(actor, into) : undefined;
    if (holder.data.type === 'drink') return target ? fill(actor, target, holder) : pourOut(actor, holder);
    requireOpen(holder);
    forEachItem(actor, holder.items, `${holder.name} is already empty.`, (item) =>
      target ? putItem(actor, item, target) : dropItem(actor, item),
    );
  },
};

const sacrificeCommand: Command = {
  name: 'sacrifice',
  category: 'items',
  usage: ['ITEM', 'all.ITEM'],
  help: 'Destroy something that lies on the ground, such as a corpse, for a gold coin.',
  run({ actor, text }) {
    const items = select(visibleItems(actor, actor.room.items).reverse(), text || refuse('Sacrifice what?'));
    forEachItem(actor, items, 'You see nothing like that on the ground.', (item) => sacrifice(actor, item));
  },
};

const levers = (['pull', 'push'] as const).map((verb): Command => ({
  name: verb,
  category: 'items',
  usage: ['THING'],
  help: `${capitalise(verb)} a lever, or anything else that looks as if it might move.`,
  run: ({ actor, text }) => operate(actor, requireNearby(actor, text || refuse(`${verb} what?`)), verb),
}));

function meritOf(item: Item): number | undefined {
  if (item.data.type === 'weapon') return averageDamage(item) + (item.data.modifiers.damroll ?? 0);
  return item.data.type === 'armor' ? protection(item) - (item.data.modifiers.armor ?? 0) : undefined;
}

const compare: Command = {
  name: 'compare',
  category: 'items',
  usage: ['ITEM [OTHER]'],
  help: 'Judge a weapon or a piece of armour against another, by default the one that you are using. Either may be for sale here.',
  run({ actor, text }) {
    // What is in use comes last, so that "compare sword" in a shop is the sword for sale against one's own.
    const things = [
      ...actor.inventory,
      ...visibleItems(actor, actor.room.items),
      ...onDisplay(actor),
      ...actor.equipment,
    ];
    const named = (name: string, among = things) =>
      pick(among, name) ?? findWare(actor, name) ?? refuse('You do not see that here.');
    const [word, otherWord] = splitNames(text, { firsts: () => things, seconds: things });
    const item = named(word || refuse('Compare what?'));
    const inUse = () =>
      slotsFor(item)
        .map((slot) => actor.worn(slot))
        .find((worn) => worn && worn !== item) ?? refuse('You are using nothing to compare it with.');
    const other =
      otherWord === undefined
        ? inUse()
        : named(
            otherWord,
            things.filter((thing) => thing !== item),
          );
    const [merit, otherMerit] = [meritOf(item), meritOf(other)];
    if (merit === undefined || otherMerit === undefined || item.data.type !== other.data.type)
      refuse('Those cannot be compared.');
    const verdict = merit === otherMerit ? 'as good as' : merit > otherMerit ? 'better than' : 'worse than';
    actor.send(`${capitalise(item.name)} looks ${verdict} ${other.name}.`);
  },
};

export const usingCommands: Command[] = [
  eatCommand,
  drinkCommand,
  fillCommand,
  empty,
  sacrificeCommand,
  ...levers,
  compare,
];

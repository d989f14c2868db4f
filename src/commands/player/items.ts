import {
  dropGold,
  dropItem,
  getItem,
  giveGold,
  giveItem,
  putItem,
  requireOpen,
} from '../../rules/items/carrying.ts';
import { freeSlot, removeItem, slotsFor, wearItem } from '../../rules/items/equipment.ts';
import { attempt, refuse } from '../../rules/refusal.ts';
import { visibleItems } from '../../rules/sight.ts';
import { parseCount, splitWords } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { WearSlot } from '../../content/vocabulary.ts';
import type { Command } from '../command.ts';
import { findItemNearby, matching, meansAll, requireCarried, requireCharacter, select } from '../targets.ts';

/** Reads `[COUNT] ITEM [from|in|to] [OTHER]`. */
function parse(text: string, whenBlank: string) {
  const words = splitWords(text);
  const count = words.length > 1 ? parseCount(words[0] ?? '') : undefined;
  const [word = refuse(whenBlank), ...rest] = words.slice(count === undefined ? 0 : 1);
  return {
    other: rest.at(-1),
    all: meansAll(word),
    count,
    gold: /^(coins?|gold)$/i.test(word) ? count : undefined,
    among: (items: readonly Item[]) =>
      count === undefined ? select(items, word) : matching(items, word).slice(0, count),
  };
}

/** Applies a rule to each item that scripts have not moved in the meantime. One refusal does not stop the rest. */
export function forEachItem(
  actor: Character,
  items: readonly Item[],
  whenNone: string,
  rule: (item: Item) => void,
): void {
  if (items.length === 0) refuse(whenNone);
  const { room } = actor;
  const refusals = new Set<string>();
  for (const { item, holder } of items.map((item) => ({ item, holder: item.holder }))) {
    if (actor.room !== room) break;
    if (item.holder === holder) attempt(actor, () => rule(item), refusals);
  }
}

const NOT_CARRIED = 'You are not carrying that.';

function requireContainer(actor: Character, word: string): Item {
  const container = findItemNearby(actor, word) ?? refuse('You see no such container here.');
  requireOpen(container);
  return container;
}

const get: Command = {
  name: 'get',
  aliases: ['take'],
  category: 'items',
  usage: ['ITEM [CONTAINER]', 'all [CONTAINER]', 'all.ITEM [CONTAINER]'],
  help: 'Pick something up, or take it from a container or a corpse. "2.sword" means the second sword.',
  run({ actor, text }) {
    const { among, all, count = 1, other } = parse(text, 'Get what?');
    const container = other === undefined ? undefined : requireContainer(actor, other);
    const isOwn = container?.holder === actor || container?.state.owner === actor.name;
    if ((all || count > 1) && actor.room.is('donation') && !isOwn)
      refuse('These are gifts for all. Take one thing at a time.');
    // What was carried unseen must not be lost for being unseen in one's own corpse.
    const items = among(
      container?.state.owner === actor.name
        ? container.items
        : visibleItems(actor, (container ?? actor.room).items),
    );
    const wanted = all && !container ? items.filter((item) => !item.is('notake')) : items;
    const whenNone = container
      ? `You find nothing like that in ${container.name}.`
      : 'You see nothing like that to take.';
    forEachItem(actor, wanted, whenNone, (item) => getItem(actor, item));
  },
};

const drop: Command = {
  name: 'drop',
  category: 'items',
  usage: ['ITEM', 'all', 'all.ITEM', 'AMOUNT coins'],
  help: 'Put something down.',
  run({ actor, text }) {
    const { among, gold } = parse(text, 'Drop what?');
    if (gold !== undefined) dropGold(actor, gold);
    else forEachItem(actor, among(actor.inventory), NOT_CARRIED, (item) => dropItem(actor, item));
  },
};

const put: Command = {
  name: 'put',
  category: 'items',
  usage: ['ITEM CONTAINER', 'all CONTAINER', 'all.ITEM CONTAINER'],
  help: 'Put something into a container.',
  run({ actor, text }) {
    const { among, all, other } = parse(text, 'Put what, and where?');
    const container = requireContainer(actor, other ?? refuse('Put it in what?'));
    const items = among(actor.inventory).filter((item) => !all || item !== container);
    forEachItem(actor, items, NOT_CARRIED, (item) => {
      if (!container.gone) putItem(actor, item, container);
    });
  },
};

const give: Command = {
  name: 'give',
  category: 'items',
  usage: ['ITEM WHO', 'AMOUNT coins WHO'],
  help: 'Hand something, or some gold, to someone in the room.',
  run({ actor, text }) {
    const { among, gold, other = '' } = parse(text, 'Give what, and to whom?');
    const receiver = requireCharacter(actor, other, 'Give it to whom?');
    if (gold !== undefined) return giveGold(actor, gold, receiver);
    forEachItem(actor, among(actor.inventory), NOT_CARRIED, (item) => {
      if (receiver.room === actor.room) giveItem(actor, item, receiver);
    });
  },
};

const wear: Command = {
  name: 'wear',
  category: 'items',
  usage: ['ITEM', 'all'],
  help: 'Put on armour or clothing, or take up a weapon or a light. "wear all" fills only empty places.',
  run({ actor, text }) {
    const { among, all } = parse(text, 'Wear what?');
    const fits = (item: Item) => !all || freeSlot(actor, item) !== undefined;
    forEachItem(
      actor,
      among(actor.inventory).filter(fits),
      all ? 'You have nothing more to put on.' : NOT_CARRIED,
      (item) => {
        if (fits(item)) wearItem(actor, item);
      },
    );
  },
};

function takeInHand(name: string, help: string, slots: readonly WearSlot[]): Command {
  return {
    name,
    category: 'items',
    usage: ['ITEM'],
    help,
    run({ actor, text }) {
      const item = requireCarried(actor, splitWords(text)[0] ?? '', `${name} what?`);
      const slot = slots.find((candidate) => slotsFor(item).includes(candidate));
      wearItem(actor, item, slot ?? refuse(`You cannot ${name} ${item.name}.`));
    },
  };
}

const remove: Command = {
  name: 'remove',
  category: 'items',
  usage: ['ITEM', 'all'],
  help: 'Take something off, or stop holding it.',
  run({ actor, text }) {
    const { among } = parse(text, 'Remove what?');
    forEachItem(actor, among(actor.equipment), 'You are not using that.', (item) => removeItem(actor, item));
  },
};

export const itemCommands: Command[] = [
  get,
  drop,
  put,
  give,
  wear,
  remove,
  takeInHand('wield', 'Take up a weapon.', ['wield', 'missile_wield']),
  takeInHand('hold', 'Hold a light, a wand, a staff or the like.', ['light', 'hold']),
];

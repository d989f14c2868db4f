import {
  dropGold,
  dropItem,
  getItem,
  giveGold,
  giveItem,
  isContainer,
  putItem,
  requireOpen,
} from '../../rules/items/carrying.ts';
import { freeSlot, removeItem, slotsFor, wearItem } from '../../rules/items/equipment.ts';
import { attempt, refuse } from '../../rules/refusal.ts';
import { visibleItems } from '../../rules/sight.ts';
import { parseCount } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { WearSlot } from '../../content/vocabulary.ts';
import type { Command } from '../command.ts';
import { meansAll, pick, select, splitNames, type TwoNames } from '../names.ts';
import { company, itemsNearby, requireCarried, requireCharacter } from '../targets.ts';

const COINS = /^(gold coins?|coins?|gold)(?:\s+(?:to\s+|from\s+|in\s+)?(.+))?$/i;

/** Reads `[COUNT] ITEM`, and then `[from|in|to] OTHER` if told what the two may be. */
function parse(text: string, whenBlank: string, choices?: () => TwoNames) {
  const [, number = '', names = ''] = /^(?:(\d+)\s+)?(.*)$/s.exec(text) ?? [];
  const count = parseCount(number);
  const [, coins, payee] = (count !== undefined && COINS.exec(names)) || [];
  const [name, other] = coins
    ? [coins, payee]
    : choices && names.includes(' ')
      ? splitNames(names, choices())
      : [names];
  if (name === '') refuse(whenBlank);
  return {
    other,
    all: meansAll(name),
    count,
    gold: coins ? count : undefined,
    among: (items: readonly Item[]) =>
      count === undefined ? select(items, name) : select(items, `all.${name}`).slice(0, count),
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

const containersNearby = (actor: Character) => itemsNearby(actor).filter(isContainer);

function findContainer(actor: Character, name: string): Item | undefined {
  const named = pick(itemsNearby(actor), name);
  return named && isContainer(named) ? named : (pick(containersNearby(actor), name) ?? named);
}

function requireContainer(actor: Character, name: string): Item {
  const container = findContainer(actor, name) ?? refuse('You see no such container here.');
  requireOpen(container);
  return container;
}

/** What was carried unseen must not be lost for being unseen in one's own corpse. */
function takeable(actor: Character, container: Item | undefined): readonly Item[] {
  if (container?.state.owner === actor.name) return container.items;
  return visibleItems(actor, (container ?? actor.room).items);
}

const get: Command = {
  name: 'get',
  aliases: ['take'],
  phrases: { up: 'stand', 'off *': 'remove', '* off': 'remove' },
  category: 'items',
  usage: ['ITEM [CONTAINER]', 'all [CONTAINER]', 'all.ITEM [CONTAINER]'],
  help: 'Pick something up, or take it from a container or a corpse. "2.sword" means the second sword.',
  run({ actor, text }) {
    const {
      among,
      all,
      count = 1,
      other,
    } = parse(text.replace(/ (from|off) (the )?(ground|floor)$/i, ''), 'Get what?', () => ({
      seconds: containersNearby(actor),
      firsts: (second) => takeable(actor, second === undefined ? undefined : findContainer(actor, second)),
    }));
    const container = other === undefined ? undefined : requireContainer(actor, other);
    const isOwn = container?.holder === actor || container?.state.owner === actor.name;
    if ((all || count > 1) && actor.room.is('donation') && !isOwn)
      refuse('These are gifts for all. Take one thing at a time.');
    const items = among(takeable(actor, container));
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
  phrases: { 'on *': 'wear', '* on': 'wear', 'down *': 'drop', '* down': 'drop' },
  category: 'items',
  usage: ['ITEM CONTAINER', 'all CONTAINER', 'all.ITEM CONTAINER'],
  help: 'Put something into a container.',
  run({ actor, text }) {
    const { among, all, other } = parse(text, 'Put what, and where?', () => ({
      firsts: () => actor.inventory,
      seconds: containersNearby(actor),
    }));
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
    const {
      among,
      gold,
      other = '',
    } = parse(text, 'Give what, and to whom?', () => ({
      firsts: () => actor.inventory,
      seconds: company(actor),
    }));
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
      const item = requireCarried(actor, text, `${name} what?`);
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

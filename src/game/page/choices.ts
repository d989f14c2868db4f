/** What a click on a thing offers. Each choice is an ordinary command, which still decides whether it may be done. */
import { exactName } from '../../commands/names.ts';
import type { Ability } from '../../content/abilities.ts';
import { serialOf, type Thing } from '../../rules/clickable.ts';
import { isContainer } from '../../rules/items/carrying.ts';
import { slotsFor } from '../../rules/items/equipment.ts';
import { petsOnSale } from '../../rules/items/pet-shops.ts';
import { damageTo } from '../../rules/items/shops.ts';
import { visibleCharacters, visibleItems } from '../../rules/sight.ts';
import { proficiency } from '../../rules/skills/proficiency.ts';
import { stripMarkup } from '../../text/markup.ts';
import { capitalise } from '../../text/words.ts';
import type { PageChoice, PageNotices } from '../../web/page-packages.ts';
import type { Character } from '../../world/character.ts';
import { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';

/** A verb that is done to the thing, a choice of another form, or a false value for one that does not apply. */
type Option = string | PageChoice | false | undefined;

/** Of bags, and of people. */
const MOST_RECEIVERS = 8;
/** A script may be listening at any fixture of these types. */
const MAY_MOVE = ['trash', 'furniture'];
const USES: Partial<Record<Item['data']['type'], string>> = {
  food: 'eat',
  pill: 'eat',
  potion: 'quaff',
  scroll: 'recite',
};

const mobsBy = (actor: Character) => visibleCharacters(actor).filter((other) => other instanceof Mob);
const isOpen = (item: Item) => isContainer(item) && (item.state.lid ?? 'open') === 'open';
const placeOf = (thing: Thing) => (thing instanceof Item ? thing.holder : thing.room);

function thingsAtHand(actor: Character): Thing[] {
  const items = visibleItems(actor, [...actor.items, ...actor.room.items]);
  const holders = [...items.filter(isOpen), ...mobsBy(actor).filter((mob) => mob.data.shop)];
  return [
    ...visibleCharacters(actor),
    ...items,
    ...holders.flatMap((holder) => visibleItems(actor, holder.items)),
    ...(actor.room.is('petshop') ? petsOnSale(actor) : []),
  ];
}

function wearing(item: Item): Option {
  const [slot] = slotsFor(item);
  if (slot === 'wield' || slot === 'missile_wield') return 'wield';
  return slot === 'light' || slot === 'hold' ? 'hold' : slot && 'wear';
}

function opening(item: Item): Option[] {
  const { lid } = item.state;
  return [
    isOpen(item) &&
      item.items.length > 0 && { label: 'Get all from it', command: `get all ${exactName(item)}` },
    lid === 'locked' && 'unlock',
    lid && (lid === 'open' ? 'close' : 'open'),
  ];
}

function forOwnItem(actor: Character, item: Item): Option[] {
  const { type } = item.data;
  const mobs = mobsBy(actor);
  const repair = damageTo(item) > 0 && mobs.some(({ data }) => data.repairs?.includes(type)) && 'repair';
  if (item.slot) {
    const device = type === 'wand' ? 'zap' : type === 'staff' && 'brandish';
    return [
      device && { label: capitalise(device), command: device },
      'remove',
      repair,
      'examine',
      ...opening(item),
    ];
  }
  const name = exactName(item);
  const sells = mobs.some(({ data }) => data.shop?.buys.includes(type));
  const bags = visibleItems(actor, actor.items).filter((bag) => bag !== item && isOpen(bag));
  const others = visibleCharacters(actor).filter((other) => other !== actor);
  const towards = (verb: string, word: string) => (other: Thing) => ({
    label: `${capitalise(verb)} ${word} ${stripMarkup(other.name)}`,
    command: `${verb} ${name} ${exactName(other)}`,
  });
  return [
    USES[type],
    wearing(item),
    type === 'drink' && 'drink',
    type === 'drink' && actor.room.items.some(({ data }) => data.type === 'fountain') && 'fill',
    repair,
    'examine',
    ...opening(item),
    sells && 'value',
    sells && 'sell',
    'drop',
    ...bags.slice(0, MOST_RECEIVERS).map(towards('put', 'in')),
    ...others.slice(0, MOST_RECEIVERS).map(towards('give', 'to')),
  ];
}

function forItem(actor: Character, item: Item): Option[] {
  const { holder, data } = item;
  if (holder === actor) return forOwnItem(actor, item);
  if (holder instanceof Item)
    return [{ label: 'Get', command: `get ${exactName(item)} ${exactName(holder)}` }];
  if (holder !== actor.room) return ['buy', 'examine', item.data.wear.length > 0 && 'compare'];
  return [
    !item.is('notake') && data.type !== 'corpse' && 'get',
    data.type === 'portal' && 'enter',
    data.type === 'fountain' && 'drink',
    data.type === 'furniture' && 'rest',
    ...opening(item),
    'examine',
    ...(data.type === 'lever' || (item.is('notake') && MAY_MOVE.includes(data.type)) ? ['pull', 'push'] : []),
  ];
}

/** The spells and skills that the actor knows for such targets, aimed at `whom` or else left to find their own. */
function abilities(actor: Character, targets: Ability['target'][], whom?: Character): PageChoice[] {
  const { spells, skills } = actor.world.rulebook;
  const known = (all: ReadonlyMap<string, Ability>) =>
    [...all].flatMap(([name, { target, effects }]) =>
      targets.includes(target) && effects.length > 0 && proficiency(actor, name) > 0 ? name : [],
    );
  const aimed = (label: string, words: string) => ({
    label,
    command: whom ? `${words} ${exactName(whom)}` : words,
  });
  return [
    ...known(skills).map((name) => aimed(capitalise(name), name.replaceAll(' ', ''))),
    ...known(spells).map((name) => aimed(`Cast ${name}`, `cast '${name}'`)),
  ];
}

const plain = (label: string, command: string) => ({ label, command });

function forSelf(actor: Character): Option[] {
  return [
    ...(actor.opponent ? abilities(actor, ['enemy', 'enemies']) : []),
    ...abilities(actor, ['self', 'ally', 'group']),
    plain('Equipment', 'equipment'),
    plain('What affects you', 'affected'),
    actor.master && plain('Stop following', 'follow self'),
    plain('Who is playing', 'who'),
    plain('Ask the way', 'whereis'),
    plain('Recall', 'recall'),
    plain('Quit', 'quit'),
  ];
}

function forCharacter(actor: Character, other: Character): Option[] {
  if (other === actor) return forSelf(actor);
  if (other.room !== actor.room) return ['buy', 'look'];
  const grouping = other.master === actor && {
    label: other.leader === actor ? 'Put out of the group' : 'Add to the group',
    command: `group ${exactName(other)}`,
  };
  const assist = other.opponent && other.opponent !== actor && !(other instanceof Mob) && 'assist';
  if (!(other instanceof Mob))
    return [
      'look',
      actor.master !== other && 'follow',
      grouping,
      assist,
      ...abilities(actor, ['ally'], other),
    ];
  if (other.master === actor) return ['look', grouping, ...abilities(actor, ['ally'], other)];
  const { shop, repairs } = other.data;
  return [
    'talk',
    (shop || actor.room.is('petshop')) && plain('See what is for sale', 'list'),
    repairs?.length ? plain('Ask about repairs', 'repair') : undefined,
    (other.is('practice') || other.is('train')) && plain('Practice', 'practice'),
    other.is('healer') && plain('See the cures', 'heal'),
    'look',
    'consider',
    'kill',
    ...abilities(actor, ['enemy'], other),
  ];
}

export function choicesFor(actor: Character, serials: number[]): PageNotices['Page.Choices'] {
  const atHand = new Map(thingsAtHand(actor).map((thing) => [serialOf(thing), thing]));
  const alike = serials.length > 0 ? serials.flatMap((serial) => atHand.get(serial) ?? []) : [actor];
  // Clicks take a heap from its front, so its last is still where the heap was shown.
  const last = alike.at(-1);
  const thing = last && alike.find((one) => placeOf(one) === placeOf(last));
  if (!thing || !actor.awake) return { things: serials, choices: [] };
  const options = thing instanceof Item ? forItem(actor, thing) : forCharacter(actor, thing);
  const choices = options.flatMap((option) => {
    if (typeof option !== 'string') return option || [];
    return { label: capitalise(option), command: `${option} ${exactName(thing)}` };
  });
  return { things: serials, name: capitalise(stripMarkup(thing.name)), choices };
}

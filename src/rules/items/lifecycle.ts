/** Every item and coin enters, crosses and leaves the world through these functions. */
import { clamp } from '../../base/clamp.ts';
import type { ObjectData } from '../../content/areas/schema.ts';
import { counted } from '../../text/words.ts';
import type { ObjectPrototype } from '../../world/area.ts';
import { Character } from '../../world/character.ts';
import type { Sink, Source } from '../../world/events.ts';
import { type Holder, Item, type ItemState, outermostHolder } from '../../world/item.ts';
import { placeItem } from '../../world/placement.ts';
import { Vault } from '../../world/vault.ts';
import type { World } from '../../world/world.ts';
import { refuse } from '../refusal.ts';
import { changeHands, ownerBehind, setGold } from './ownership.ts';

function freshState({
  level,
  charges,
  sips,
  capacity,
  type,
  liquid,
  poisoned,
  hours,
  lid,
  coins,
  damaged,
}: ObjectData): ItemState {
  return {
    level,
    charges,
    liquid,
    poisoned,
    lid,
    coins,
    wear: damaged,
    sips: type === 'drink' ? (sips ?? capacity ?? 0) : undefined,
    hours: type === 'light' ? hours : undefined,
  };
}

/** Makes it as a new one of its kind would be. */
export function renewItem(item: Item): void {
  item.change(freshState(item.data));
}

export function isAsNew({ state, data }: Item): boolean {
  const { laid, laidWith } = state;
  const fresh = new Map(Object.entries({ ...freshState(data), ...laidWith, laid, laidWith }));
  return Object.entries(state).every(([field, value]) => value === fresh.get(field));
}

/** The item is nowhere until it is moved. Only one that was saved has an `id` already. */
export function createItem(
  world: World,
  prototype: ObjectPrototype,
  source: Source,
  // With the spread first, V8 would give each state a hidden class of its own, larger than the item.
  state: ItemState = { laid: source === 'reset' || undefined, ...freshState(prototype.data) },
  id = world.nextItemId(),
): Item {
  const item = new Item(world.journal, id, prototype, state);
  prototype.count++;
  world.events.emit('item_created', { item, source });
  return item;
}

/** A prototype for one thing that no area defines. */
export function improvise(
  data: Pick<ObjectData, 'keywords' | 'short' | 'long' | 'type'> & Partial<ObjectData>,
): ObjectPrototype {
  return {
    vnum: 0,
    count: 0,
    data: {
      level: 0,
      flags: [],
      wear: [],
      weight: 0,
      cost: 0,
      modifiers: {},
      affects: [],
      extras: {},
      ...data,
    },
  };
}

export function createCoins(world: World, coins: number): Item {
  const short = counted(coins, 'gold coin');
  const long = `${short} ${coins === 1 ? 'lies' : 'lie'} here.`;
  return createItem(
    world,
    improvise({ keywords: 'coins gold money', short, long, type: 'money', coins }),
    'coins',
  );
}

/** Contents go with it, unless it is only used up. */
export function destroyItem(world: World, item: Item, sink: Sink): void {
  if (item.gone) return;
  const spillsInto = sink === 'consumed' || sink === 'coins' ? item.holder : undefined;
  for (const content of item.items.toReversed()) {
    if (spillsInto) placeItem(content, spillsInto);
    else destroyItem(world, content, sink);
  }
  placeItem(item, undefined);
  item.gone = true;
  item.prototype.count--;
  world.events.emit('item_destroyed', { item, sink });
}

/** Moves an item with no check and no word to players or scripts. */
export function moveItem(item: Item, holder: Holder | Vault): void {
  const [from, to] = [outermostHolder(item.holder), outermostHolder(holder)];
  if (from !== to) changeHands(item, from, to);
  placeItem(item, holder);
}

/** Puts an item in a character's hands and lets scripts know. Call it last in a step. */
export function receiveItem(character: Character, item: Item): void {
  moveItem(item, character);
  character.world.events.emit('got_item', { character, item });
}

/** Destroys an item and lets its carrier's scripts know. Call it last in a step. */
export function consumeItem(world: World, item: Item, sink: Sink): void {
  const character = item.holder;
  destroyItem(world, item, sink);
  if (character instanceof Character) world.events.emit('lost_item', { character, item });
}

function countPassing(character: Character, amount: number, by: 'hand' | 'script'): void {
  const player = ownerBehind(character);
  if (player && amount !== 0) player.world.events.emit('coins_passed', { player, amount, by });
}

/** Makes or unmakes gold. A purse never goes below nothing, or above what can be counted exactly. */
export function changeGold(character: Character, amount: number, cause: Source | Sink): void {
  const before = character.gold;
  setGold(character, clamp(before + amount, 0, Number.MAX_SAFE_INTEGER));
  if (cause === 'script') countPassing(character, before - character.gold, 'script');
  character.world.events.emit('gold_changed', { amount: character.gold - before, cause });
}

export function moveGold(from: Character, to: Character, amount: number): void {
  setGold(from, from.gold - amount);
  setGold(to, to.gold + amount);
  if (!ownerBehind(from) || ownerBehind(from) === ownerBehind(to)) return;
  countPassing(from, amount, 'hand');
  countPassing(to, -amount, 'hand');
}

/** One side of a move of coins to or from a vault. */
export function passGold(party: Character | Vault, amount: number): void {
  if (party instanceof Vault) party.gold += amount;
  else {
    setGold(party, party.gold + amount);
    countPassing(party, -amount, 'hand');
  }
}

const isOwnCorpse = (character: Character, holder: Item['holder']) =>
  holder instanceof Item && holder.state.owner === character.name;

/** Turns gold from a purse into a pile of coins in `holder`. */
export function spillGold(character: Character, amount: number, holder: Holder): Item {
  const { world } = character;
  const coins = createCoins(world, amount);
  coins.change({ firstOwner: ownerBehind(character)?.name });
  changeGold(character, -amount, 'coins');
  if (!isOwnCorpse(character, holder)) countPassing(character, amount, 'hand');
  moveItem(coins, holder);
  return coins;
}

/** Turns a pile of coins, taken from `source`, into gold in a purse. */
export function pocketCoins(character: Character, pile: Item, source: Item['holder']): void {
  const { coins = 0, firstOwner } = pile.state;
  destroyItem(character.world, pile, 'coins');
  changeGold(character, coins, 'coins');
  if (firstOwner && !isOwnCorpse(character, source)) countPassing(character, -coins, 'hand');
}

export function requireGold(character: Character, amount: number): void {
  if (amount < 1) refuse('That is no gold at all.');
  if (amount > character.gold) refuse(`You have only ${counted(character.gold, 'gold coin')}.`);
}

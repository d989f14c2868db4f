/** Every item and coin enters, crosses and leaves the world through these functions. */
import type { ObjectData } from '../../content/areas/schema.ts';
import { clamp } from '../../base/clamp.ts';
import { counted } from '../../text/words.ts';
import type { ObjectPrototype } from '../../world/area.ts';
import { Character } from '../../world/character.ts';
import { type Holder, Item, type ItemState } from '../../world/item.ts';
import { placeItem } from '../../world/placement.ts';
import type { World } from '../../world/world.ts';
import type { Sink, Source } from '../../world/events.ts';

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

/** The item is nowhere until it is moved. */
export function createItem(
  world: World,
  prototype: ObjectPrototype,
  source: Source,
  state = freshState(prototype.data),
): Item {
  const item = new Item(world.journal, world.nextItemId(), prototype, state);
  prototype.count++;
  world.events.emit('item_created', { item, source });
  return item;
}

/** A prototype for one thing that no area defines. */
export function improvise(
  data: Pick<ObjectData, 'keywords' | 'short' | 'long' | 'type'> & Partial<ObjectData>,
): ObjectPrototype {
  const blank = { level: 0, flags: [], wear: [], weight: 0, cost: 0, modifiers: {}, affects: [], extras: {} };
  return { vnum: 0, count: 0, data: { ...blank, ...data } };
}

function createCoins(world: World, coins: number): Item {
  const short = counted(coins, 'gold coin');
  const long = `${short} ${coins === 1 ? 'lies' : 'lie'} here.`;
  return createItem(
    world,
    improvise({ keywords: 'coins gold money', short, long, type: 'money', coins }),
    'coins',
  );
}

/** Contents go with it. */
export function destroyItem(world: World, item: Item, sink: Sink): void {
  if (item.gone) return;
  for (const content of item.items.toReversed()) destroyItem(world, content, sink);
  placeItem(item, undefined);
  item.gone = true;
  item.prototype.count--;
  world.events.emit('item_destroyed', { item, sink });
}

/** Moves an item with no check and no word to players or scripts. */
export function moveItem(_world: World, item: Item, holder: Holder): void {
  placeItem(item, holder);
}

/** Puts an item in a character's hands and lets scripts know. Call it last in a step. */
export function receiveItem(character: Character, item: Item): void {
  moveItem(character.world, item, character);
  character.world.events.emit('got_item', { character, item });
}

/** Destroys an item and lets its carrier's scripts know. Call it last in a step. */
export function consumeItem(world: World, item: Item, sink: Sink): void {
  const character = item.holder;
  destroyItem(world, item, sink);
  if (character instanceof Character) world.events.emit('lost_item', { character, item });
}

/** Makes or unmakes gold. A purse never goes below nothing, or above what can be counted exactly. */
export function changeGold(character: Character, amount: number, cause: Source | Sink): void {
  const before = character.gold;
  character.gold = clamp(before + amount, 0, Number.MAX_SAFE_INTEGER);
  character.world.events.emit('gold_changed', { amount: character.gold - before, cause });
}

export function moveGold(from: Character, to: Character, amount: number): void {
  from.gold -= amount;
  to.gold += amount;
}

/** Turns gold from a purse into a pile of coins in `holder`. */
export function spillGold(character: Character, amount: number, holder: Holder): Item {
  const { world } = character;
  const coins = createCoins(world, amount);
  changeGold(character, -amount, 'coins');
  placeItem(coins, character);
  moveItem(world, coins, holder);
  return coins;
}

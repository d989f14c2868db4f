/** How much may lie on a floor, for how long, and which of it outlasts a restart. */
import { appendTo } from '../../base/grouping.ts';
import { PULSES } from '../../world/clock.ts';
import { type Item, withContents } from '../../world/item.ts';
import { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { refuse } from '../refusal.ts';
import { createCoins, destroyItem, isAsNew, moveItem } from './lifecycle.ts';

const LITTER_PULSES = 120 * PULSES.tick;
/** A storeroom holds less, since nothing ever clears it. */
const MOST_ITEMS = { floor: 5000, storeroom: 200 };

const isLooseCoins = (item: Item) => item.vnum === 0 && item.data.type === 'money';

export const isFloorFull = (room: Room) =>
  room.items.length >= MOST_ITEMS[room.is('storeroom') ? 'storeroom' : 'floor'];

/** Coins need no space where there is a pile for them to join. */
export function requireFloorSpace(room: Room, { forCoins = false } = {}): void {
  if (room.is('nodrop')) refuse('Nothing may be left here.');
  if (!isFloorFull(room)) return;
  if (!forCoins || !room.items.some(isLooseCoins)) refuse('There is no space left on the floor.');
}

/** Puts a thing down to decay in time. Coins make one pile with those that lie there, and are then `gone`. */
export function leaveOnFloor(world: World, item: Item, room: Room): void {
  const pile = isLooseCoins(item)
    ? room.items.find((other) => other !== item && isLooseCoins(other))
    : undefined;
  const coins = (pile?.state.coins ?? 0) + (item.state.coins ?? 0);
  const merged = pile && Number.isSafeInteger(coins) ? createCoins(world, coins) : undefined;
  if (pile && merged) {
    merged.change({ firstOwner: pile.state.firstOwner ?? item.state.firstOwner });
    for (const part of [pile, item]) destroyItem(world, part, 'coins');
  }
  moveItem(merged ?? item, room);
  world.events.emit('littered', { item: merged ?? item });
}

/** Empties the floor of a room that has been deleted into the start room. */
export function evacuateFloor(world: World, room: Room): void {
  for (const item of [...room.items]) {
    if (item.is('notake') && item.items.length === 0) destroyItem(world, item, 'purged');
    else moveItem(item, world.startRoom);
    if (room.is('storeroom')) item.change({ stored: true });
  }
}

/** The area will lay its like again at the next start. */
function isFurnishing(item: Item): boolean {
  return item.state.laid === true && isAsNew(item) && item.items.every(isFurnishing);
}

/**
 * What must be saved of a floor: all but empty corpses and the area's own furnishings. Those are saved only beside
 * another of their kind, so that `layAgain` knows that there were two.
 */
export function worthKeeping(room: Room): Item[] {
  const things = room.items.filter((item) => item.vnum !== 0 || item.data.type !== 'corpse' || item.items[0]);
  const left = new Set(things.filter((item) => !isFurnishing(item)));
  const kinds = new Set([...left].map((item) => item.prototype));
  return things.filter((item) => kinds.has(item.prototype));
}

/** What scripts lay out at a start, they will lay at the next. In a storeroom, it may be meant to stay. */
export function markAsLaid(room: Room): void {
  if (room.is('storeroom')) return;
  for (const item of withContents(room.items)) if (!item.state.laid) item.change({ laid: true });
}

/**
 * Brings saved things back to a floor that has been furnished afresh. Each takes the place of a new one of its kind,
 * so that nothing which the area lays there is doubled. The rest are litter, whose time begins again.
 */
export function layAgain(world: World, room: Room, revive: () => Item[]): void {
  const fresh = new Map<Item['prototype'], Item[]>();
  for (const item of room.items)
    if (withContents([item]).every(({ state }) => !state.firstOwner)) appendTo(fresh, item.prototype, item);
  const laidFirst = (a: Item, b: Item) => Number(b.state.laid ?? false) - Number(a.state.laid ?? false);
  for (const item of revive().sort(laidFirst)) {
    const double = fresh.get(item.prototype)?.pop();
    if (double) destroyItem(world, double, 'purged');
    if (double && (item.state.laid || item.is('notake'))) continue;
    if (withContents([item]).every(({ state }) => state.laid)) destroyItem(world, item, 'purged');
    else if (item.state.owner === undefined) world.events.emit('littered', { item });
  }
}

/** What was dropped goes in the end, but never while a player is there. What areas and scripts lay out stays. */
export function sweepLitter(world: World): void {
  /** The pulse at which each is due, soonest first. */
  const litter = new Map<Item, number>();
  function startAfresh(item: Item): void {
    litter.delete(item);
    if (!item.is('nopurge')) litter.set(item, world.clock.pulse + LITTER_PULSES);
  }
  world.events.on('littered', ({ item }) => startAfresh(item));
  for (const event of ['picked_up', 'item_vaulted', 'item_destroyed'] as const)
    world.events.on(event, ({ item }) => void litter.delete(item));
  world.clock.every(PULSES.tick, () => {
    const watched = new Set([...world.players.values()].map((player) => player.room));
    for (const [item, due] of litter) {
      if (due > world.clock.pulse) break;
      const { holder } = item;
      if (!(holder instanceof Room)) litter.delete(item);
      // The room may cease to be one.
      else if (holder.is('storeroom') || item.state.stored) startAfresh(item);
      else if (!watched.has(holder)) destroyItem(world, item, 'decay');
    }
  });
}

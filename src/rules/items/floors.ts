/** How much may lie on a floor, and for how long. */
import { PULSES } from '../../world/clock.ts';
import type { Item } from '../../world/item.ts';
import { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { refuse } from '../refusal.ts';
import { destroyItem } from './lifecycle.ts';

const LITTER_PULSES = 120 * PULSES.tick;
/** A storeroom holds less, since its floor is saved whole at each change. */
const MOST_ITEMS = { floor: 5000, storeroom: 200 };

export function requireFloorSpace(room: Room): void {
  if (room.is('nodrop')) refuse('Nothing may be left here.');
  if (room.items.length >= MOST_ITEMS[room.is('storeroom') ? 'storeroom' : 'floor'])
    refuse('There is no space left on the floor.');
}

/** Of what lies in a room: players' corpses, and all in a storeroom but its bare fixtures and dead mobs. */
export function outlastsRestart(item: Item, room: Room): boolean {
  if (item.state.owner !== undefined) return item.items.length > 0;
  return room.is('storeroom') && item.data.type !== 'corpse' && (!item.is('notake') || item.items.length > 0);
}

/** What was dropped goes in the end, but never while a player is there. What areas and scripts lay out stays. */
export function sweepLitter(world: World): void {
  /** The pulse at which each is due, soonest first. */
  const litter = new Map<Item, number>();
  world.events.on('littered', ({ item }) => {
    litter.delete(item);
    if (!item.is('nopurge')) litter.set(item, world.clock.pulse + LITTER_PULSES);
  });
  world.events.on('picked_up', ({ item }) => void litter.delete(item));
  world.events.on('item_destroyed', ({ item }) => void litter.delete(item));
  world.clock.every(PULSES.tick, () => {
    const watched = new Set([...world.players.values()].map((player) => player.room));
    for (const [item, due] of litter) {
      if (due > world.clock.pulse) break;
      const { holder } = item;
      if (!(holder instanceof Room) || holder.is('storeroom')) litter.delete(item);
      else if (!watched.has(holder)) destroyItem(world, item, 'decay');
    }
  });
}

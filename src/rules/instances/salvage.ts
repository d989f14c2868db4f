/** What players have left in an instance outlasts it, in a room of the shared world. */
import { type Instance, instanceOf } from '../../world/instance.ts';
import type { Item } from '../../world/item.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';

function isBelonging({ id, state, data, items }: Item, { lastOlderItem }: Instance): boolean {
  if (data.type === 'corpse' && items.length === 0) return false;
  return state.owner !== undefined || state.firstOwner !== undefined || id <= lastOlderItem;
}

/** The outermost of the things that have been a player's, or came from outside. They may be in a chest, or a pet's corpse. */
export function belongingsAmong(items: readonly Item[], instance: Instance): Item[] {
  return items.flatMap((item) =>
    isBelonging(item, instance) ? item : belongingsAmong(item.items, instance),
  );
}

/** A mob that took it would take it out of the world when the instance closed. */
export function isSalvage(item: Item, room: Room): boolean {
  const instance = instanceOf(room);
  return instance !== undefined && belongingsAmong([item], instance).length > 0;
}

/** A corpse goes to where its owner woke. Anything else goes to the entrance, if things may lie there and decay. */
export function salvageRoom({ startRoom }: World, { entrance }: Instance, item: Item): Room {
  if (item.state.owner !== undefined || !entrance || entrance.gone) return startRoom;
  return entrance.is('nodrop') || entrance.is('storeroom') || entrance.is('death') ? startRoom : entrance;
}

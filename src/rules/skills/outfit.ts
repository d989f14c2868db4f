import { capitalise } from '../../text/words.ts';
import type { PlainItem } from '../../content/abilities.ts';
import type { ObjectPrototype } from '../../world/area.ts';
import type { Item } from '../../world/item.ts';
import { placeItem, setSlot } from '../../world/placement.ts';
import type { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Source } from '../../world/events.ts';
import { freeSlot } from '../items/equipment.ts';
import { createItem, improvise } from '../items/lifecycle.ts';

const PROTOTYPES = new WeakMap<PlainItem, ObjectPrototype>();

export function createPlainItem(world: World, data: PlainItem, source: Source): Item {
  const prototype =
    PROTOTYPES.get(data) ?? improvise({ ...data, long: `${capitalise(data.short)} is here.` });
  PROTOTYPES.set(data, prototype);
  return createItem(world, prototype, source);
}

function outfit(player: Player): void {
  const { world } = player;
  for (const data of world.rulebook.classes.get(player.profile.class)?.outfit ?? []) {
    const item = createPlainItem(world, data, 'outfit');
    placeItem(item, player);
    setSlot(item, freeSlot(player, item));
  }
}

export function outfitNewcomers(world: World): void {
  world.events.on('player_opened', ({ player, isNew }) => {
    if (isNew && !player.gone) outfit(player);
  });
}

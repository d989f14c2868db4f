/** What mobs carried for a player comes back to them, and is no way round the limits on carrying. */
import type { Character } from '../../world/character.ts';
import { type Item, totalWeight } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { placeItem } from '../../world/placement.ts';
import type { Player } from '../../world/player.ts';
import { carryLimits } from './carrying.ts';
import { createItem, improvise, moveItem } from './lifecycle.ts';
import { unload } from './ownership.ts';

/** A bundle is added to until it holds this many, so that one player cannot strew a room with them. */
const FULL_BUNDLE = 200;

/** To the rules it is a corpse: it lasts until it is emptied, by its owner alone, who can `reclaim` it. */
function bundleAtFeet({ world, name, level, room }: Player): Item {
  const keywords = `bundle corpse ${name}`;
  const present = room.items.findLast((item) => item.state.owner === name && item.keywords === keywords);
  if (present && present.items.length < FULL_BUNDLE) return present;
  const prototype = improvise({
    keywords,
    short: `${name}'s bundle`,
    long: `A bundle of ${name}'s belongings lies here.`,
    type: 'corpse',
    flags: ['notake', 'glow'],
  });
  const bundle = createItem(world, prototype, 'corpse', { level, owner: name });
  placeItem(bundle, room === world.nowhere ? world.startRoom : room);
  return bundle;
}

/** Sets down as many of these, the last first, as the player is carrying over their limits. */
export function shedExcess(player: Player, items: readonly Item[]): void {
  const limits = carryLimits(player);
  let bundle: Item | undefined;
  for (const item of items.toReversed()) {
    if (player.inventory.length <= limits.items && totalWeight(player.items) <= limits.weight) break;
    if (item.holder === player) moveItem(item, (bundle ??= bundleAtFeet(player)));
  }
  if (bundle)
    player.send('&YWhat you cannot carry lies safe in a bundle at your feet. Type: get all bundle&D');
}

/** Gives a player back whatever this character carries for them. */
export function handBack(bearer: Character): void {
  if (bearer instanceof Mob && bearer.load) shedExcess(bearer.load.owner, unload(bearer));
}

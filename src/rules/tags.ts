import { Item } from '../world/item.ts';
import { liveTags, type Tagged, type TagValue } from '../world/tags.ts';
import type { World } from '../world/world.ts';
import { refuse } from './refusal.ts';

const KIB = 1024;
/** An item's may take less, since a player is saved with hundreds of items. */
export const TAG_LIMITS = { count: 200, size: 128 * KIB, sizeOnItem: 16 * KIB };

/** With no value, removes the tag. Returns about how many characters the thing's tags now take. */
export function setTag(
  world: World,
  thing: Tagged,
  name: string,
  value?: TagValue,
  seconds?: number,
): number {
  const now = world.clock.now();
  const tags = liveTags(thing, now).filter((tag) => tag.name !== name);
  if (value !== undefined) {
    tags.push({ name, value, until: seconds === undefined ? undefined : now + seconds * 1000 });
    // The order in which they were set must not tell two items apart.
    tags.sort((a, b) => (a.name < b.name ? -1 : 1));
  }
  const size = JSON.stringify(tags).length;
  const most = thing instanceof Item ? TAG_LIMITS.sizeOnItem : TAG_LIMITS.size;
  if (tags.length > TAG_LIMITS.count) refuse(`one thing may have only ${TAG_LIMITS.count} tags`);
  if (value !== undefined && size > most) refuse(`its tags may take only ${most / KIB} KiB in all`);
  thing.tags = tags;
  return size;
}

/** Whether two items may be counted as two of a kind. */

import { OBJECT_FLAGS } from '../../content/vocabulary.ts';
import type { Item } from '../../world/item.ts';

function changedFlags({ state, data }: Item): string[] {
  const flags = OBJECT_FLAGS.filter((flag) => flag !== 'inventory' && state.flags?.[flag] !== undefined);
  return flags.filter((flag) => state.flags?.[flag] !== data.flags.includes(flag));
}

/** The same for two items only if neither a script nor a spell has told them apart. Use and wear do not count. */
export function likeness(item: Item): string {
  const { level, own, tags, enchantment, flags } = item.state;
  const changed = flags ? changedFlags(item) : [];
  const isPlain = !own && !tags && !enchantment && changed.length === 0;
  const kind = `${item.vnum || item.prototype.data.short} ${level}`;
  return isPlain ? kind : kind + JSON.stringify([own, tags, enchantment, changed]);
}

/** The same only if a buyer would get the same with either. */
export function condition(item: Item): string {
  const { wear, charges, sips, liquid, poisoned, hours, timer } = item.state;
  return likeness(item) + JSON.stringify([wear, charges, sips, liquid, poisoned, hours, timer]);
}

/** Text that can be clicked, for a reader in a browser. Anyone else is given it unchanged. */
import { sealed } from '../text/markup.ts';
import { type Mark, MOST_ALIKE, withMark } from '../text/marks.ts';
import type { Character } from '../world/character.ts';
import { Item } from '../world/item.ts';

export type Thing = Item | Character;

/** Never another thing's, even after a restart. */
export function serialOf(thing: Thing): number {
  return thing instanceof Item ? thing.id : thing.world.itemIdBase + thing.id;
}

export function clickable({ link }: Character, mark: Mark, markup: string): string {
  return link?.markKey ? withMark(link.markKey, mark, sealed(markup)) : markup;
}

/** A click offers what can be done with one of the things. */
export function clickableThings(reader: Character, things: readonly Thing[], markup: string): string {
  if (!reader.link?.markKey) return markup;
  return clickable(reader, { things: things.slice(0, MOST_ALIKE).map(serialOf) }, markup);
}

import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';

/** What the user of a spell or skill pointed at, if anything. */
export interface Aim {
  victim?: Character;
  item?: Item;
  /** The words that named it. */
  text?: string;
}

/** One spell or skill, taking effect on one target. */
export interface AbilityUse extends Aim {
  actor: Character;
  /** The actor itself, when the target is an item. */
  victim: Character;
  name: string;
  level: number;
  /** A spell rather than a skill. */
  magical: boolean;
}

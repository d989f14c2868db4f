import { clamp } from '../../base/clamp.ts';
import { type Character, ORDINARY_STATS } from '../../world/character.ts';
import type { Player } from '../../world/player.ts';
import type { Attribute } from '../../content/vocabulary.ts';

/** Beyond these, an attribute does no more good or harm. */
const LEAST = 3;
const GREATEST = 25;

function above(value: number, attribute: Attribute): number {
  return clamp(value, LEAST, GREATEST) - ORDINARY_STATS[attribute];
}

/** How far an attribute is above the ordinary just now: from -10 to 12. */
export function edge(character: Character, attribute: Attribute): number {
  return above(character.stat(attribute), attribute);
}

/** The same without equipment or spells, for lasting gains. */
export function naturalEdge(player: Player, attribute: Attribute): number {
  const race = player.world.rulebook.races.get(player.profile.race);
  return above(player.base[attribute] + (race?.modifiers[attribute] ?? 0), attribute);
}

/** Making a bot an ordinary character of its level. */
import type { WEAR_PLACES } from '../../../content/vocabulary.ts';
import { setLevel } from '../../../rules/experience.ts';
import { freeSlot } from '../../../rules/items/equipment.ts';
import { createItem, destroyItem, improvise, moveItem } from '../../../rules/items/lifecycle.ts';
import { restore } from '../../../rules/regeneration.ts';
import { curriculum, trainingOf } from '../../../rules/skills/proficiency.ts';
import { setSlot } from '../../../world/placement.ts';
import type { Player } from '../../../world/player.ts';

/** From level 2, a character has one of these for each level, of that level and with no magic. */
const GEAR: [(typeof WEAR_PLACES)[number], string][] = [
  ['wield', 'weapon'],
  ['body', 'cuirass'],
  ['head', 'coif'],
  ['feet', 'sabatons'],
  ['legs', 'greaves'],
  ['hands', 'gauntlets'],
  ['shield', 'targe'],
  ['arms', 'vambraces'],
];

function equip(player: Player): void {
  const { world, level } = player;
  const own = world.rulebook.classes.get(player.profile.class)?.outfit.find(({ type }) => type === 'weapon');
  for (const [index, [place, word]] of GEAR.entries()) {
    const isDue = level > 1 && index < level;
    const old = player.items.filter(({ vnum, data }) => vnum === 0 && data.wear.includes(place));
    // At level 1 the class's outfit stays.
    for (const item of old)
      if (isDue || (level > 1 && item.data.level > 0)) destroyItem(world, item, 'staff');
    if (!isDue) continue;
    const kind =
      place === 'wield' ? ({ type: 'weapon', attack: own?.attack } as const) : ({ type: 'armor' } as const);
    const data = { ...kind, keywords: word, short: `an ordinary ${word}`, long: '', wear: [place], level };
    const item = createItem(world, improvise(data), 'outfit');
    moveItem(item, player);
    setSlot(item, freeSlot(player, item));
  }
}

function practise(player: Player): void {
  const { adept, master } = trainingOf(player);
  const limits = player.world.rulebook.classes.get(player.profile.class)?.limits;
  for (const name of curriculum(player).keys())
    player.setProficiency(name, Math.min(adept, limits?.get(name) ?? master));
}

export function makeOrdinary(player: Player, level: number): void {
  setLevel(player, level);
  practise(player);
  equip(player);
  restore(player);
}

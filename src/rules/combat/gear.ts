import type { Character } from '../../world/character.ts';
import { BROKEN, type Item } from '../../world/item.ts';
import { setSlot } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import { narrate } from '../narration.ts';

const WEAR_PERCENT = 2;
const WEAR_STEP = 5;
const WORN_THIN = 75;

function wearDown(character: Character, item: Item | undefined): void {
  // An improvised outfit costs nothing, so there would be no price for mending it.
  if (!item || item.vnum === 0) return;
  if (item.is('bless') && character.world.dice.chance(50)) return;
  const before = item.state.wear ?? 0;
  const wear = Math.min(BROKEN, before + WEAR_STEP);
  const scene = { actor: character, item };
  item.change({ wear });
  character.world.events.postpone('item_damaged', { character, item });
  if (wear === BROKEN) {
    setSlot(item, undefined);
    narrate(scene, { actor: '&R$p breaks! You keep the pieces, for a repair shop to mend.&D' });
    character.world.events.postpone('took_off', { character, item });
  } else if (before < WORN_THIN && wear >= WORN_THIN) {
    narrate(scene, { actor: '&Y$p is badly worn, and will need repair soon.&D' });
  }
}

/** A blow that lands may wear a player's weapon or armour. */
export function wearGear(attacker: Character, victim: Character): void {
  const { dice } = attacker.world;
  if (attacker instanceof Player && dice.chance(WEAR_PERCENT / 2)) wearDown(attacker, attacker.worn('wield'));
  if (victim instanceof Player && dice.chance(WEAR_PERCENT))
    wearDown(victim, dice.pick(victim.equipment.filter((item) => item.data.type === 'armor')));
}

/** Making one item or one mob differ from its prototype. */

import { clamp } from '../base/clamp.ts';
import { averageRoll, parseDice } from '../content/dice-notation.ts';
import { Character } from '../world/character.ts';
import type { Item, ItemTraits } from '../world/item.ts';
import type { Mob, MobTraits } from '../world/mob.ts';
import { amended } from '../world/overlay.ts';
import { Player } from '../world/player.ts';
import { armorForLevel, damageForLevel, hitPointsForLevel } from './combat/prowess.ts';
import { isPet } from './groups/pets.ts';

export function tailorItem(item: Item, traits: ItemTraits): void {
  item.change({ own: amended(item.state.own, traits) });
  if (item.slot && item.holder instanceof Character) item.holder.recalculate();
}

/** Hit points keep their share of the greatest. */
export function tailorMob(mob: Mob, traits: MobTraits): void {
  const health = mob.hit / mob.stat('max_hit');
  mob.own = amended(mob.own, traits);
  if (traits.level !== undefined) mob.level = traits.level;
  if (traits.armor !== undefined) mob.base.armor = traits.armor;
  if (traits.hitroll !== undefined) mob.base.hitroll = traits.hitroll;
  if (traits.hit !== undefined) mob.base.max_hit = Math.max(1, mob.world.dice.roll(traits.hit));
  mob.recalculate();
  if (traits.hit !== undefined) mob.hit = Math.max(1, Math.round(health * mob.stat('max_hit')));
  if (isPet(mob) && mob.master instanceof Player) mob.master.update({ petTraits: mob.own });
}

const MOST_IN_DICE = 999_999_999;
const whole = (amount: number) => clamp(Math.round(amount), -MOST_IN_DICE, MOST_IN_DICE);
const exactly = (amount: number) => `0d0+${Math.max(1, whole(amount))}`;

function scaleDice(dice: string, factor: number): string {
  const { count, sides, bonus } = parseDice(dice);
  const added = whole(bonus * factor);
  return `${count}d${sides && Math.max(1, whole(sides * factor))}${added > 0 ? '+' : ''}${added || ''}`;
}

/** A mob that was twice as tough as is usual for its old level is twice as tough as is usual for the new. */
export function scaleMob(mob: Mob, level: number): void {
  const { base, data, level: before } = mob;
  const force = (of: number) => averageRoll(damageForLevel(of));
  tailorMob(mob, {
    level,
    hit: exactly((base.max_hit * hitPointsForLevel(level)) / hitPointsForLevel(before)),
    armor: base.armor + armorForLevel(level) - armorForLevel(before),
    damage: data.damage && scaleDice(data.damage, force(level) / force(before)),
  });
}

/** The value counts what it wears and its spells, as `stat` does. */
export function setMobStat(mob: Mob, stat: 'max_hit' | 'armor' | 'hitroll', value: number): void {
  const base = mob.base[stat] + value - mob.stat(stat);
  tailorMob(mob, stat === 'max_hit' ? { hit: exactly(base) } : { [stat]: base });
}

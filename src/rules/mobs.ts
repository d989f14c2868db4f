import { ATTRIBUTES } from '../content/vocabulary.ts';
import type { MobPrototype } from '../world/area.ts';
import { type Character, ORDINARY_STATS } from '../world/character.ts';
import type { Sink, Source } from '../world/events.ts';
import { Mob, type MobTraits } from '../world/mob.ts';
import { placeCharacter } from '../world/placement.ts';
import type { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import { leaveFight } from './combat/fighting.ts';
import { meaningsOf } from './combat/prowess.ts';
import { handBack } from './items/bundles.ts';
import { changeGold, destroyItem } from './items/lifecycle.ts';

/** Gives a mob the numbers of its prototype, and full health. */
export function stampMob(mob: Mob): void {
  const { data, world } = mob;
  const meanings = meaningsOf(mob);
  mob.level = data.level;
  mob.sex = data.sex;
  mob.alignment = data.alignment;
  mob.position = data.position;
  mob.base.max_hit = Math.max(
    1,
    data.hit ? world.dice.roll(data.hit) : meanings.hitPoints(data.level, world.dice),
  );
  mob.base.armor = data.armor ?? meanings.armor(data.level);
  mob.base.hitroll = data.hitroll;
  mob.base.damroll = data.damroll ?? 0;
  for (const attribute of ATTRIBUTES)
    mob.base[attribute] = data.attributes?.[attribute] ?? ORDINARY_STATS[attribute];
  mob.hit = mob.base.max_hit;
  mob.recalculate();
}

/** Makes a new mob the like of one that a script had renamed or scaled. */
export function takeAfter(mob: Mob, traits: MobTraits | undefined): void {
  if (!traits) return;
  mob.own = traits;
  stampMob(mob);
}

/** `equip` dresses the mob before anyone hears of it. */
export function spawnMob(
  world: World,
  prototype: MobPrototype,
  room: Room,
  source: Source,
  equip?: (mob: Mob) => void,
): Mob {
  const { data } = prototype;
  const mob = new Mob(world, prototype);
  mob.home = room;
  mob.fromReset = source === 'reset';
  stampMob(mob);
  if (data.gold > 0) changeGold(mob, data.gold, source);
  mob.origin = room.zone;
  room.zone.population(prototype).add(mob);
  placeCharacter(mob, room);
  equip?.(mob);
  world.events.emit('spawned', { mob });
  return mob;
}

/** Takes a character out of the world, with all that it carries of its own. Players leave through `leaveGame`. */
export function removeCharacter(character: Character, sink: Sink): void {
  if (character.gone) return;
  const { world } = character;
  leaveFight(character);
  handBack(character);
  placeCharacter(character, world.nowhere);
  character.gone = true;
  if (character instanceof Mob) character.origin.population(character.prototype).delete(character);
  for (const item of character.items.toReversed()) destroyItem(world, item, sink);
  changeGold(character, -character.gold, sink);
  world.events.emit('removed', { character });
}

import { isNight } from '../world/calendar.ts';
import type { Character } from '../world/character.ts';
import type { Item } from '../world/item.ts';
import { Mob } from '../world/mob.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { Exit, Room } from '../world/room.ts';
import type { World } from '../world/world.ts';

export function isOutdoors(room: Room): boolean {
  const { sector } = room.data;
  return !room.is('indoors') && sector !== 'inside' && sector !== 'underground' && sector !== 'underwater';
}

export function isBurning(item: Item | undefined): boolean {
  return item?.data.type === 'light' && item.state.hours !== 0;
}

export function isDark(world: World, room: Room): boolean {
  const unlit = room.is('dark') || (room.data.sector !== 'city' && isOutdoors(room) && isNight(world.clock));
  return (
    unlit &&
    !room.characters.some((character) => isBurning(character.worn('light'))) &&
    !room.items.some(isBurning)
  );
}

function seesEverything(observer: Character): boolean {
  return observer instanceof Player && observer.profile.holylight && isImmortal(observer);
}

/** Whether the observer can make out its surroundings. Mobs are at home in the dark. Give `dark` if it is known. */
export function hasSight(observer: Character, dark?: boolean): boolean {
  if (seesEverything(observer)) return true;
  if (observer.affectedBy('blind')) return false;
  return (
    observer instanceof Mob ||
    observer.affectedBy('infrared') ||
    !(dark ?? isDark(observer.world, observer.room))
  );
}

/** Whether the target is not concealed from the observer, whatever the light. This is what `who` and `tell` go by. */
export function canDetect(observer: Character, target: Character): boolean {
  if (observer === target) return true;
  if (target instanceof Player && target.profile.wizinvis > observer.trust) return false;
  if (target instanceof Mob && target.is('mobinvis') && observer instanceof Player)
    return isImmortal(observer);
  if (seesEverything(observer) || observer.affectedBy('truesight')) return true;
  if (target.affectedBy('invisible') && !observer.affectedBy('detect_invis')) return false;
  return !target.affectedBy('hide') || observer.affectedBy('detect_hidden') || target.opponent !== undefined;
}

export function canSee(observer: Character, target: Character): boolean {
  return observer === target || (canDetect(observer, target) && hasSight(observer));
}

export function visibleCharacters(observer: Character): Character[] {
  return hasSight(observer)
    ? observer.room.characters.filter((other) => canDetect(observer, other))
    : [observer];
}

export function canDetectItem(observer: Character, item: Item): boolean {
  if (seesEverything(observer)) return true;
  if (item.is('hidden')) return false;
  return !item.is('invisible') || observer.affectedBy('detect_invis') || observer.affectedBy('truesight');
}

/** What one carries can be found by touch, so a torch or a cure is never lost in the dark. */
export function visibleItems(observer: Character, items: readonly Item[]): Item[] {
  const sighted = hasSight(observer);
  return items.filter(
    (item) =>
      item.holder === observer ||
      ((sighted || item.is('glow') || item.holder !== observer.room) && canDetectItem(observer, item)),
  );
}

export function canSeeItem(observer: Character, item: Item): boolean {
  return visibleItems(observer, [item]).length > 0;
}

/** Whether the exit is listed among a room's ways out. */
export function isObvious(exit: Exit): boolean {
  const { to, flags } = exit.data;
  if (to === undefined || exit.hidden || exit.direction === 'somewhere' || flags.includes('window'))
    return false;
  return exit.state === 'open' || !flags.includes('secret');
}

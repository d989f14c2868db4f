import type { ObjectLoad, ResetData } from '../content/areas/schema.ts';
import { DIRECTIONS, WEAR_SLOTS } from '../content/vocabulary.ts';
import type { Area, ObjectPrototype } from '../world/area.ts';
import { PULSES } from '../world/clock.ts';
import { Instance } from '../world/instance.ts';
import type { Holder, Item, ItemState } from '../world/item.ts';
import { Mob } from '../world/mob.ts';
import { placeItem, setSlot } from '../world/placement.ts';
import type { Exit, Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';
import { MEANINGS, meaningsOf } from './combat/prowess.ts';
import { createItem } from './items/lifecycle.ts';
import { spawnMob } from './mobs.ts';
import { type Door, tellOfDoors } from './reset-notices.ts';

type MobReset = Extract<ResetData, { mob: number }>;

/** To a hundredth of a percent. A line with no chance leaves the dice alone. */
function happens({ dice }: World, { chance }: { chance?: number }): boolean {
  return chance === undefined || dice.between(1, 10_000) <= Math.round(chance * 100);
}

function isWithinLimit(
  world: World,
  holder: Holder,
  prototype: ObjectPrototype,
  { limit }: ObjectLoad,
): boolean {
  if (limit === undefined || prototype.count < limit) return true;
  const pastLimit = holder instanceof Mob && meaningsOf(holder).pastLimit;
  return pastLimit ? world.dice.chance(pastLimit) : false;
}

function makeItem(world: World, prototype: ObjectPrototype, { level, cost }: ObjectLoad): Item {
  const item = createItem(world, prototype, 'reset');
  if (level === undefined && cost === undefined) return item;
  const laidWith: ItemState['laidWith'] = {
    level: Array.isArray(level) ? world.dice.between(...level) : (level ?? item.state.level),
    own: cost === undefined ? undefined : { cost },
  };
  item.change({ ...laidWith, laidWith });
  return item;
}

/** Tops a holder up to the load's count, and returns the items that make it up. No item counts for two lines. */
function restock(world: World, holder: Holder, load: ObjectLoad, counted: Set<Item>): Item[] {
  const prototype = world.objectPrototypes.get(load.object);
  if (!prototype) return [];
  const present = holder.items.filter(
    (item) => item.prototype === prototype && !item.slot && !counted.has(item),
  );
  const items = present.slice(0, load.count);
  for (let missing = load.count - items.length; missing > 0; missing--) {
    if (!isWithinLimit(world, holder, prototype, load) || !happens(world, load)) continue;
    const item = makeItem(world, prototype, load);
    placeItem(item, holder);
    items.push(item);
  }
  for (const item of items) {
    counted.add(item);
    item.change({ lid: prototype.data.lid });
    for (const content of load.contains) restock(world, item, content, counted);
  }
  return items;
}

/** Gives a mob whatever it lacks of its reset line. */
export function outfit(mob: Mob, { wears, carries }: MobReset): void {
  const counted = new Set<Item>();
  for (const slot of WEAR_SLOTS) {
    const [item] = wears[slot] && !mob.worn(slot) ? restock(mob.world, mob, wears[slot], counted) : [];
    if (item) setSlot(item, slot);
  }
  const carried = carries.flatMap((load) => restock(mob.world, mob, load, counted));
  if (mob.data.shop) for (const item of carried) item.setFlag('inventory', true);
}

/** A mob counts towards the line that spawned it, wherever it has wandered, unless the line goes by its room. */
function shortfall(room: Room, { mob, count, room_limit }: MobReset, alive: Mob[]): number {
  if (room_limit === undefined) return count - alive.length;
  const present = room.characters.filter((other) => other instanceof Mob && other.vnum === mob).length;
  return Math.min(count, room_limit - present);
}

function respawn(world: World, zone: Zone, room: Room, reset: MobReset): void {
  const prototype = world.mobPrototypes.get(reset.mob);
  if (!prototype) return;
  const alive = zone.spawns.get(reset)?.filter((mob) => !mob.gone) ?? [];
  zone.spawns.set(reset, alive);
  for (let missing = shortfall(room, reset, alive); missing > 0; missing--) {
    if (room.gone || zone.population(prototype).size >= (reset.limit ?? Infinity)) return;
    if (happens(world, reset))
      alive.push(spawnMob(world, prototype, room, 'reset', (mob) => outfit(mob, reset)));
  }
}

/** Deals out the room's first `count` directions afresh, which makes a maze. */
export function shuffleExits(world: World, room: Room, count: number): void {
  const directions = DIRECTIONS.slice(0, count);
  for (const exit of room.exits.filter(({ direction }) => directions.includes(direction))) {
    const [direction = exit.direction] = directions.splice(world.dice.between(0, directions.length - 1), 1);
    exit.direction = direction;
  }
  room.exits.sort((a, b) => DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction));
}

export function applyReset(world: World, zone: Zone, reset: ResetData, counted = new Set<Item>()): void {
  const room = world.findRoom(reset.room, zone);
  // An area may furnish the rooms of others, but its copies would only double that.
  if (!room || (zone instanceof Instance && room.zone !== zone)) return;
  if ('mob' in reset) respawn(world, zone, room, reset);
  else if ('object' in reset) restock(world, room, reset, counted);
  else if (!happens(world, reset)) return;
  else if ('shuffle' in reset) shuffleExits(world, room, reset.shuffle);
  else {
    const exit = room.exit(reset.door);
    if (exit) exit.state = reset.state;
  }
}

function applyResets(world: World, zone: Zone, resets: readonly ResetData[]): void {
  const counted = new Set<Item>();
  for (const reset of resets) applyReset(world, zone, reset, counted);
}

/** Returns how they were, if anyone is there to notice. */
function resetDoors(world: World, zone: Zone): Map<Exit, Door> {
  const before = new Map<Exit, Door>();
  for (const vnum in zone.area.data.rooms) {
    for (const exit of world.findRoom(Number(vnum), zone)?.exits ?? []) {
      const { door, flags } = exit.data;
      const hidden = flags.includes('hidden');
      if ((door || hidden) && zone.players.size > 0) before.set(exit, { ...exit });
      exit.state = door ?? 'open';
      exit.hidden = hidden;
    }
  }
  return before;
}

/** Brings the mobs and objects that the area lacks. Its doors and mazes stay as they are, and so do its instances. */
export function repopulate(world: World, area: Area): void {
  if (!world.events.allows('resetting', { area })) return;
  const loads = area.data.resets.filter((reset) => 'mob' in reset || 'object' in reset);
  applyResets(world, area.shared, loads);
}

export function resetZone(world: World, zone: Zone, resets = zone.area.data.resets): void {
  const { area } = zone;
  if (zone === area.shared && !world.events.allows('resetting', { area })) return;
  zone.hasBeenReset = true;
  const doors = resetDoors(world, zone);
  applyResets(world, zone, resets);
  tellOfDoors(zone, doors);
  const message = area.data.reset_message;
  if (message) for (const player of zone.players) if (player.awake) player.send(`${message.trimEnd()}&D`);
  world.events.emit('area_reset', { zone });
}

/** Gives up at the pulse `until`, when the next reset is due. */
function repopulateOnceEmpty(world: World, area: Area, until: number): void {
  world.clock.after(PULSES.tick, () => {
    if (world.areas.get(area.file) !== area || world.clock.pulse >= until) return;
    if (area.shared.players.size > 0) repopulateOnceEmpty(world, area, until);
    else repopulate(world, area);
  });
}

/** Resets the area now and from then on. Each wait varies a little, so that areas drift apart. */
export function keepResetting(world: World, area: Area): void {
  if (world.areas.get(area.file) !== area) return;
  const { data, shared } = area;
  const pulses = data.reset_minutes * PULSES.tick;
  const wait = world.dice.between(pulses * 0.85, pulses);
  world.clock.after(wait, () => keepResetting(world, area));
  const holdsBack = MEANINGS[data.family].stocksUnwatched && shared.hasBeenReset && shared.players.size > 0;
  resetZone(world, shared, holdsBack ? data.resets.filter((reset) => !('object' in reset)) : data.resets);
  if (holdsBack) repopulateOnceEmpty(world, area, world.clock.pulse + wait);
}

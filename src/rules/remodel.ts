/** Brings the running world into line with an area's new data. Nobody, and nothing that they own, is lost. */
import { isDeepStrictEqual } from 'node:util';
import type { AreaData, MobData, RoomData } from '../content/areas/schema.ts';
import { DIRECTIONS } from '../content/vocabulary.ts';
import type { Area, MobPrototype } from '../world/area.ts';
import { instanceOf } from '../world/instance.ts';
import { Mob } from '../world/mob.ts';
import { isImmortal, Player } from '../world/player.ts';
import { type Exit, Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';
import { isPet } from './groups/pets.ts';
import { clearFloors } from './instances/lifecycle.ts';
import { evacuateFloor } from './items/floors.ts';
import { changeGold } from './items/lifecycle.ts';
import { removeCharacter, stampMob } from './mobs.ts';
import { relocate } from './movement/relocate.ts';

/** The records that differ, with nothing for one that is gone. */
function changedRecords<Data>(
  before: Record<string, Data>,
  after: Record<string, Data>,
): [number, Data | undefined][] {
  if (before === after) return [];
  const vnums = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...vnums].filter((vnum) => before[vnum] !== after[vnum]).map((vnum) => [Number(vnum), after[vnum]]);
}

/** An exit that the change leaves alone stays as play has left it: open, found or shuffled. So does a script's passage. */
function redescribe(room: Room, data: RoomData): void {
  const { exits: oldExits, data: before } = room;
  const isSameLayout = isDeepStrictEqual(Object.keys(before.exits).sort(), Object.keys(data.exits).sort());
  room.takeRecord(data);
  room.rebuildExits();
  for (const exit of room.exits) {
    const was = before.exits[exit.direction];
    const old = was && oldExits.find((other) => other.data === was);
    if (!old) continue;
    if (isSameLayout) exit.direction = old.direction;
    if (was.door === exit.data.door) exit.state = old.state;
    if (was.flags.includes('hidden') === exit.data.flags.includes('hidden')) exit.hidden = old.hidden;
  }
  const own = Object.values(before.exits);
  const passages = oldExits.filter((exit) => !own.includes(exit.data) && !room.exit(exit.direction));
  const order = ({ direction }: Exit) => DIRECTIONS.indexOf(direction);
  room.exits = [...room.exits, ...passages].sort((a, b) => order(a) - order(b));
}

function evacuate(world: World, room: Room): void {
  const instance = instanceOf(room);
  if (instance) clearFloors(world, instance, [room]);
  else evacuateFloor(world, room);
  for (const character of [...room.characters]) {
    if (character instanceof Mob && !character.master) removeCharacter(character, 'purged');
    else relocate(character, world.startRoom, { told: 'The world shifts, and you are somewhere else.' });
  }
}

/** Those that are alive change too, unless a player is fighting or leading them. */
function redefine(world: World, prototype: MobPrototype, data: MobData): void {
  const before = prototype.data;
  prototype.data = data;
  if (isDeepStrictEqual(before, data)) return;
  for (const mob of world.allMobsOf(prototype)) {
    if (mob.opponent || mob.master) continue;
    stampMob(mob);
    if (data.gold !== before.gold) changeGold(mob, data.gold - mob.gold, 'reset');
  }
}

/** A pet outlives its prototype, as a carried item does. */
function retire(world: World, prototype: MobPrototype): void {
  for (const mob of world.allMobsOf(prototype)) if (!mob.master) removeCharacter(mob, 'purged');
}

/** A new or altered reset line takes over the mobs that are already there, and so makes no doubles. */
function reassignSpawns(world: World, zone: Zone, before: AreaData): void {
  const { area } = zone;
  const kept = new Set(area.data.resets);
  const taken = new Set(area.data.resets.flatMap((reset) => zone.spawns.get(reset) ?? []));
  const orphans = new Map<number, Mob[]>();
  for (const reset of before.resets) {
    if (kept.has(reset)) continue;
    orphans.set(reset.room, [...(orphans.get(reset.room) ?? []), ...(zone.spawns.get(reset) ?? [])]);
    zone.spawns.delete(reset);
  }
  for (const reset of area.data.resets) {
    if (!('mob' in reset) || zone.spawns.has(reset)) continue;
    const candidates = new Set([
      ...(orphans.get(reset.room) ?? []),
      ...(world.findRoom(reset.room, zone)?.characters ?? []),
    ]);
    const mobs = [...candidates]
      .filter((mob) => mob instanceof Mob)
      .filter((mob) => mob.vnum === reset.mob && !mob.gone && !taken.has(mob));
    zone.spawns.set(reset, mobs.slice(0, reset.count));
    for (const mob of mobs.slice(0, reset.count)) taken.add(mob);
  }
}

function remodelPrototypes(world: World, area: Area, before: AreaData): MobPrototype[] {
  const retired: MobPrototype[] = [];
  for (const [vnum, data] of changedRecords(before.objects, area.data.objects)) {
    const prototype = world.objectPrototypes.get(vnum);
    if (!data) world.objectPrototypes.delete(vnum);
    else if (prototype) prototype.data = data;
    else world.objectPrototypes.set(vnum, { vnum, area, data, count: 0 });
  }
  for (const [vnum, data] of changedRecords(before.mobs, area.data.mobs)) {
    const prototype = world.mobPrototypes.get(vnum);
    if (data && prototype) redefine(world, prototype, data);
    else if (data) world.mobPrototypes.set(vnum, { vnum, area, data, alive: new Set(), killed: 0 });
    else if (prototype && world.mobPrototypes.delete(vnum)) retired.push(prototype);
  }
  if (before.objects !== area.data.objects || before.mobs !== area.data.mobs) {
    for (const character of [...world.players.values(), ...world.allMobs()]) character.recalculate();
  }
  return retired;
}

/** Gives the rooms that are demolished. */
function remodelRooms(rooms: Map<number, Room>, zone: Zone, before: AreaData): Room[] {
  const demolished: Room[] = [];
  for (const [vnum, data] of changedRecords(before.rooms, zone.area.data.rooms)) {
    const room = rooms.get(vnum);
    if (data && room) redescribe(room, data);
    else if (data) rooms.set(vnum, new Room(vnum, zone, data));
    else if (room && rooms.delete(vnum)) demolished.push(room);
  }
  for (const room of demolished) room.gone = true;
  return demolished;
}

/** The new data must keep the start room. Open instances change too. */
export function remodelArea(world: World, area: Area, data: AreaData): void {
  const before = area.data;
  area.data = data;
  const demolished = [
    ...remodelRooms(world.rooms, area.shared, before),
    ...[...area.instances].flatMap((instance) => remodelRooms(instance.rooms, instance, before)),
  ];
  const retired = remodelPrototypes(world, area, before);
  if (before.resets !== data.resets) for (const zone of area.zones) reassignSpawns(world, zone, before);

  for (const prototype of retired) retire(world, prototype);
  for (const room of demolished) evacuate(world, room);
  if (data.closed) area.zones.flatMap(({ players }) => [...players]).forEach(turnAwayIfClosed);
  world.events.emit('area_changed', { area, before });
}

function turnAwayIfClosed(player: Player): void {
  const { room, world } = player;
  if (!room.area.data.closed || isImmortal(player) || room.area === world.startRoom.area) return;
  relocate(player, world.startRoom, { told: 'That place is closed for building work.' });
}

/** Walking in is barred by `barrier`. This covers logging in, spells and scripts, and keeps its mobs in. */
export function guardClosedAreas(world: World): void {
  world.events.on('entered_room', ({ character, from }) => {
    if (character instanceof Player && !character.gone) turnAwayIfClosed(character);
    const hasLeft = from.area.data.closed && character.room.area !== from.area && !from.gone;
    if (character instanceof Mob && !character.gone && hasLeft && !isPet(character))
      relocate(character, from, { look: false });
  });
}

/** Opening and closing private copies of areas. */
import { madeBy } from '../../content/areas/schema.ts';
import type { Area } from '../../world/area.ts';
import { PULSES } from '../../world/clock.ts';
import { Instance, type InstanceTerms } from '../../world/instance.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { leaveOnFloor } from '../items/floors.ts';
import { destroyItem, moveItem } from '../items/lifecycle.ts';
import { removeCharacter } from '../mobs.ts';
import { relocate } from '../movement/relocate.ts';
import { refuse } from '../refusal.ts';
import { resetZone } from '../resets.ts';
import { wayOut } from './crossing.ts';
import { belongingsAmong, salvageRoom } from './salvage.ts';

/** `ofOneArea` keeps the script of one area from using up the rest. `things` are rooms, mobs and objects. */
export const INSTANCE_LIMITS = { open: 2000, ofOneArea: 500, things: 500_000 };

/** How many things a copy has when it is fully furnished. */
export function sizeOf({ data }: Area): number {
  return data.resets.reduce((total, reset) => total + madeBy(reset), Object.keys(data.rooms).length);
}

function requireSpace(world: World, area: Area): void {
  const { open, ofOneArea, things } = INSTANCE_LIMITS;
  if (Object.keys(area.data.rooms).length === 0) refuse(`${area.file} has no rooms to copy`);
  if (area.instances.size >= ofOneArea)
    refuse(`${ofOneArea} instances of ${area.file} are open, which is the limit for one area`);
  if (world.instances.size >= open) refuse(`${open} instances are open, which is the limit`);
  let total = sizeOf(area);
  for (const each of world.areas.values())
    if (each.instances.size > 0) total += each.instances.size * sizeOf(each);
  if (total > things)
    refuse(`open instances may have ${things} rooms, mobs and objects in all, and this would make ${total}`);
}

export function resetInstance(world: World, instance: Instance): void {
  instance.lastReset = world.clock.pulse;
  resetZone(world, instance);
}

/** Scripts run as it is furnished, so it may have closed again. */
export function openInstance(world: World, area: Area, terms: InstanceTerms): Instance {
  requireSpace(world, area);
  const instance = new Instance(world, area, terms);
  world.instances.set(instance.id, instance);
  area.instances.add(instance);
  resetInstance(world, instance);
  return instance;
}

/** Whoever leads a mob that was made inside keeps it. */
function dissolveMobs({ natives, mobs, area }: Instance): void {
  for (const mob of [...natives.values()].flatMap((roll) => [...roll])) {
    if (!(mob.master instanceof Player)) removeCharacter(mob, 'purged');
    if (mob.gone) continue;
    mob.origin = area.shared;
    area.shared.population(mob.prototype).add(mob);
  }
  natives.clear();
  for (const mob of [...mobs]) {
    const refuge = mob.master instanceof Player ? mob.master.room : mob.home;
    if (refuge.gone || refuge === mob.world.nowhere) removeCharacter(mob, 'purged');
    else relocate(mob, refuge, { arrival: '$n arrives from somewhere.', cause: 'forced' });
  }
}

/** Of rooms that are `gone`. */
export function clearFloors(world: World, instance: Instance, rooms: Room[]): void {
  const tell = (name: string, what: string, { data }: Room) =>
    world.players
      .get(name)
      ?.send(`&Y${what} in ${instance.area.data.name}&Y now lies at "${data.name}&Y".&D`);
  let heap: Room | undefined;
  for (const { items } of rooms) {
    for (const item of belongingsAmong(items, instance)) {
      const room = salvageRoom(world, instance, item);
      const { owner } = item.state;
      if (owner === undefined) leaveOnFloor(world, item, (heap = room));
      else {
        moveItem(item, room);
        tell(owner, 'What you lost', room);
      }
    }
    for (const item of items.toReversed()) destroyItem(world, item, 'purged');
  }
  if (heap) for (const name of instance.visitors) tell(name, 'What was dropped', heap);
}

/** Its rooms are `gone` from the first, so that scripts which run meanwhile can put nothing more in them. */
export function closeInstance(world: World, instance: Instance): void {
  if (!instance.isOpen) return;
  const rooms = [...instance.rooms.values()];
  world.instances.delete(instance.id);
  instance.area.instances.delete(instance);
  instance.rooms.clear();
  for (const room of rooms) room.gone = true;
  for (const room of instance.doorways) room.exits = room.exits.filter(({ zone }) => zone !== instance);
  instance.doorways.clear();

  for (const player of instance.players)
    relocate(player, wayOut(player), {
      told: 'The place fades away around you.',
      arrival: '$n arrives from somewhere.',
    });
  dissolveMobs(instance);
  clearFloors(world, instance, rooms);
}

export function tendInstances(world: World): void {
  const { clock } = world;
  clock.every(PULSES.second, () =>
    clock.spread(world.instances.values(), PULSES.second, (instance) => {
      if (!instance.isOpen) return;
      const { players, terms, area } = instance;
      if (players.size > 0) instance.emptySince = clock.pulse;
      if (clock.pulse - instance.emptySince > terms.emptyPulses) closeInstance(world, instance);
      else if (terms.resets && clock.pulse - instance.lastReset >= area.data.reset_minutes * PULSES.tick)
        resetInstance(world, instance);
    }),
  );
}

/** Making resets from what stands in the rooms. */
import type { ObjectLoad } from '../../content/areas/schema.ts';
import type { Workshop } from '../../building/workshop.ts';
import type { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { Command } from '../command.ts';
import { builderCommand } from './declare.ts';
import type { ResetLists } from './resets.ts';

function loadOf(item: Item): ObjectLoad {
  return { object: item.vnum, count: 1, contains: loadsOf(item.items) };
}

/** Corpses and coins have no vnum, and are left out. */
function loadsOf(items: readonly Item[]): ObjectLoad[] {
  const byVnum = new Map<number, ObjectLoad>();
  for (const item of items.filter(({ vnum }) => vnum > 0)) {
    byVnum.set(item.vnum, { ...loadOf(item), count: (byVnum.get(item.vnum)?.count ?? 0) + 1 });
  }
  return [...byVnum.values()];
}

function mobReset(mob: Mob) {
  const wears = Object.fromEntries(
    mob.equipment.filter(({ vnum }) => vnum > 0).map((item) => [item.slot, loadOf(item)]),
  );
  return { mob: mob.vnum, room: mob.room.vnum, wears, carries: loadsOf(mob.inventory) };
}

function resetsFor({ vnum, characters, items }: Room) {
  const mobs = characters.filter((character) => character instanceof Mob).filter((mob) => !mob.master);
  return [...mobs.map(mobReset), ...loadsOf(items).map((load) => ({ ...load, room: vnum }))];
}

export function installCommands(workshop: Workshop, lists: ResetLists): Command[] {
  function install(builder: Player, label: string, rooms: Room[]): void {
    const { area } = builder.room;
    const vnums = new Set(rooms.map(({ vnum }) => vnum));
    const others = area.data.resets.filter(
      (reset) => !vnums.has(reset.room) || !('mob' in reset || 'object' in reset),
    );
    workshop.change(builder, label, [
      { area, path: ['resets'], value: [...others, ...rooms.flatMap(resetsFor)] },
    ]);
    lists.show(builder, rooms.length > 1);
  }

  const instaroom = builderCommand({
    name: 'instaroom',
    help: "Replace this room's mob and object resets with whatever stands in it now, as it is dressed and stocked.",
    run: ({ actor }) => install(actor, `instaroom ${actor.room.vnum}`, [actor.room]),
  });

  const instazone = builderCommand({
    name: 'instazone',
    help: 'Do "instaroom" in every room of this area.',
    inFull: true,
    run({ actor }) {
      const vnums = Object.keys(actor.room.area.data.rooms);
      install(
        actor,
        'instazone',
        vnums.flatMap((vnum) => actor.world.findRoom(Number(vnum), actor.room.zone) ?? []),
      );
    },
  });

  return [instaroom, instazone];
}

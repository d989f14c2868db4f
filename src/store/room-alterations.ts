/** Keeps the names, descriptions and tags that scripts have given to rooms. The areas' own data never has them. */
import * as z from 'zod';
import type { Room } from '../world/room.ts';
import { tagSchema } from '../world/tags.ts';
import type { World } from '../world/world.ts';
import type { Table } from './tables.ts';

export const ROOM_RECORDS = 'room_alterations';

export const alterationsSchema = z.object({
  name: z.string().optional(),
  description: z.string().optional(),
  tags: z.array(tagSchema).readonly().optional(),
});

/** Those of a room whose area has not loaded wait for it. A room that is deleted leaves none to the next of its vnum. */
export function keepAlterations(world: World, table: Table<z.output<typeof alterationsSchema>>): void {
  function restore(room: Room | undefined): void {
    const saved = room && table.get(String(room.vnum));
    if (saved && !room.alterations) room.alter(saved);
  }
  for (const vnum of table.all.keys()) restore(world.rooms.get(Number(vnum)));
  world.events.on('room_altered', ({ room }) => {
    if (world.rooms.get(room.vnum) === room) table.set(String(room.vnum), room.alterations);
  });
  world.events.on('area_changed', ({ area, before }) => {
    if (area.data.rooms === before.rooms) return;
    for (const vnum of [...table.all.keys()]) {
      if (area.data.rooms[vnum]) restore(world.rooms.get(Number(vnum)));
      else if (before.rooms[vnum]) table.set(vnum, undefined);
    }
  });
}

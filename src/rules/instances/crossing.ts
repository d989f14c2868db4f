/** Going into an instance, and the way back out of it. */
import type { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';

/**
 * Where someone who is bound for a room arrives. At the edge of an area, scripts may choose a copy of it for a player,
 * or refuse. A mob goes to the copy that its master is in.
 */
export function roomFor(character: Character, to: Room): Room | undefined {
  const { world, room: from, master } = character;
  if (to.area === from.area || instanceOf(to)) return to;
  if (!(character instanceof Player)) return master ? master.room.zone.counterpart(to) : to;
  const request = { player: character, to };
  return world.events.allows('entering_area', request) && character.room === from ? request.to : undefined;
}

/** Where a player goes whose instance is no more. */
export function wayOut({ world, profile }: Player): Room {
  const room = world.sharedRoom(profile.wayOut);
  return room && !room.is('death') ? room : world.startRoom;
}

export function rememberWaysOut(world: World): void {
  world.events.on('entered_room', ({ character: player, from }) => {
    if (!(player instanceof Player) || player.gone) return;
    const instance = instanceOf(player.room);
    if (!instance) player.update({ wayOut: undefined });
    if (!instance || from.zone === instance) return;
    if (!instanceOf(from))
      player.update({ wayOut: from.vnum || (player.profile.wayOut ?? world.startRoom.vnum) });
    instance.entrance ??= wayOut(player);
    instance.visitors.add(player.name);
    instance.emptySince = world.clock.pulse;
  });
}

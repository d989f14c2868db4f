/** Rooms as the browser's map takes them. */
import { isObvious, hasSight } from '../../rules/sight.ts';
import { stripMarkup } from '../../text/markup.ts';
import type { ChartedExit, ChartedRoom, PageNotices } from '../../web/page-packages.ts';
import type { Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';

function chartExit({ visited }: Player, { direction, state, data: { to = 0, door } }: Exit): ChartedExit {
  return {
    direction,
    to,
    door: door && (state === 'open' ? 'open' : 'shut'),
    visited: visited.has(to) || undefined,
  };
}

export function chartRoom(player: Player, { vnum, data, area, exits }: Room): ChartedRoom {
  return {
    vnum,
    name: stripMarkup(data.name),
    area: stripMarkup(area.data.name),
    sector: data.sector,
    exits: exits.filter(isObvious).map((exit) => chartExit(player, exit)),
  };
}

export function whereabouts(player: Player): PageNotices['Page.Here'] {
  const { room, world, cameFrom } = player;
  if (player.awake && hasSight(player)) {
    // A lamp that is lit shows the room on the map, with no look.
    player.visited.add(room.vnum);
    return { room: chartRoom(player, room) };
  }
  const back = cameFrom && room.exits.find((exit) => isObvious(exit) && world.destination(exit) === cameFrom);
  return { back: back?.direction };
}

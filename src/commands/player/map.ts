import { clamp } from '../../base/clamp.ts';
import type { MapRoom } from '../../map/rooms.ts';
import { drawText } from '../../map/text.ts';
import { chartAround } from '../../rules/chart.ts';
import { rememberedRoute } from '../../rules/movement/routes.ts';
import { speedwalk } from '../../rules/movement/speedwalks.ts';
import { refuse } from '../../rules/refusal.ts';
import { hasSight, isObvious } from '../../rules/sight.ts';
import type { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { forPlayers } from '../command.ts';

const MOST_ROOMS = 100;
const MOST_NAMED = 10;
const REACH = { x: 8, y: 4 };
const LEGEND = '&z@ you  + door  ? unexplored  { } stairs&D';

function toMapRoom({ vnum, data, exits }: Room): MapRoom {
  const ways = exits
    .filter(isObvious)
    .map(({ direction, data: { to = 0, door } }) => [direction, { to, door }] as const);
  return { vnum, name: data.name, exits: new Map(ways) };
}

function withWay(player: Player, { vnum, name }: MapRoom): string {
  const route = rememberedRoute(player, (room) => room.vnum === vnum);
  return `${name}&D${route ? `: ${speedwalk(route.map(({ exit }) => exit.direction))}` : ''}`;
}

function picture(player: Player, rooms: MapRoom[]): string[] {
  // Each room to a side takes four columns on either hand.
  const x = clamp(Math.floor(((player.link?.client.width ?? 80) - 5) / 8), 1, REACH.x);
  const { lines, key } = drawText(
    new Map(rooms.map((room) => [room.vnum, room])),
    { ...REACH, x },
    MOST_NAMED,
  );
  return [...lines, LEGEND, ...key.map(([label, room]) => `&W${label}&D ${withWay(player, room)}`)];
}

function inWords(player: Player, [, ...others]: MapRoom[]): string[] {
  const lines = others.slice(0, MOST_NAMED).map((room) => withWay(player, room));
  return lines.length > 0 ? lines : ['You have seen nothing else near here.'];
}

export const map = forPlayers({
  name: 'map',
  category: 'movement',
  help: 'See the rooms around you that you have visited, and the way to the nearest. "run" and the name of one takes you there.',
  run({ actor }) {
    if (!hasSight(actor)) refuse('You cannot see well enough to get your bearings.');
    const rooms = chartAround(actor, MOST_ROOMS).map(toMapRoom);
    const isSpoken = actor.profile.screenReader || actor.link?.client.screenReader;
    const lines = (isSpoken ? inWords : picture)(actor, rooms);
    actor.send([`Around ${actor.room.data.name}&D:`, ...lines].join('\n'));
  },
});

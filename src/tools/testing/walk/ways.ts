/** Planning how to get somewhere. */
import { barrier } from '../../../rules/movement/walking.ts';
import type { Item } from '../../../world/item.ts';
import type { Exit, Room } from '../../../world/room.ts';
import type { Bot } from './bot.ts';
import { describeRoom } from './naming.ts';

/** One move. `via` is what it is remembered by, should it fail. */
export type Way = { from: Room; to: Room } & (
  { kind: 'exit'; via: Exit } | { kind: 'portal'; via: Item } | { kind: 'recall' | 'teleport'; via: object }
);

/** From the easiest to the hardest. A plan uses the easiest means that will do. */
const EFFORT = { walking: 0, recalling: 1, fetching: 2, deserting: 3, impossible: 4 };

/** While the bot is in an instance, it counts on coming back to the same one. */
export function roomInReach({ world, player }: Bot, vnum: number | undefined): Room | undefined {
  return world.findRoom(vnum, player.room.zone);
}

export const roomsInReach = (bot: Bot) =>
  [...bot.world.rooms.keys()].flatMap((vnum) => roomInReach(bot, vnum) ?? []);

function* waysFrom(bot: Bot, from: Room): Generator<Way> {
  const { world } = bot;
  for (const exit of from.exits) {
    const to = roomInReach(bot, exit.data.to);
    if (to && !exit.data.flags.includes('window')) yield { kind: 'exit', from, to, via: exit };
  }
  for (const item of from.items) {
    const to = item.data.type === 'portal' && roomInReach(bot, item.data.to);
    if (to) yield { kind: 'portal', from, to, via: item };
  }
  const { teleport } = from.data;
  const to = teleport && roomInReach(bot, teleport.to);
  if (to) yield { kind: 'teleport', from, to, via: teleport };
  if (!from.is('norecall')) yield { kind: 'recall', from, to: world.startRoom, via: from };
}

function needsKey(bot: Bot, way: Way): boolean {
  return (
    way.kind === 'exit' &&
    way.via.state === 'locked' &&
    !passesThrough(bot, way.via) &&
    bot.held([way.via.data.key ?? -1]).length === 0
  );
}

export const passesThrough = ({ player }: Bot, exit: Exit) =>
  player.affectedBy('pass_door') && !exit.data.flags.includes('nopassdoor');

/** What the bot must come by before it can go that way. */
export function needOf(bot: Bot, way: Way): 'key' | 'flight' | 'boat' | 'air' | undefined {
  const { player } = bot;
  const { sector } = way.to.data;
  if (needsKey(bot, way)) return 'key';
  if (way.kind === 'teleport' || way.kind === 'recall') return undefined;
  const isAloft = sector === 'air' || (way.kind === 'exit' && way.via.data.flags.includes('fly'));
  if (isAloft && !player.affectedBy('flying')) return 'flight';
  if (sector === 'water_noswim' && barrier(player, way.to) !== undefined) return 'boat';
  return sector === 'underwater' && !player.affectedBy('aqua_breath') && !bot.holdsBreath ? 'air' : undefined;
}

export function describeWay(way: Way): string {
  const name = way.kind === 'exit' ? `way ${way.via.direction}` : way.kind;
  return `The ${name} from ${describeRoom(way.from)}`;
}

/** Why there is no use in trying it, if there is a reason. */
export function impassable(bot: Bot, way: Way): string | undefined {
  const { player } = bot;
  const barred = bot.barred.get(way.via);
  if (barred !== undefined || way.kind === 'recall' || way.kind === 'teleport') return barred;
  if (way.to.is('death')) return 'leads into a death trap.';
  const need = needOf(bot, way);
  const reason =
    need && !way.to.area.data.closed && !way.to.is('immortal') ? undefined : barrier(player, way.to);
  return reason && `is barred: "${reason}"`;
}

function effortOf(bot: Bot, way: Way): number {
  if (impassable(bot, way)) return EFFORT.impossible;
  if (needOf(bot, way)) return EFFORT.fetching;
  // Holding one's breath is no better than fetching something.
  if (way.to.data.sector === 'underwater' && !bot.player.affectedBy('aqua_breath')) return EFFORT.fetching;
  if (way.kind !== 'recall') return EFFORT.walking;
  // Recalling leaves behind whoever is being escorted, so even a locked door is better.
  const leads = bot.player.followers.some(
    (follower) => !follower.affectedBy('charm') && !bot.party.has(follower),
  );
  return leads ? EFFORT.deserting : EFFORT.recalling;
}

function search(bot: Bot, goals: ReadonlySet<Room>, mostEffort: number): Way[] | undefined {
  // A map is iterated in the order of insertion, so this is the queue too.
  const reachedBy = new Map<Room, Way | undefined>([[bot.player.room, undefined]]);
  for (const [room, last] of reachedBy) {
    if (goals.has(room)) {
      const ways: Way[] = [];
      for (let way = last; way; way = reachedBy.get(way.from)) ways.push(way);
      return ways.reverse();
    }
    for (const way of waysFrom(bot, room)) {
      if (!reachedBy.has(way.to) && effortOf(bot, way) <= mostEffort) reachedBy.set(way.to, way);
    }
  }
  return undefined;
}

/** The moves to the nearest of the goals. Failing all else, they include one that is `impassable`, to show why. */
export function planWay(bot: Bot, goals: ReadonlySet<Room>): Way[] | undefined {
  for (const effort of Object.values(EFFORT)) {
    const ways = search(bot, goals, effort);
    if (ways) return ways;
  }
  return undefined;
}

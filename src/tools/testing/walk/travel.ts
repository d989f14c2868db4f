/** Getting somewhere, with the commands that a player would type. */
import { hasSight, isBurning, visibleItems } from '../../../rules/sight.ts';
import { PULSES } from '../../../world/clock.ts';
import type { Item } from '../../../world/item.ts';
import type { Exit, Room } from '../../../world/room.ts';
import { type ItemType, OPPOSITE } from '../../../content/vocabulary.ts';
import { type Bot, stuck, whyNot } from './bot.ts';
import { obtain } from './fetching.ts';
import { describeObjects, describeRoom, quoted, wordFor } from './naming.ts';
import type { Party } from './party.ts';
import { force, gain } from './powers.ts';
import { restIfTired } from './resting.ts';
import {
  describeWay,
  impassable,
  needOf,
  passesThrough,
  planWay,
  roomInReach,
  roomsInReach,
  type Way,
} from './ways.ts';

export const GAME_DAY_SECONDS = (24 * PULSES.tick) / PULSES.second;
const SECONDS_PER_MOVE = 1;
const MOST_PLANS = 100;
const MOST_SEARCHES = 50;

function vnumsOfType({ world }: Bot, type: ItemType): number[] {
  return [...world.objectPrototypes.values()]
    .filter(({ data }) => data.type === type)
    .map(({ vnum }) => vnum);
}

/** Walks to the nearest of some rooms, which may change on the way. `what` names them in a report. */
export async function travel(bot: Bot, what: string, goals: () => Iterable<Room>): Promise<void> {
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const rooms = new Set([...goals()].flatMap((room) => roomInReach(bot, room.vnum) ?? []));
    if (rooms.size === 0) stuck(`Cannot reach ${what}: it has gone.`);
    const ways =
      planWay(bot, rooms) ??
      stuck(
        `Cannot reach ${what}: no exit, portal or recall leads to ${describeRoom([...rooms][0] ?? bot.player.room)}.`,
      );
    if (ways.length === 0) return;
    for (const way of ways) {
      const reason = impassable(bot, way);
      if (reason) stuck(`Cannot reach ${what}. ${describeWay(way)} ${reason}`);
    }
    const hindrance = ways.find((way) => needOf(bot, way));
    if (hindrance) await overcome(bot, hindrance);
    else await follow(bot, ways);
  }
  bot.lacks.permission = true;
  stuck(`Cannot reach ${what}: after ${MOST_PLANS} tries, it or the bot is still being moved elsewhere.`);
}

/** Stops at the first surprise. */
async function follow(bot: Bot, ways: Way[]): Promise<void> {
  for (const way of ways) {
    await restIfTired(bot);
    await bot.wait(SECONDS_PER_MOVE);
    if (bot.player.room !== way.from || needOf(bot, way)) return;
    const companions = bot === bot.party.leader && way.kind === 'recall' ? bot.company.slice(1) : [];
    const reply = await take(bot, way);
    for (const companion of companions) await companion.type('recall');
    if (bot.player.room === way.from) {
      bot.lacks.permission = true;
      bot.barred.set(way.via, `did not let the bot through: ${quoted(reply)}`);
    }
    if (bot.player.room !== way.to) return;
  }
}

async function take(bot: Bot, way: Way): Promise<string> {
  switch (way.kind) {
    case 'exit':
      return takeExit(bot, way.via);
    case 'portal':
      await see(bot);
      return bot.type(`enter ${wordFor(way.via, visibleItems(bot.player, way.from.items))}`);
    case 'recall':
      return bot.type('recall');
    case 'teleport':
      await bot.waitUntil(() => bot.player.room !== way.from, (way.from.data.teleport?.seconds ?? 0) + 1);
      return 'Nothing happened.';
  }
}

const wordForExit = ({ direction, data }: Exit) =>
  direction === 'somewhere' ? (data.keywords?.split(' ')[0] ?? '') : direction;

async function takeExit(bot: Bot, exit: Exit): Promise<string> {
  const { flags, keywords = '' } = exit.data;
  const [keyword = ''] = keywords.split(' ');
  const byKeyword = flags.includes('auto') && keyword !== '';
  if (exit.hidden && (!byKeyword || exit.state !== 'open')) await searchUntil(bot, () => !exit.hidden);

  const name = wordForExit(exit);
  if (exit.state === 'locked' && !passesThrough(bot, exit)) await bot.type(`unlock ${name}`);
  if (exit.state === 'closed') await bot.type(`open ${name}`);
  if (byKeyword) return bot.type(keyword);
  if (exit.direction !== 'somewhere') return bot.type(name);
  if (flags.includes('can_leave')) return bot.type('leave');
  return bot.type(flags.includes('can_climb') ? 'climb' : `enter ${name}`);
}

export async function searchUntil(bot: Bot, found: () => boolean, container?: Item): Promise<void> {
  await see(bot);
  for (let tries = 0; tries < MOST_SEARCHES && !found(); tries++) {
    await bot.type(container ? `search ${bot.wordForItem(container)}` : 'search');
  }
}

/** Fetches what a way needs, or else bars it. It is barred meanwhile, so that no key is sought behind its own door. */
async function overcome(bot: Bot, way: Way): Promise<void> {
  const barredBefore = new Map(bot.barred);
  bot.barred.set(way.via, 'is in the way of that too.');
  const cause = await meetNeed(bot, way);
  // Whatever failed for want of this way deserves another try.
  if (!cause) for (const key of bot.barred.keys()) if (!barredBefore.has(key)) bot.barred.delete(key);
  if (cause) bot.barred.set(way.via, cause);
}

async function meetNeed(bot: Bot, way: Way): Promise<string | undefined> {
  const need = needOf(bot, way);
  if (need === 'key' && way.kind === 'exit') return openLock(bot, way.from, way.via);
  if (need === 'boat') return getBoat(bot);
  if (need === 'flight')
    return (await gain(bot, ['flying']))
      ? undefined
      : 'is only for those who fly, and the bot has no spell or object for that.';
  bot.holdsBreath = !(await gain(bot, ['aqua_breath']));
  return undefined;
}

async function getBoat(bot: Bot): Promise<string | undefined> {
  const boats = vnumsOfType(bot, 'boat');
  const cause = boats.length > 0 ? await whyNot(() => obtain(bot, boats)) : 'No area has one.';
  return cause && !(await gain(bot, ['flying', 'floating'])) ? `needs a boat. ${cause}` : undefined;
}

function leverFor(bot: Bot, from: Room, exit: Exit): { lever: Item; room: Room } | undefined {
  for (const room of roomsInReach(bot)) {
    const lever = room.items.find(({ data: { type, to = room.vnum, direction } }) => {
      const thisSide = to === from.vnum && direction === exit.direction;
      return (
        type === 'lever' && (thisSide || (to === exit.data.to && direction === OPPOSITE[exit.direction]))
      );
    });
    if (lever) return { lever, room };
  }
  return undefined;
}

async function pullLever(bot: Bot, exit: Exit, { lever, room }: { lever: Item; room: Room }): Promise<void> {
  await travel(bot, `its lever, ${describeObjects(bot.world, [lever.vnum])}`, () => [room]);
  await searchUntil(bot, () => !lever.is('hidden'));
  const reply = await bot.type(`pull ${bot.wordForItem(lever)}`);
  if (exit.state === 'locked') stuck(`Its lever did not open it: ${quoted(reply)}`);
}

async function openLock(bot: Bot, from: Room, exit: Exit): Promise<string | undefined> {
  const { key, flags } = exit.data;
  const keyTrouble = key === undefined ? 'It has no key.' : await whyNot(() => obtain(bot, [key]));
  if (!keyTrouble) return undefined;
  const found = leverFor(bot, from, exit);
  const leverTrouble = found && (await whyNot(() => pullLever(bot, exit, found)));
  if (found && !leverTrouble) return undefined;

  const reach = async () => {
    await travel(bot, describeRoom(from), () => [from]);
    if (exit.hidden) await searchUntil(bot, () => !exit.hidden);
    return wordForExit(exit);
  };
  await whyNot(() => force(bot, exit, reach));
  if (exit.state !== 'locked' || (!flags.includes('nopassdoor') && (await gain(bot, ['pass_door']))))
    return undefined;
  const pickTrouble = flags.includes('pickproof') ? 'It is pickproof.' : 'The bot cannot pick it.';
  return ['is locked.', keyTrouble, leverTrouble, pickTrouble].filter(Boolean).join(' ');
}

/** Makes sure that the bot can see where it is: by a light that it has or fetches, or else by waiting for day. */
export async function see(bot: Bot): Promise<void> {
  const { room } = bot.player;
  const canSee = () => hasSight(bot.player);
  if (canSee()) return;
  if (!bot.player.affectedBy('blind') && !bot.barred.has(room.data)) {
    // A light that lies in the dark must not send it off for another.
    bot.barred.set(room.data, 'is dark.');
    await whyNot(() => kindleLight(bot));
    if (!isBurning(bot.player.worn('light'))) await gain(bot, ['infrared']);
    bot.barred.delete(room.data);
    await travel(bot, describeRoom(room), () => [room]);
  }
  if (canSee()) return;
  const mayClear = bot.player.affectedBy('blind') || !room.is('dark');
  if (!mayClear || !(await bot.waitFor('light to see by', canSee, GAME_DAY_SECONDS)))
    stuck(`It is too dark to see in ${describeRoom(room)}, and the bot could get no light.`);
}

async function kindleLight(bot: Bot): Promise<void> {
  if (!bot.player.inventory.some(isBurning)) {
    const lights = vnumsOfType(bot, 'light');
    await obtain(bot, lights, bot.held(lights).length + 1);
  }
  const light = bot.player.inventory.find(isBurning);
  if (light) await bot.type(`hold ${bot.wordForItem(light)}`);
}

/** Companions who have fallen behind catch up if they can, and join the group again, as they must after a relog. */
export async function regroup({ leader, members }: Party): Promise<void> {
  for (const companion of members.filter((member) => member !== leader)) {
    companion.barred.clear();
    const { room } = leader.player;
    // One who is in the group is let into the same copy of a dungeon.
    if (await whyNot(() => travel(companion, 'its leader', () => [room]))) continue;
    if (companion.player.master !== leader.player) await companion.type(`follow ${leader.actor.name}`);
    if (companion.player.leader !== leader.player) await leader.type(`group ${companion.actor.name}`);
  }
}

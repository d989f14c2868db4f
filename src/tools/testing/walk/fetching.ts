/** Coming by objects: from floors, containers, shops and the dead. */
import { burden } from '../../../rules/items/carrying.ts';
import { askingPrice, requireShop, wares } from '../../../rules/items/shops.ts';
import { canDetectItem, visibleItems } from '../../../rules/sight.ts';
import { Item, outermostHolder, withContents } from '../../../world/item.ts';
import { Mob } from '../../../world/mob.ts';
import { Room } from '../../../world/room.ts';
import { type Bot, stuck, whyNot } from './bot.ts';
import { approach, attack } from './hunting.ts';
import { describeMobs, describeObjects, quoted, wordFor } from './naming.ts';
import { force, gain } from './powers.ts';
import { awaitReset, loads } from './resets.ts';
import { refusalOf } from './tactics.ts';
import { GAME_DAY_SECONDS, searchUntil, see, travel } from './travel.ts';
import { planWay, roomsInReach } from './ways.ts';

const MOST_FAILURES = 10;

function isOnSale({ holder, slot, data }: Item): boolean {
  return holder instanceof Mob && holder.data.shop !== undefined && !slot && data.cost > 0;
}

/** Where they are, whether on the floor, in a container or with a mob. */
export function roomsOf(items: readonly Item[]): Room[] {
  return items
    .map(outermostHolder)
    .flatMap((holder) => (holder instanceof Room ? holder : (holder?.room ?? [])));
}

/** Those that are not the bot's, and that it has not given up on: of these vnums, or of any. */
export function itemsInWorld(bot: Bot, vnums?: readonly number[]): Item[] {
  const found: Item[] = [];
  const collect = (items: readonly Item[]) => {
    for (const item of items) {
      if ((vnums?.includes(item.vnum) ?? true) && !bot.barred.has(item)) found.push(item);
      collect(item.items);
    }
  };
  for (const room of roomsInReach(bot)) {
    collect(room.items);
    for (const character of room.characters) if (character instanceof Mob) collect(character.items);
  }
  return found;
}

/** The easiest to reach, preferring those that need nobody killed. */
function choose(bot: Bot, items: Item[]): Item | undefined {
  const peaceful = items.filter((item) => isOnSale(item) || outermostHolder(item) instanceof Room);
  const candidates = peaceful.length > 0 ? peaceful : items;
  const ways = planWay(bot, new Set(roomsOf(candidates)));
  const nearest = ways?.at(-1)?.to ?? bot.player.room;
  return candidates.find((item) => roomsOf([item]).includes(nearest)) ?? candidates[0];
}

/** Tries one after another until it has come by one more. Returns why it could not, if there was any to try. */
async function fetchAnyOf(bot: Bot, items: () => Item[]): Promise<{ got: boolean; cause?: string }> {
  let firstCause: string | undefined;
  for (let failures = 0; failures < MOST_FAILURES; failures++) {
    const item = choose(bot, items());
    if (!item) break;
    // Barred meanwhile too, so that a key is not sought inside its own chest.
    bot.barred.set(item, 'is being fetched.');
    const cause = await whyNot(() => fetch(bot, item));
    if (!cause) {
      bot.barred.delete(item);
      bot.fetched.add(item.vnum);
      return { got: true };
    }
    firstCause ??= cause;
  }
  return { got: false, cause: firstCause };
}

async function fetchOne(bot: Bot, vnums: readonly number[]): Promise<void> {
  const bagged = withContents(bot.player.items).find(
    (item) => vnums.includes(item.vnum) && item.holder instanceof Item,
  );
  if (bagged) return pickUp(bot, bagged);
  const items = () => itemsInWorld(bot, vnums);
  const first = await fetchAnyOf(bot, items);
  if (first.got) return;
  if (first.cause && !vnums.some((vnum) => bot.fetched.has(vnum))) stuck(first.cause);
  const what = describeObjects(bot.world, vnums);
  if (!(await awaitReset(bot, loads(vnums))))
    stuck(first.cause ?? `Cannot get ${what}: it lies nowhere, no mob has it, and no reset loads it.`);
  const second = await fetchAnyOf(bot, items);
  if (!second.got)
    stuck(
      first.cause ?? second.cause ?? `Cannot get ${what}: there is none within reach, even after a reset.`,
    );
}

export async function obtain(bot: Bot, vnums: readonly number[], count = 1): Promise<void> {
  // Counted beforehand, since a script may take each one away again.
  for (let lacking = count - bot.held(vnums).length; lacking > 0; lacking--) await fetchOne(bot, vnums);
}

export async function buy(bot: Bot, vnums: readonly number[]): Promise<void> {
  const { got, cause } = await fetchAnyOf(bot, () => itemsInWorld(bot, vnums).filter(isOnSale));
  if (!got) stuck(cause ?? `Cannot buy ${describeObjects(bot.world, vnums)}: no shop sells it.`);
}

async function fetch(bot: Bot, item: Item): Promise<void> {
  const what = describeObjects(bot.world, [item.vnum]);
  const bearer = () => [outermostHolder(item)].filter((holder) => holder instanceof Mob);
  if (
    item.is('invisible') &&
    !canDetectItem(bot.player, item) &&
    !(await gain(bot, ['detect_invis', 'truesight']))
  )
    stuck(`Cannot see ${what}: it is invisible, and the bot has no spell or object for that.`);
  for (let fights = 0; bearer().length > 0; fights++) {
    const who = `${describeMobs(
      bot.world,
      bearer().map(({ vnum }) => vnum),
    )}, who has ${what}`;
    if (fights === MOST_FAILURES) stuck(`Cannot kill ${who}.`);
    const mob = await approach(bot, who, bearer);
    if (mob && isOnSale(item)) return purchase(bot, item);
    if (mob) await attack(bot, mob);
  }
  await travel(bot, what, () => roomsOf([item]));
  await pickUp(bot, item);
}

/** Why no shop here will serve the bot just now, if there is a reason. */
const shopRefusal = ({ player }: Bot) => refusalOf(() => requireShop(player));

async function purchase(bot: Bot, item: Item): Promise<void> {
  const cannot = `Cannot buy ${describeObjects(bot.world, [item.vnum])}`;
  if (shopRefusal(bot)) await bot.waitFor('the shop to open', () => !shopRefusal(bot), GAME_DAY_SECONDS);
  await see(bot);
  const refusal = shopRefusal(bot);
  if (refusal) stuck(`${cannot}: ${quoted(refusal)}`);

  const shop = requireShop(bot.player);
  const onSale = wares(bot.player, shop);
  const ware =
    onSale.find(({ vnum }) => vnum === item.vnum) ?? stuck(`${cannot}: the shop does not list it.`);
  const price = askingPrice(bot.player, shop, ware);
  bot.provideGold(price);
  await typeToGet(bot, `buy ${wordFor(ware, onSale)}`, item, cannot);
}

/** Drops what earlier tasks have left it with, the heaviest first, until it could carry the item. */
async function makeRoomFor(bot: Bot, item: Item): Promise<void> {
  const spare = bot.player.inventory
    .filter(({ id, data }) => bot.brought.has(id) && data.type !== 'key')
    .sort((a, b) => b.weight - a.weight);
  for (const each of spare) if (burden(bot.player, item)) await bot.type(`drop ${bot.wordForItem(each)}`);
  if (burden(bot.player, item)) bot.lacks.level = bot.party.highestLevel;
}

/** The bot need not keep it: getting it may be what ends the task. */
async function typeToGet(bot: Bot, line: string, item: Item, cannot: string): Promise<void> {
  const { vnum } = item;
  await makeRoomFor(bot, item);
  const before = bot.held([vnum]).length;
  let got = false;
  const stopListening = bot.world.events.on('got_item', ({ item }) => void (got ||= item.vnum === vnum));
  const reply = await bot.type(line).finally(stopListening);
  if (got || bot.held([vnum]).length > before) return;
  bot.lacks.permission ||= !item.is('notake') && !burden(bot.player, item);
  stuck(`${cannot}: ${quoted(reply)}`);
}

async function openUp(bot: Bot, container: Item): Promise<void> {
  if (container.holder instanceof Item) await pickUp(bot, container);
  else if (container.is('hidden')) await searchUntil(bot, () => !container.is('hidden'));
  const what = describeObjects(bot.world, [container.vnum]);
  if (container.state.lid === 'locked') {
    const { key } = container.data;
    const cause = key === undefined ? 'It has no key.' : await whyNot(() => obtain(bot, [key]));
    const reach = async () => {
      await travel(bot, what, () => roomsOf([container]));
      return bot.wordForItem(container);
    };
    if (!cause) await bot.type(`unlock ${await reach()}`);
    else if (!(await force(bot, container, reach))) stuck(`Cannot open ${what}, which is locked. ${cause}`);
  }
  if (container.state.lid === 'closed') await bot.type(`open ${bot.wordForItem(container)}`);
}

/** From this room, or from a bag. */
async function pickUp(bot: Bot, item: Item): Promise<void> {
  // Looting by itself may have seen to it.
  if (item.holder === bot.player) return;
  await see(bot);
  const container = item.holder instanceof Item ? item.holder : undefined;
  if (container) await openUp(bot, container);
  if (item.is('hidden')) await searchUntil(bot, () => !item.is('hidden'), container);
  const word = wordFor(item, visibleItems(bot.player, (container ?? bot.player.room).items));
  const line = container ? `get ${word} ${bot.wordForItem(container)}` : `get ${word}`;
  await typeToGet(bot, line, item, `Cannot get ${describeObjects(bot.world, [item.vnum])}`);
}

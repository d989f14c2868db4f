/** Getting past what stops a plain walker: by a skill or a spell of the party's, or by an object. */
import type { AffectFlag } from '../../../content/vocabulary.ts';
import { outlook } from '../../../content/vocabulary.ts';
import { rulesOf } from '../../../rules/families/index.ts';
import { requireUsable } from '../../../rules/items/equipment.ts';
import { type NamedAbility, spellCalled } from '../../../rules/magic/casting.ts';
import { type Closable, inspectClosable } from '../../../rules/movement/doors.ts';
import { Item } from '../../../world/item.ts';
import type { Mob } from '../../../world/mob.ts';
import { type Bot, whyNot } from './bot.ts';
import { itemsInWorld, obtain } from './fetching.ts';
import { rest } from './resting.ts';
import {
  allAbilities,
  attacksOn,
  grants,
  harmOf,
  isReady,
  lineFor,
  refusalOf,
  weaponHarms,
} from './tactics.ts';

const MOST_TRIES = 20;
const MOST_OBJECTS_TRIED = 5;
const WAYS_TO_TAKE: Partial<Record<string, string>> = { potion: 'quaff', pill: 'eat', scroll: 'recite' };

async function keepTrying(
  user: Bot,
  known: NamedAbility,
  target: string,
  done: () => boolean,
): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES && !done(); tries++) {
    if (!isReady(user.player, known)) await rest(user);
    if (!isReady(user.player, known)) return;
    await user.type(lineFor(user.world, known, target));
  }
}

/** Notes what would let another character use it. */
export function canUse({ player, lacks }: Bot, item: Item): boolean {
  if (!refusalOf(() => requireUsable(player, item))) return true;
  lacks.level = Math.max(lacks.level, item.state.level - rulesOf(player).levelAllowance);
  lacks.otherClass ||= (item.data.barred_classes ?? []).length > 0;
  lacks.otherAlignment ||= item.is(`anti_${outlook(player.alignment)}`);
  return false;
}

/** Fetches one thing after another that `suits`, and types `verb` at it, until `done`. The bot may end up anywhere. */
async function tryObjects(
  bot: Bot,
  suits: (item: Item) => boolean,
  verb: (item: Item) => string,
  done: () => boolean,
) {
  const items = [...bot.player.inventory, ...itemsInWorld(bot)].filter(
    (item) =>
      item.vnum !== 0 &&
      !item.is('notake') &&
      !bot.barred.has(item.prototype) &&
      suits(item) &&
      canUse(bot, item),
  );
  for (const prototype of [...new Set(items.map((item) => item.prototype))].slice(0, MOST_OBJECTS_TRIED)) {
    if (done()) return;
    // Barred meanwhile, so that wings are not sought in the air.
    bot.barred.set(prototype, 'is being fetched.');
    if (await whyNot(() => obtain(bot, [prototype.vnum]))) continue;
    bot.barred.delete(prototype);
    const [item] = bot.held([prototype.vnum]);
    if (item) await bot.type(`${verb(item)} ${bot.wordForItem(item)}`);
  }
}

/** Comes by one of these affects, if it can. The bot may end up anywhere. */
export async function gain(bot: Bot, flags: readonly AffectFlag[]): Promise<boolean> {
  const has = ({ player }: Bot) => flags.some((flag) => player.affectedBy(flag));
  for (const caster of bot.company) {
    for (const known of caster.abilities.filter(({ ability }) => grants(ability, flags))) {
      for (const target of known.ability.target === 'ally' ? bot.company : [caster])
        await keepTrying(caster, known, target === caster ? '' : target.actor.name, () => has(target));
    }
  }
  const casts = (name: string) => {
    const spell = spellCalled(bot.player, name);
    return spell !== undefined && grants(spell.ability, flags);
  };
  const suits = ({ data: { type, spells = [], wear, affects } }: Item) =>
    WAYS_TO_TAKE[type] ? spells.some(casts) : wear.length > 0 && affects.some((flag) => flags.includes(flag));
  if (!has(bot))
    await tryObjects(
      bot,
      suits,
      ({ data }) => WAYS_TO_TAKE[data.type] ?? 'wear',
      () => has(bot),
    );
  if (!has(bot)) for (const flag of flags) bot.lacks.affects.add(flag);
  return has(bot);
}

/** Opens a lock without its key, if anyone can. `reach` takes the bot to it, and gives the word for it. */
export async function force(bot: Bot, lock: Closable, reach: () => Promise<string>): Promise<boolean> {
  const isOpen = () => inspectClosable(lock).state !== 'locked';
  if (inspectClosable(lock).pickproof) return false;
  const opens = ({ name, ability }: NamedAbility) =>
    name === 'pick' || (!(lock instanceof Item) && ability.effects.some((effect) => effect.do === 'unlock'));
  const word = bot.party.members.some(({ abilities }) => abilities.some(opens)) ? await reach() : '';
  for (const member of word ? bot.company : [])
    for (const known of member.abilities.filter(opens)) await keepTrying(member, known, word, isOpen);
  if (!isOpen()) for (const { name } of allAbilities(bot.world).filter(opens)) bot.lacks.abilities.add(name);
  return isOpen();
}

function canHarm({ player, abilities }: Bot, mob: Mob): boolean {
  const isUsable = ({ name }: NamedAbility) =>
    !player.world.rulebook.spells.has(name) || !(mob.room.is('nomagic') || mob.room.is('silence'));
  return weaponHarms(player.worn('wield'), mob) || attacksOn(mob, player, abilities).some(isUsable);
}

/** Makes sure that the party has some way to harm a mob, if it can. The bot may end up anywhere. */
export async function arm(bot: Bot, mob: Mob): Promise<boolean> {
  const isArmed = () => bot.party.members.some((member) => canHarm(member, mob));
  const weapon = bot.player.worn('wield');
  if (!isArmed() && weapon && weaponHarms(undefined, mob))
    await bot.type(`remove ${bot.wordForItem(weapon)}`);
  const suits = (item: Item) =>
    item.data.wear.includes('wield') && item.holder !== mob && weaponHarms(item, mob);
  if (!isArmed()) await tryObjects(bot, suits, () => 'wield', isArmed);
  if (isArmed()) return true;
  for (const known of allAbilities(bot.world))
    if (harmOf(known, bot.player, mob) > 0) bot.lacks.abilities.add(known.name);
  return false;
}

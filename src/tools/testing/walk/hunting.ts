/** Finding mobs, and killing them. */
import { protectionOf } from '../../../rules/combat/protection.ts';
import { requireAmbush } from '../../../rules/combat/manoeuvres.ts';
import { canSee } from '../../../rules/sight.ts';
import type { Mob } from '../../../world/mob.ts';
import { type Bot, stuck, whyNot } from './bot.ts';
import { describeMobs, quoted } from './naming.ts';
import { arm, gain } from './powers.ts';
import { awaitReset, spawns } from './resets.ts';
import { prepareToFight } from './resting.ts';
import { attacksOn, isAmbush, isReady, lineFor, refusalOf } from './tactics.ts';
import { see, travel } from './travel.ts';

const MOST_CHASES = 20;

async function unveil(bot: Bot, mob: Mob, what: string): Promise<void> {
  if (mob.is('mobinvis')) stuck(`Mortals cannot see ${what}.`);
  const isInvisible = mob.affectedBy('invisible') && !bot.player.affectedBy('detect_invis');
  if (!(await gain(bot, [isInvisible ? 'detect_invis' : 'detect_hidden', 'truesight'])))
    stuck(
      `Cannot see ${what}: it is ${isInvisible ? 'invisible' : 'hidden'}, and the bot has no spell or object for that.`,
    );
}

/** Returns one of `candidates` that is in the bot's room and sight, or nothing if all have died on the way. */
export async function approach(bot: Bot, what: string, candidates: () => Mob[]): Promise<Mob | undefined> {
  for (let chases = 0; chases < MOST_CHASES; chases++) {
    // Where the last of them has died, there is nowhere left to go.
    const lairs = () => (candidates().length > 0 ? candidates().map(({ room }) => room) : [bot.player.room]);
    await travel(bot, what, lairs);
    if (candidates().length === 0) return undefined;
    await see(bot);
    const here = candidates().filter(({ room }) => room === bot.player.room);
    const seen = here.find((mob) => canSee(bot.player, mob));
    if (seen) return seen;
    if (here[0]) await unveil(bot, here[0], what);
  }
  return stuck(`Cannot catch up with ${what}.`);
}

function living({ world, player }: Bot, vnums: readonly number[]): Mob[] {
  const prototypes = vnums.flatMap((vnum) => world.mobPrototypes.get(vnum) ?? []);
  return prototypes.flatMap((prototype) => [...player.room.zone.living(prototype)]);
}

async function awaitMob(bot: Bot, vnums: readonly number[]): Promise<void> {
  const isAlive = () => living(bot, vnums).length > 0;
  if (isAlive()) return;
  const what = describeMobs(bot.world, vnums);
  if (!(await awaitReset(bot, spawns(vnums))))
    stuck(`Cannot find ${what}: none is alive, and no reset spawns one.`);
  if (!isAlive()) stuck(`Cannot find ${what}: none is alive, even after a reset.`);
}

export async function find(bot: Bot, vnums: readonly number[]): Promise<Mob> {
  const what = describeMobs(bot.world, vnums);
  await awaitMob(bot, vnums);
  return (
    (await approach(bot, what, () => living(bot, vnums))) ?? stuck(`Cannot meet ${what}: it died first.`)
  );
}

/** A mob that flees lives on, for another attempt. */
export async function attack(bot: Bot, mob: Mob): Promise<void> {
  const what = describeMobs(bot.world, [mob.vnum]);
  if (mob.is('immortal')) stuck(`Cannot kill ${what}: it has the flag "immortal".`);
  const protection = protectionOf(mob, bot.player);
  if (protection) stuck(`Cannot attack ${what}: ${quoted(await bot.type(`kill ${bot.wordForMob(mob)}`))}`);
  if (!(await arm(bot, mob)))
    stuck(
      `Cannot kill ${what}: it is immune to ${mob.data.immune.join(' and ') || 'its blows'}, and the bot has no skill, spell or weapon that harms it.`,
    );
  await prepareToFight(bot);
  if (await approach(bot, what, () => (mob.gone ? [] : [mob]))) await bot.type(opening(bot, mob));
}

function opening(bot: Bot, mob: Mob): string {
  const { player, world } = bot;
  const ready = bot.abilities.filter((known) => isReady(player, known));
  const ambush = refusalOf(() => requireAmbush(player, mob)) ? undefined : ready.find(isAmbush);
  const first = ambush ?? attacksOn(mob, player, ready).find(({ name }) => world.rulebook.spells.has(name));
  return first ? lineFor(world, first, bot.wordForMob(mob)) : `kill ${bot.wordForMob(mob)}`;
}

async function killNearest(bot: Bot, vnums: readonly number[]): Promise<void> {
  await awaitMob(bot, vnums);
  const victims = () => {
    const all = living(bot, vnums);
    const exposed = all.filter(({ room, master }) => !room.is('safe') && !master);
    return exposed.length > 0 ? exposed : all;
  };
  // One that attacked first is dead already.
  const mob = await approach(bot, describeMobs(bot.world, vnums), victims);
  if (mob) await attack(bot, mob);
}

export async function kill(bot: Bot, vnums: readonly number[]): Promise<void> {
  const cause = await whyNot(() => killNearest(bot, vnums));
  if (!cause) return;
  // Those that are left may be out of reach, while those that it has killed will come back.
  const hasKilled = vnums.some((vnum) => bot.world.mobPrototypes.get(vnum)?.killed);
  if (!hasKilled || !(await awaitReset(bot, spawns(vnums)))) stuck(cause);
  await killNearest(bot, vnums);
}

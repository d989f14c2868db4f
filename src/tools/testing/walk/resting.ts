/** What an honest character must do between fights. A gifted one is never hurt or tired, so for it these do nothing. */
import { findCorpses } from '../../../rules/combat/death.ts';
import type { Player } from '../../../world/player.ts';
import type { Bot } from './bot.ts';
import { isReady, isWard, lineFor } from './tactics.ts';

const LONGEST_REST_SECONDS = 600;
const TIRED_MOVES = 15;
/** Shares of health and mana. It rests at the first, until the second. */
const [WORN, RESTED] = [0.75, 0.95];

const isFresh = (player: Player, share: number) =>
  player.hit >= share * player.stat('max_hit') && player.mana >= share * share * player.stat('max_mana');

/** Everyone who is with the bot sleeps. */
export async function rest(bot: Bot): Promise<void> {
  if (!bot.party.manner.honest) return;
  const { company } = bot;
  const isOver = () =>
    company.some(({ player }) => player.opponent) ||
    company.every(({ player }) => isFresh(player, RESTED) && player.move > player.stat('max_move') / 2);
  if (isOver()) return;
  for (const { actor } of company) await actor.type('sleep');
  await bot.party.scratch.waitUntil(isOver, LONGEST_REST_SECONDS);
  for (const member of company) await member.settle();
}

export async function restIfTired(bot: Bot): Promise<void> {
  if (bot.company.some(({ player }) => player.move < TIRED_MOVES)) await rest(bot);
}

export async function prepareToFight(bot: Bot): Promise<void> {
  if (!bot.party.manner.honest) return;
  for (const member of bot.company) {
    const { player, world } = member;
    for (const ward of member.abilities.filter(isWard)) {
      if (!player.affects.some(({ source }) => source === ward.name) && isReady(player, ward))
        await member.type(lineFor(world, ward));
    }
  }
  if (!bot.company.every(({ player }) => isFresh(player, WORN))) await rest(bot);
}

/** After a death. */
export async function recoverBelongings(bot: Bot): Promise<void> {
  const { name } = bot.actor;
  if (!findCorpses(bot.world, name).some(({ items }) => items.length > 0)) return;
  for (const line of ['reclaim', `get all ${name}`, 'wear all']) await bot.type(line);
  await rest(bot);
}

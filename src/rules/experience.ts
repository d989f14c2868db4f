import { clamp } from '../base/clamp.ts';
import { counted } from '../text/words.ts';
import type { Player } from '../world/player.ts';
import { LEVEL } from '../content/vocabulary.ts';
import { naturalEdge } from './skills/attributes.ts';
import { curriculum } from './skills/proficiency.ts';

const MOVE_PER_LEVEL = 4;
const PRACTICES_PER_LEVEL = 3;
/** Below this level, death costs nothing. */
const FIRST_COSTLY_DEATH = 5;
/** Of the experience between two levels. */
const SHARE_LOST_BY_DEATH = 0.1;

/** The total at which a level is reached. */
export function experienceForLevel(level: number): number {
  return 150 * level * (level - 1);
}

/** 0 for those who can rise no further by experience. */
export function experienceToNextLevel({ level, profile }: Player): number {
  return level < LEVEL.avatar ? Math.max(0, experienceForLevel(level + 1) - profile.experience) : 0;
}

export function experienceForKill(killerLevel: number, victimLevel: number): number {
  const challenge = clamp(1 + (victimLevel - killerLevel) / (6 + killerLevel / 5), 0, 2);
  return Math.round((10 + 15 * victimLevel) * challenge);
}

function gainsPerLevel(player: Player) {
  const calling = player.world.rulebook.classes.get(player.profile.class);
  const bonus = (attribute: 'con' | 'int' | 'wis') => Math.trunc(naturalEdge(player, attribute) / 2);
  return {
    hit: Math.max(1, (calling?.hit_per_level ?? 1) + bonus('con')),
    mana: Math.max(0, (calling?.mana_per_level ?? 0) + bonus('int')),
    practices: Math.max(1, PRACTICES_PER_LEVEL + bonus('wis')),
  };
}

function changeLevel(player: Player, level: number): void {
  const { base, profile } = player;
  const gains = gainsPerLevel(player);
  const gained = level - player.level;
  player.level = level;
  base.max_hit = Math.max(1, base.max_hit + gained * gains.hit);
  base.max_mana = Math.max(0, base.max_mana + gained * gains.mana);
  base.max_move += gained * MOVE_PER_LEVEL;
  profile.practices = Math.max(0, profile.practices + gained * gains.practices);
  player.recalculate();
  if (gained > 0) player.world.events.emit('gained_level', { player });
  if (!player.gone) player.world.events.emit('save_wanted', { player });
}

/** Adds or takes away what the levels in between are worth, experience included. */
export function setLevel(player: Player, level: number): void {
  if (level !== player.level) player.profile.experience = experienceForLevel(level);
  changeLevel(player, level);
}

function announceLevel(player: Player, level: number): void {
  const { hit, mana, practices } = gainsPerLevel(player);
  const learnt = [...curriculum(player)].filter(([, at]) => at === level).map(([name]) => name);
  player.send(`&GYou rise to level ${level}!&D`);
  player.send(`You gain ${counted(hit, 'hit point')}, ${mana} mana and ${counted(practices, 'practice')}.`);
  if (learnt.length > 0) player.send(`You can now use: ${learnt.join(', ')}.`);
}

/** A loss never takes a level away. */
export function gainExperience(player: Player, amount: number): void {
  const { profile } = player;
  profile.experience = clamp(profile.experience + amount, 0, Number.MAX_SAFE_INTEGER);
  while (
    !player.gone &&
    player.level < LEVEL.avatar &&
    profile.experience >= experienceForLevel(player.level + 1)
  ) {
    announceLevel(player, player.level + 1);
    changeLevel(player, player.level + 1);
  }
}

export function payForDeath(player: Player): void {
  const { level, profile } = player;
  if (level < FIRST_COSTLY_DEATH) return;
  const floor = experienceForLevel(level);
  const price = Math.round((experienceForLevel(level + 1) - floor) * SHARE_LOST_BY_DEATH);
  const lost = Math.min(price, profile.experience - floor);
  if (lost <= 0) return;
  profile.experience -= lost;
  player.send(`You lose ${lost} experience.`);
}

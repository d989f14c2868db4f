import { clamp } from '../base/clamp.ts';
import { counted } from '../text/words.ts';
import type { Player } from '../world/player.ts';
import { LEVEL } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';
import { experienceBaseOf } from './families/diku.ts';
import { FAMILY_RULES, rulesOf } from './families/index.ts';
import { naturalEdge } from './skills/attributes.ts';
import { curriculum } from './skills/proficiency.ts';

const MOVE_PER_LEVEL = 4;
const PRACTICES_PER_LEVEL = 3;

/** The total at which the player reaches a level. */
export function experienceForLevel(player: Player, level: number, rules = rulesOf(player)): number {
  return rules.experienceForLevel(level, player.profile.class, experienceBaseOf(player));
}

/** Where the player's level begins, and how much experience it takes. */
function levelSpan(player: Player, rules = rulesOf(player)) {
  const floor = experienceForLevel(player, player.level, rules);
  return { floor, span: experienceForLevel(player, player.level + 1, rules) - floor };
}

/** 0 for those who can rise no further by experience. */
export function experienceToNextLevel(player: Player): number {
  const { level, profile } = player;
  return level < LEVEL.avatar ? Math.max(0, experienceForLevel(player, level + 1) - profile.experience) : 0;
}

/** Families count experience on very different scales. When a game's rules change, a player keeps its place in its level. */
export function recountExperience(world: World): void {
  world.events.on('player_opened', ({ player }) => {
    const { profile } = player;
    const before = profile.rules ?? 'moonkeep';
    if (before === world.rules) return;
    player.update({ rules: world.rules === 'moonkeep' ? undefined : world.rules });
    const [was, now] = [levelSpan(player, FAMILY_RULES[before]), levelSpan(player)];
    if (profile.experience >= now.floor && profile.experience < now.floor + now.span) return;
    const share = (profile.experience - was.floor) / was.span;
    player.update({ experience: now.floor + clamp(Math.floor(share * now.span), 0, now.span - 1) });
  });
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
  player.update({ practices: Math.max(0, profile.practices + gained * gains.practices) });
  player.recalculate();
  if (gained > 0) player.world.events.emit('gained_level', { player });
  if (!player.gone) player.world.events.emit('save_wanted', { player });
}

/** Adds or takes away what the levels in between are worth, experience included. */
export function setLevel(player: Player, level: number): void {
  if (level !== player.level) player.update({ experience: experienceForLevel(player, level) });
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
  player.update({ experience: clamp(profile.experience + amount, 0, Number.MAX_SAFE_INTEGER) });
  while (
    !player.gone &&
    player.level < LEVEL.avatar &&
    profile.experience >= experienceForLevel(player, player.level + 1)
  ) {
    announceLevel(player, player.level + 1);
    changeLevel(player, player.level + 1);
  }
}

export function payForDeath(player: Player): void {
  const { level, profile } = player;
  const { floor, span } = levelSpan(player);
  const progress = profile.experience - floor;
  const lost = Math.min(Math.round(rulesOf(player).costOfDeath(level, progress, span)), progress);
  if (lost <= 0) return;
  player.update({ experience: profile.experience - lost });
  player.send(`You lose ${lost} experience.`);
}

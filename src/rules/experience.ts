import type { Character } from '../world/character.ts';
import type { Player } from '../world/player.ts';
import { LEVEL } from '../world/vocabulary.ts';

const MOVE_PER_LEVEL = 4;

/** The total at which a level is reached. */
export function experienceForLevel(level: number): number {
  return 150 * level * (level - 1);
}

export function experienceForKill(killer: Character, victim: Character): number {
  const challenge = Math.min(2, Math.max(0, 1 + (victim.level - killer.level) / 6));
  return Math.round((10 + 15 * victim.level) * challenge);
}

/** Adds or takes away what the levels in between are worth. */
export function setLevel(player: Player, level: number): void {
  const calling = player.world.rulebook.classes.get(player.profile.class);
  const gained = level - player.level;
  player.level = level;
  player.base.max_hit += gained * (calling?.hit_per_level ?? 1);
  player.base.max_mana += gained * (calling?.mana_per_level ?? 0);
  player.base.max_move += gained * MOVE_PER_LEVEL;
  player.recalculate();
  if (gained > 0) player.world.events.emit('gained_level', { player });
  player.world.events.emit('save_wanted', { player });
}

/** A loss never takes a level away. */
export function gainExperience(player: Player, amount: number): void {
  const { profile } = player;
  profile.experience = Math.min(Math.max(0, profile.experience + amount), Number.MAX_SAFE_INTEGER);
  while (
    !player.gone &&
    player.level < LEVEL.avatar &&
    profile.experience >= experienceForLevel(player.level + 1)
  ) {
    player.send(`&GYou rise to level ${player.level + 1}!&D`);
    setLevel(player, player.level + 1);
  }
}

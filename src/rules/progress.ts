import type { Player } from '../world/player.ts';
import { LEVEL } from '../world/vocabulary.ts';
import { experienceForLevel } from './experience.ts';

/** 0 for those who can rise no further by experience. */
export function experienceToNextLevel({ level, profile }: Player): number {
  return level < LEVEL.avatar ? Math.max(0, experienceForLevel(level + 1) - profile.experience) : 0;
}

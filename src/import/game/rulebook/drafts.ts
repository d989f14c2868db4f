/** Entries of the data files, as they are written. */
import type { z } from 'zod';
import type { RULEBOOK_SCHEMAS } from '../../../content/rulebook.ts';
import type { SocialData } from '../../../content/areas/schema.ts';

type Written<File extends keyof typeof RULEBOOK_SCHEMAS> = z.input<(typeof RULEBOOK_SCHEMAS)[File]>;
export type AbilityDraft = Written<'skills'>;
export type EffectDraft = NonNullable<AbilityDraft['effects']>[number];
export type ClassDraft = Written<'classes'>;
export type RaceDraft = Written<'races'>;

/** What an old skill or spell does, in our terms. `lacks` is the part of it that is lost. */
export type Recipe = Partial<AbilityDraft> & { lacks?: string };

export interface OldAbility {
  isSpell: boolean;
  /** Absent if it cannot be made to work. */
  recipe: Recipe | undefined;
  costs: Pick<AbilityDraft, 'mana' | 'lag' | 'peaceful'>;
  /** The old game's words for its blow, and for its wearing off. */
  noun?: string;
  ends?: string;
}

/** A player file gives a class, and in SMAUG a race, by its number. */
export interface Numbering {
  classes: Map<number, string>;
  races: Map<number, string>;
  /** In ROM, by race: the percentage of the usual experience that a level costs each class. */
  levelCosts: Map<string, number[]>;
}

/** What a tree holds. A part that it lacks is empty. */
export interface OldRulebook {
  abilities: Map<string, OldAbility>;
  classes: Map<string, ClassDraft>;
  races: Map<string, RaceDraft>;
  socials: Map<string, SocialData>;
  numbering: Numbering;
}

const BEATS_A_ROUND = 12;

export const lagOf = (beats: number) => Math.max(0, Math.round((100 * beats) / BEATS_A_ROUND) / 100);

/** Those of the names that we have too. */
export function among<Word extends string>(ours: readonly Word[], names: string[]): Word[] {
  return ours.filter((word) => names.includes(word));
}

/** Our name for a skill or spell of an old game. */
export function abilityName(old: string): string {
  const name = old.trim().toLowerCase();
  return name === 'pick lock' ? 'pick' : name;
}

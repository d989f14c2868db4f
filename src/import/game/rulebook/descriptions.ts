/** Neither server describes its classes and races in words, so these are made from their figures. */
import type { Attribute } from '../../../content/vocabulary.ts';
import type { ClassDraft, RaceDraft } from './drafts.ts';

/** A new character's prime attribute is this far above the ordinary. */
const PRIME_BONUS = 3;

export function classFrom(prime: Attribute | undefined, leastHit: number, mostHit: number) {
  return {
    description: `Gains ${leastHit} to ${mostHit} hit points a level${prime ? `, and relies on ${prime}` : ''}.`,
    modifiers: prime ? { [prime]: PRIME_BONUS } : {},
    hit_per_level: Math.max(1, Math.round((leastHit + mostHit) / 2)),
  } satisfies Partial<ClassDraft>;
}

export function describeRace({ modifiers = {}, affects = [] }: RaceDraft): string {
  const changes = Object.entries(modifiers).map(([stat, by]) => `${stat} ${by > 0 ? '+' : ''}${by}`);
  return (
    [...changes, ...affects].join(', ').replaceAll('max_', '').replaceAll('_', ' ') ||
    'Ordinary in every way.'
  );
}

/** What spells and stances do to the harm that a character takes. It follows them as they are now defined. */
import type { EffectOf } from '../../content/abilities.ts';
import { type DamageKind, outlook } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import { causeOf } from './affects.ts';

const WARDED = 0.75;

/** Whether a spell upon the character makes it so towards any of these kinds of harm. */
export function isMade(
  character: Character,
  so: 'immune' | 'resistant' | 'susceptible',
  kinds: readonly DamageKind[],
): boolean {
  return character.affects.some(({ source }) =>
    causeOf(character, source)?.[so].some((kind) => kinds.includes(kind)),
  );
}

function stanceOf(character: Character): EffectOf<'stance'> | undefined {
  const name = character instanceof Player ? character.profile.stance : undefined;
  return name
    ? character.world.rulebook.skills.get(name)?.effects.find((effect) => effect.do === 'stance')
    : undefined;
}

/** What harm from this attacker is multiplied by. */
export function guardFactor(victim: Character, attacker: Character): number {
  const warded = victim.affects.some(
    ({ source }) => causeOf(victim, source)?.wards_off === outlook(attacker.alignment),
  );
  const stances = (stanceOf(attacker)?.dealt ?? 100) * (stanceOf(victim)?.taken ?? 100);
  return ((warded ? WARDED : 1) * stances) / 100 ** 2;
}

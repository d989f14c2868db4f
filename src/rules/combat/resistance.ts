/** What stands between a blow or a spell and its harm. */
import type { EffectOf } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { type DamageKind, outlook, type Resistance } from '../../content/vocabulary.ts';
import { causeOf } from '../magic/affects.ts';

const WARDED = 0.75;

function natureOf(character: Character) {
  if (character instanceof Player) return character.world.rulebook.races.get(character.profile.race);
  return character instanceof Mob ? character.data : undefined;
}

/** Whether its nature, what it wears or a spell upon it makes it so towards any of these kinds of harm. */
export function isSo(victim: Character, so: Resistance, kinds: readonly DamageKind[]): boolean {
  const covers = (list: readonly DamageKind[] | undefined) => list?.some((kind) => kinds.includes(kind));
  return (
    covers(natureOf(victim)?.[so]) ||
    victim.items.some((item) => item.slot && covers(item.data[so])) ||
    isMade(victim, so, kinds)
  );
}

/** What harm of these kinds is multiplied by: 0 for the immune. */
export function vulnerability(victim: Character, kinds: readonly DamageKind[]): number {
  if (isSo(victim, 'immune', kinds)) return 0;
  return (isSo(victim, 'resistant', kinds) ? 0.6 : 1) * (isSo(victim, 'susceptible', kinds) ? 1.5 : 1);
}

export function wardFactor(victim: Character, attacker: Character): number {
  const warded = victim.affectedBy('protect') && outlook(attacker.alignment) === 'evil';
  return (victim.affectedBy('sanctuary') ? 0.5 : 1) * (warded ? WARDED : 1) * guardFactor(victim, attacker);
}

/** Whether a spell upon the character makes it so towards any of these kinds of harm. */
function isMade(character: Character, so: Resistance, kinds: readonly DamageKind[]): boolean {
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

/** The part of `wardFactor` that spells and stances give. It follows them as they are now defined. */
function guardFactor(victim: Character, attacker: Character): number {
  const warded = victim.affects.some(
    ({ source }) => causeOf(victim, source)?.wards_off === outlook(attacker.alignment),
  );
  const stances = (stanceOf(attacker)?.dealt ?? 100) * (stanceOf(victim)?.taken ?? 100);
  return ((warded ? WARDED : 1) * stances) / 100 ** 2;
}

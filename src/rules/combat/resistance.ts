/** What stands between a blow or a spell and its harm. */
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { type DamageKind, outlook, type Resistance } from '../../content/vocabulary.ts';
import { guardFactor, isMade } from '../magic/wards.ts';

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
  return (victim.affectedBy('sanctuary') ? 0.5 : 1) * (warded ? 0.75 : 1) * guardFactor(victim, attacker);
}

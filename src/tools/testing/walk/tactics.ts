/** What a character would type in a fight. It goes by what its skills and spells do, so it suits any game's. */
import type { Ability, Effect } from '../../../content/abilities.ts';
import { evaluate } from '../../../content/formula.ts';
import { type AffectFlag, type DamageKind, outlook } from '../../../content/vocabulary.ts';
import { kindOfAttack } from '../../../rules/combat/prowess.ts';
import { vulnerability } from '../../../rules/combat/resistance.ts';
import { type NamedAbility, requireMagic } from '../../../rules/magic/casting.ts';
import { Refusal } from '../../../rules/refusal.ts';
import { requireMeans } from '../../../rules/skills/exertion.ts';
import { proficiency } from '../../../rules/skills/proficiency.ts';
import type { Character } from '../../../world/character.ts';
import type { Item } from '../../../world/item.ts';
import type { World } from '../../../world/world.ts';

/** Why a rule would say no, if it would. `check` must change nothing. */
export function refusalOf(check: () => unknown): string | undefined {
  try {
    return void check();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.reason;
    throw thrown;
  }
}

export function allAbilities({ rulebook }: World): NamedAbility[] {
  return [...rulebook.skills, ...rulebook.spells]
    .map(([name, ability]) => ({ name, ability }))
    .filter(({ ability }) => !ability.unfinished);
}

export const knownTo = (character: Character) =>
  allAbilities(character.world).filter(({ name }) => proficiency(character, name) > 0);

const isSpell = ({ rulebook }: World, { name, ability }: NamedAbility) =>
  rulebook.spells.get(name) === ability;

export function isReady(character: Character, known: NamedAbility): boolean {
  if (
    isSpell(character.world, known) &&
    (character.room.is('silence') || refusalOf(() => requireMagic(character)))
  )
    return false;
  return !refusalOf(() => requireMeans(character, known.name, known.ability));
}

export function lineFor(world: World, known: NamedAbility, target = ''): string {
  return `${isSpell(world, known) ? `cast '${known.name}'` : known.name.replaceAll(' ', '')} ${target}`.trim();
}

const isKindly = ({ target }: Ability) => target === 'self' || target === 'ally' || target === 'group';

export function grants(ability: Ability, flags: readonly AffectFlag[]): boolean {
  const gives = (effect: Effect) =>
    effect.do === 'affect' && effect.affects.some((flag) => flags.includes(flag));
  return isKindly(ability) && ability.effects.some(gives);
}

/** What is worth casting on oneself before a fight. */
export function isWard({ ability }: NamedAbility): boolean {
  const strengthens = (effect: Effect) =>
    effect.do === 'affect' &&
    (Number(effect.modifiers.armor) < 0 ||
      Number(effect.modifiers.hitroll) > 0 ||
      Number(effect.modifiers.damroll) > 0);
  return grants(ability, ['sanctuary', 'haste']) || (isKindly(ability) && ability.effects.some(strengthens));
}

export const isAmbush = ({ ability }: NamedAbility) =>
  ability.effects.some((effect) => effect.do === 'ambush');

function meanOf(
  { dice, per_level }: Extract<Effect, { per_level: number; dice: unknown }>,
  user: Character,
): number {
  const roll = (count: number, sides: number) => Math.round((count * (sides + 1)) / 2);
  return evaluate(dice, { roll, measure: () => user.level }) + per_level * user.level;
}

/** Roughly what one use would take from the foe. */
export function harmOf(known: NamedAbility, user: Character, foe: Character): number {
  if (known.ability.target !== 'enemy') return 0;
  const nature = isSpell(user.world, known) ? 'magic' : 'nonmagic';
  let harm = 0;
  for (const effect of known.ability.effects) {
    if (effect.do !== 'damage') continue;
    const { only, kind } = effect;
    const isSpared = only === 'grounded' ? foe.affectedBy('flying') : only && only !== outlook(foe.alignment);
    if (!isSpared)
      harm += Math.max(1, meanOf(effect, user)) * vulnerability(foe, kind ? [kind, nature] : [nature]);
  }
  return harm;
}

/** Those that would harm the foe, with the most for the time that it takes first. */
export function attacksOn(foe: Character, user: Character, known: readonly NamedAbility[]): NamedAbility[] {
  return known
    .map((each) => ({ each, worth: harmOf(each, user, foe) / Math.max(1, each.ability.lag) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .map(({ each }) => each);
}

/** The best first. */
export function curesOf(user: Character, known: readonly NamedAbility[]): NamedAbility[] {
  const amountOf = ({ ability }: NamedAbility) =>
    ability.effects.reduce(
      (sum, effect) => sum + (effect.do === 'restore' && effect.pool === 'hit' ? meanOf(effect, user) : 0),
      0,
    );
  return known
    .filter((each) => isKindly(each.ability) && amountOf(each) > 0)
    .sort((a, b) => amountOf(b) - amountOf(a));
}

/** With no weapon, it is about bare hands. */
export function weaponHarms(weapon: Item | undefined, foe: Character): boolean {
  const kinds: DamageKind[] = [
    kindOfAttack(weapon?.data.attack ?? 'blow'),
    weapon?.is('magic') ? 'magic' : 'nonmagic',
  ];
  return vulnerability(foe, kinds) > 0;
}

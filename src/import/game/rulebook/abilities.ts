/** Makes the entries of skills.yaml and spells.yaml from an old game's abilities and our own. */
import type { Ability } from '../../../content/abilities.ts';
import type { AbilityDraft, EffectDraft, OldAbility } from './drafts.ts';

/** Ours are kept beside the old game's, since objects, mobs and programs call on them by name. */
export type OurAbilities = ReadonlyMap<string, Ability>;

/** Old games fill an unused message with the like of `!Fireball!`. */
const real = (text: string | undefined) => (text && !/^[!?]/.test(text) ? text : undefined);

function describe({ effects = [] }: Partial<AbilityDraft>): string {
  const phrases = effects.flatMap((effect) => {
    if (effect.do === 'damage') return `does ${effect.kind ? `${effect.kind} ` : ''}harm`;
    if (effect.do === 'restore')
      return `restores ${effect.pool === 'mana' || effect.pool === 'move' ? effect.pool : 'health'}`;
    if (effect.do !== 'affect') return [];
    const { modifiers = {}, affects = [], resistant = [], susceptible = [] } = effect;
    const wards = [...resistant, ...susceptible].map((kind) => `harm from ${kind}`);
    return `for a while, affects: ${[...Object.keys(modifiers), ...affects, ...wards].join(', ').replaceAll('_', ' ')}`;
  });
  return phrases.length > 0 ? `It ${phrases.join(', and ')}.` : 'It works as it did in the old game.';
}

/** The old game's words where it has them, and else ours for the same ability. */
function worded(
  effects: EffectDraft[],
  name: string,
  old: OldAbility,
  ours: Ability | undefined,
): EffectDraft[] {
  const like = ours?.effects.find((effect) => effect.do === 'affect');
  const speaks = effects.some((effect) => effect.do === 'tell');
  return effects.map((effect) => {
    if (effect.do === 'damage') return { ...effect, noun: real(old.noun) };
    if (effect.do !== 'affect') return effect;
    const opening = {
      begins: like?.begins ?? `You feel the effect of ${name}.`,
      seen: like?.seen ?? `$n comes under the effect of ${name}.`,
    };
    return { ...(!speaks && opening), ...effect, ends: real(old.ends) ?? like?.ends };
  });
}

function entryOf(name: string, old: OldAbility, ours: Ability | undefined): AbilityDraft {
  const { recipe, costs, isSpell } = old;
  if (!recipe || (isSpell && !recipe.effects?.length))
    return { description: 'It does not work in this game yet.', target: 'self', ...costs, unfinished: true };
  const effects = recipe.effects && worded(recipe.effects, name, old, ours);
  const description = ours?.description ?? describe(recipe);
  return { description, ...costs, ...recipe, effects };
}

/** One of ours that the old game has under another name becomes an alias. `taken` holds all of its names. */
export function abilityEntries(
  olds: [string, OldAbility][],
  ours: OurAbilities,
  taken: ReadonlySet<string>,
): Map<string, AbilityDraft> {
  const spellings = new Map(
    [...ours].flatMap(([name, ability]) =>
      [name, ...ability.aliases].map((each) => [each, ability] as const),
    ),
  );
  const entries = new Map(olds.map(([name, old]) => [name, entryOf(name, old, spellings.get(name))]));
  for (const [name, ability] of ours) {
    const names = [name, ...ability.aliases];
    const [free, ...spare] = names.filter((each) => !taken.has(each));
    if (free === undefined) continue;
    const twin = names.map((each) => entries.get(each)).find((entry) => entry && !entry.unfinished);
    if (twin) twin.aliases = [...new Set([...(twin.aliases ?? []), free, ...spare])];
    else entries.set(free, { ...ability, aliases: spare });
  }
  return entries;
}

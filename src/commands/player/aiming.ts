import type { Ability } from '../../content/abilities.ts';
import type { Aim } from '../../rules/magic/targeting.ts';
import { refuse } from '../../rules/refusal.ts';
import type { Character } from '../../world/character.ts';
import { splitNames } from '../names.ts';
import { findExit, splitCharacter, takeAim } from '../targets.ts';

const READS_TEXT: readonly Ability['effects'][number]['do'][] = [
  'locate',
  'weather',
  'throw_voice',
  'dream',
  'lua',
];

/** Whether what follows its target is spoken. */
export function carriesWords(ability: Ability | undefined): boolean {
  return ability?.effects.some((effect) => effect.do === 'throw_voice' || effect.do === 'dream') ?? false;
}

/** What the words after a spell or a skill point at. */
export function aimAbility(actor: Character, text: string, ability: Ability | undefined): Aim {
  const target = ability?.target;
  if (target === 'everyone') return { text };
  if (target === 'door') return { text, exit: text ? findExit(actor, text) : undefined };
  if (target === 'delivery') {
    const [what, whom = ''] = splitNames(text, {
      firsts: () => actor.items,
      seconds: [...actor.world.players.values()],
    });
    return { ...takeAim(actor, whom, 'distant'), ...takeAim(actor, what, 'item'), text };
  }
  if (
    target === 'self' &&
    text !== '' &&
    !ability?.effects.some((effect) => READS_TEXT.includes(effect.do))
  ) {
    if (takeAim(actor, text, 'ally').victim !== actor) refuse('That works only on yourself. Give no target.');
  }
  // A script's effect may make anything of what follows.
  if (!carriesWords(ability) && !ability?.effects.some((effect) => effect.do === 'lua'))
    return takeAim(actor, text, target);
  const [name, words] = splitCharacter(actor, text);
  // The effect takes its words from after the first.
  return { ...takeAim(actor, name, target), text: /^[^'"]* /.test(name) ? `"${name}" ${words}` : text };
}

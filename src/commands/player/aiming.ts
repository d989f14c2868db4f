import type { Ability } from '../../content/abilities.ts';
import type { Aim } from '../../rules/magic/targeting.ts';
import { splitWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { findExit, takeAim } from '../targets.ts';

/** Whether what follows its target is spoken. */
export function carriesWords(ability: Ability | undefined): boolean {
  return ability?.effects.some((effect) => effect.do === 'ventriloquate' || effect.do === 'dream') ?? false;
}

/** What the words after a spell or a skill point at. */
export function aimAbility(actor: Character, text: string, target: Ability['target'] | undefined): Aim {
  const [word, rest] = splitWord(text);
  if (target === 'everyone') return { text };
  if (target === 'door') return { text, exit: word ? findExit(actor, word) : undefined };
  if (target !== 'delivery') return takeAim(actor, text, target);
  return { ...takeAim(actor, rest.replace(/^to\s+/i, ''), 'distant'), ...takeAim(actor, text, 'item') };
}

import type { Aim } from '../../rules/magic/targeting.ts';
import type { Ability } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { findAnywhere, findCharacter, findFoe, pick } from '../targets.ts';
import { splitWord } from '../../text/words.ts';

/** What the words could mean to a spell or skill with this sort of target. */
export function takeAim(actor: Character, text: string, target: Ability['target'] | undefined): Aim {
  const [word] = splitWord(text);
  if (word === '' || target === 'self' || target === 'group' || target === 'enemies') return { text };
  const item = target === 'item' || target === 'anything' ? pick(actor.items, word) : undefined;
  if (item || target === 'item') return { text, item };
  if (target === 'enemy') return { text, victim: findFoe(actor, word) };
  return { text, victim: target === 'distant' ? findAnywhere(actor, word) : findCharacter(actor, word) };
}

import type { Character } from '../world/character.ts';

export function gamePrompt(character: Character): string {
  const { hit, mana, move } = character;
  return `<${hit}/${character.stat('max_hit')}hp ${mana}/${character.stat('max_mana')}m ${move}/${character.stat('max_move')}mv> `;
}

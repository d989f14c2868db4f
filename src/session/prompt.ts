import { fillPrompt, USUAL_PROMPT } from '../rules/prompt-codes.ts';
import type { Character } from '../world/character.ts';
import type { Player } from '../world/player.ts';

/** `body` is the mob that the player has switched into, if any. */
export function gamePrompt(player: Player, body: Character = player): string {
  const prompt = fillPrompt(player.profile.prompt || USUAL_PROMPT, body);
  return player.away === undefined ? prompt : `[afk] ${prompt}`;
}

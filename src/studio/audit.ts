import { LEVEL } from '../content/vocabulary.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Player } from '../world/player.ts';

/** Puts an action in the audit log, which of itself has only what is typed. */
export function audit(character: Player, action: string): void {
  const command = { name: 'studio', trust: LEVEL.immortal };
  character.world.events.emit('commanded', { character, command, text: escapeMarkup(action) });
}

import { refuse } from '../../rules/refusal.ts';
import { canDetect } from '../../rules/sight.ts';
import type { Character } from '../../world/character.ts';
import type { Player } from '../../world/player.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import type { ScriptHost } from '../states/runner.ts';
import type { Script } from '../states/script.ts';

export const SCRIPTING_COMMAND = {
  category: 'scripting',
  trust: LEVEL.immortal,
  position: 'sleeping',
} as const;

/** By whole name. Staff have no say over the scripts of their superiors. */
export function requirePlayer(actor: Character, name: string): Player {
  const player = actor.world.findPlayer(name);
  if (!player || !canDetect(actor, player)) refuse('Nobody of that name is playing.');
  return player.trust > actor.trust ? refuse('You have no power over them.') : player;
}

/** The actor's own state, a player's, an area's by its file name, or `mud`. */
export function requireScript(host: ScriptHost, actor: Character, word: string): Script {
  if (word.toLowerCase() === 'mud')
    return host.mud ?? refuse('The MUD-wide script failed to load. Mend it, then type: luareload mud');
  const area = host.world.areas.get(word);
  if (area) return host.areas.get(area) ?? refuse('That area has no scripts running.');
  const character = word === '' ? actor : requirePlayer(actor, word);
  return (
    host.characters.get(character) ??
    refuse(
      `${character.name} has no Lua state, since the scripts failed to load. Mend them, then use luareload.`,
    )
  );
}

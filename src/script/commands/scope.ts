/** Which scripts a member of staff has a say over. */

import { isAdministrator, mayChange } from '../../building/permissions.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { refuse } from '../../rules/refusal.ts';
import { canDetect } from '../../rules/sight.ts';
import type { Area } from '../../world/area.ts';
import type { Player } from '../../world/player.ts';
import type { Script } from '../states/script.ts';
import type { States } from '../states/states.ts';

export const SCRIPTING_COMMAND = {
  category: 'scripting',
  trust: LEVEL.immortal,
  position: 'sleeping',
} as const;

export function requireAdministrator(actor: Player): void {
  if (!isAdministrator(actor)) refuse('That acts on the whole game, so only an administrator may do it.');
}

export function requireBuilder(actor: Player, area: Area): void {
  if (!mayChange(actor, area)) refuse(`${area.file} is not assigned to you.`);
}

/** By whole name. Staff have no say over the scripts of their superiors, and only administrators over those of equals. */
export function requirePlayer(actor: Player, name: string): Player {
  const player = actor.world.findPlayer(name);
  if (!player || !canDetect(actor, player)) refuse('Nobody of that name is playing.');
  const hasSay = player === actor || player.trust < actor.trust + Number(isAdministrator(actor));
  return hasSay ? player : refuse('You have no power over them.');
}

/** The actor's own state, a player's, an area's by its file name, or `mud`. */
export function requireScript(states: States, actor: Player, word: string): Script {
  if (word.toLowerCase() === 'mud')
    return states.mud ?? refuse('The MUD-wide script failed to load. Mend it, then type: luareload mud');
  const area = actor.world.areas.get(word);
  if (area) return states.of(area) ?? refuse('That area has no scripts running.');
  const player = word === '' ? actor : requirePlayer(actor, word);
  return (
    states.of(player) ??
    refuse(
      `${player.name} has no Lua state, since the scripts failed to load. Mend them, then use luareload.`,
    )
  );
}

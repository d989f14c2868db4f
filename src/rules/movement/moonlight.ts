import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { addAffect } from '../magic/affects.ts';

const HOURS_OF_MOONLIGHT = 30;

/** A player's lamp is in the corpse. An affect, unlike another lamp, cannot be sold or hoarded. */
export function lightTheWayBack(world: World): void {
  world.events.on('died', ({ victim, corpse }) => {
    if (!(victim instanceof Player) || victim.gone || corpse.items.length === 0) return;
    addAffect(victim, { source: 'moonlight', level: 1, ticks: HOURS_OF_MOONLIGHT, affects: ['infrared'] });
    victim.send(
      'The moon lends you light to see by for a while. "whereis corpse" tells the way back, and "run corpse" takes it.',
    );
  });
}

import { withContents } from '../../world/item.ts';
import type { World } from '../../world/world.ts';
import { narrate } from '../narration.ts';
import { consumeItem } from './lifecycle.ts';

/** A timer runs only while a player has the item in the game, in a bag or not. What the item held is kept. */
export function runItemTimers(world: World): void {
  world.events.on('ticked', ({ player: actor }) => {
    for (const item of withContents(actor.items)) {
      const { timer } = item.state;
      if (timer === undefined || item.gone) continue;
      item.change({ timer: timer - 1 });
      if (timer > 1) continue;
      narrate({ actor, item }, { actor: '$p crumbles away.' });
      consumeItem(world, item, 'consumed');
    }
  });
}

import type { World } from '../../world/world.ts';
import { narrate } from '../narration.ts';
import { consumeItem } from './lifecycle.ts';

const WARNING_HOURS = 2;

/** A light burns only while a player holds it. */
export function burnLights(world: World): void {
  world.events.on('ticked', ({ player: actor }) => {
    const item = actor.worn('light');
    if (!item?.state.hours || !actor.link) return;
    if (item.state.hours === WARNING_HOURS + 1) narrate({ actor, item }, { actor: '$p is burning low.' });
    if (item.state.hours > 1) {
      item.change({ hours: item.state.hours - 1 });
      return;
    }
    narrate({ actor, item }, { actor: '$p gutters and goes out.', room: '$p gutters and goes out.' });
    consumeItem(world, item, 'consumed');
  });
}

import { destroyItem } from '../../rules/items/lifecycle.ts';
import { removeCharacter } from '../../rules/mobs.ts';
import { type Holder, Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import type { Runner } from '../states/runner.ts';
import type { Script } from '../states/script.ts';
import type { StateLimits } from '../states/subjects.ts';
import type { Call } from './call.ts';

/** It stops a timer that makes a few at a time for ever. */
const MOST_IN_ONE_PLACE = 1000;

/** Keeps count of the mobs and objects that scripts make, so that a mistake cannot bury the world in them. */
export class Creations {
  private inThisCall: (Item | Mob)[] = [];
  private readonly counts = new WeakMap<Script, { existing: number }>();
  private readonly countOf = new WeakMap<object, { existing: number }>();

  constructor(
    private readonly world: World,
    private readonly runner: Runner,
  ) {
    const forget = (thing: object) => {
      const count = this.countOf.get(thing);
      if (count) count.existing--;
      this.countOf.delete(thing);
    };
    world.events.on('removed', ({ character }) => forget(character));
    world.events.on('item_vaulted', ({ item }) => forget(item));
    world.events.on('item_destroyed', ({ item }) => forget(item));
  }

  /** Gives the way to record one more thing in `place`. Past a limit, the call is stopped and what it made is taken back. */
  admit({ script, lua }: Call, place: Holder): (thing: Item | Mob) => void {
    const count = this.counts.get(script) ?? { existing: 0 };
    this.counts.set(script, count);
    const excess = this.excess(script.subject.limits, count.existing, place);
    if (excess) {
      const made = this.inThisCall.filter((thing) => this.countOf.get(thing) === count);
      this.runner.whenIdle(() => made.reverse().forEach((thing) => this.takeBack(thing)));
      lua.stop(excess);
    }
    return (thing) => {
      count.existing++;
      this.countOf.set(thing, count);
      if (this.inThisCall.push(thing) === 1) this.runner.whenIdle(() => (this.inThisCall = []));
    };
  }

  private takeBack(thing: Item | Mob): void {
    if (thing instanceof Item) destroyItem(this.world, thing, 'script');
    else removeCharacter(thing, 'script');
  }

  private excess(
    { madeInCall, madeInAll }: StateLimits,
    existing: number,
    place: Holder,
  ): string | undefined {
    const mobs = place instanceof Room ? place.characters.filter((one) => one instanceof Mob).length : 0;
    if (this.inThisCall.length >= madeInCall)
      return `more than ${madeInCall} mobs and objects invoked in one call`;
    if (place.items.length + mobs >= MOST_IN_ONE_PLACE)
      return `more than ${MOST_IN_ONE_PLACE} mobs and objects in one place`;
    if (existing >= madeInAll) return `more than ${madeInAll} invoked mobs and objects in the world at once`;
    return undefined;
  }
}

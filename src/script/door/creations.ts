import { destroyItem } from '../../rules/items/lifecycle.ts';
import { removeCharacter } from '../../rules/mobs.ts';
import { type Holder, Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import type { Script } from '../states/script.ts';
import type { HostCall } from '../../vm/index.ts';

/** Mobs and objects that one outermost call may make. */
const MOST_IN_A_CALL = { character: 250, mud: 2000, area: 2000 };
/** These stop a timer that makes a few at a time for ever. */
const MOST_IN_ONE_PLACE = 1000;
const MOST_IN_EXISTENCE = { character: 5000, mud: 200_000, area: 20_000 };
const WORK_PER_THING = 250;

type Thing = Item | Mob;

/** Keeps count of the mobs and objects that scripts make, so that a mistake cannot bury the world in them. */
export class Invocations {
  private inThisCall: Thing[] = [];
  private readonly existing = new WeakMap<Script, { count: number }>();
  private readonly makers = new WeakMap<object, { count: number }>();

  /** Asks leave to put one more thing in `place`. Past a limit, the call is stopped and what it made is taken back. */
  admit(call: HostCall<Script>, place: Holder): void {
    call.charge(WORK_PER_THING);
    const excess = this.excess(call.context, place);
    if (!excess) return;
    const { host } = call.context;
    const maker = this.existing.get(call.context);
    const made = this.inThisCall.filter((thing) => this.makers.get(thing) === maker);
    host.whenIdle(() => {
      for (const thing of made.reverse()) {
        if (thing instanceof Item) destroyItem(host.world, thing, 'script');
        else removeCharacter(thing, 'script');
      }
    });
    call.stop(excess);
  }

  record(script: Script, thing: Thing): void {
    const existing = this.existing.get(script) ?? { count: 0 };
    existing.count++;
    this.existing.set(script, existing);
    this.makers.set(thing, existing);
    this.inThisCall.push(thing);
  }

  /** A character or an item has left the world, whoever made it. */
  forget(thing: object): void {
    const existing = this.makers.get(thing);
    if (existing) existing.count--;
  }

  endCall(): void {
    if (this.inThisCall.length > 0) this.inThisCall = [];
  }

  private excess(script: Script, place: Holder): string | undefined {
    const { kind } = script.subject;
    const crowd =
      place.items.length +
      ('characters' in place ? place.characters.filter((one) => one instanceof Mob).length : 0);
    if (this.inThisCall.length >= MOST_IN_A_CALL[kind])
      return `more than ${MOST_IN_A_CALL[kind]} mobs and objects invoked in one call`;
    if (crowd >= MOST_IN_ONE_PLACE) return `more than ${MOST_IN_ONE_PLACE} mobs and objects in one place`;
    if ((this.existing.get(script)?.count ?? 0) >= MOST_IN_EXISTENCE[kind])
      return `more than ${MOST_IN_EXISTENCE[kind]} invoked mobs and objects in the world at once`;
    return undefined;
  }
}

import { createItem, moveItem } from '../../../rules/items/lifecycle.ts';
import type { WearSlot } from '../../../content/vocabulary.ts';
import type { ObjectPrototype } from '../../../world/area.ts';
import { setSlot } from '../../../world/placement.ts';
import type { Actor } from '../actor.ts';
import type { Route } from './routes.ts';
import { TaskLog } from './task-log.ts';

/** What the first of a lineup has from a task's prerequisites. A copy spares the others playing them all again. */
export class HeadStart {
  private belongings: { prototype: ObjectPrototype; slot?: WearSlot }[] | undefined;

  constructor(private readonly routes: readonly Route[]) {}

  /** The first to call sets what those after it are given. */
  share(actor: Actor): void {
    const { player } = actor;
    if (!this.belongings) {
      this.belongings = player.items
        .filter(({ vnum }) => vnum !== 0)
        .map(({ prototype, slot }) => ({ prototype, slot }));
      return;
    }
    for (const { task, ending } of this.routes) new TaskLog(actor, task.id).markFinished(ending);
    for (const { prototype, slot } of this.belongings) {
      const item = createItem(player.world, prototype, 'staff');
      moveItem(item, player);
      if (slot && !player.worn(slot)) setSlot(item, slot);
    }
  }
}

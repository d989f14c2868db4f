import { TASKS } from '../../lua-files/catalogue.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Services } from '../door/call.ts';
import { catalogueValues } from './catalogues.ts';

/** Given a vnum it returns that mob's mark, and given nothing it ends the look. */
const EVENT = 'task.marker';

/**
 * Has the task library mark the mobs who have something for a player. As a listener of `labelling` and `looking` it would
 * run for everyone in view at every step, so it is asked only about mobs that give, receive or talk over some task.
 */
export function markTaskMobs(services: Services): void {
  const { world, states } = services;
  const asked = new WeakSet<Character>();
  world.events.on('labelling', (label) => {
    const { observer, character } = label;
    if (!(character instanceof Mob)) return;
    const { vnum } = character;
    const script = states.of(observer);
    if (!script?.hears(EVENT)) return;
    if (!catalogueValues(services, script, TASKS, `speaker ${vnum}`)) return;
    asked.add(observer);
    for (const mark of script.fire(EVENT, [vnum]).results)
      if (typeof mark === 'string') label.tags += `${mark}&c`;
  });
  world.events.on('looked', ({ character }) => {
    if (asked.delete(character)) states.of(character)?.fire(EVENT, [], { canWait: true });
  });
}

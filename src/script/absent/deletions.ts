import * as z from 'zod';
import type { Storage } from '../../store/storage.ts';
import type { World } from '../../world/world.ts';
import type { Owner } from '../states/owner.ts';
import type { Runner } from '../states/runner.ts';
import type { Script } from '../states/script.ts';
import type { States } from '../states/states.ts';

export const DELETION_HOOK = 'player_deleted';
/** For a script that is never loaded again. */
const MOST_UNTOLD = 10_000;

const keyOf = ({ script: { subject }, name }: Owner) => `${subject.kind} ${subject.record?.key} ${name}`;

/**
 * Fires `player_deleted` once for each script that has ever listened to it. One that is unloaded, switched off or broken
 * at the time is told as it next loads, before any player can use it.
 */
export function tellOfDeletions(world: World, states: States, runner: Runner, storage: Storage): void {
  const untold = storage.table('untold_deletions', z.array(z.string()));

  function catchUp(script: Script): void {
    if (!script.subject.record) return;
    for (const owner of script.hearersOf(DELETION_HOOK)) {
      const names = untold.get(keyOf(owner));
      if (names?.length !== 0) untold.set(keyOf(owner), []);
      for (const name of names ?? []) {
        runner.beginStep();
        script.fire(DELETION_HOOK, [name], { owner, loadOrSave: true });
      }
    }
  }

  states.whenLoaded((script) => runner.whenIdle(() => catchUp(script)));
  world.events.on('player_deleted', ({ name }) => {
    const listening = states.all.flatMap((script) =>
      script.subject.record ? script.hearersOf(DELETION_HOOK) : [],
    );
    for (const key of new Set([...untold.all.keys(), ...listening.map(keyOf)]))
      untold.set(key, [...new Set([...(untold.get(key) ?? []), name])].slice(-MOST_UNTOLD));
    runner.whenIdle(() => states.all.forEach(catchUp));
  });
}

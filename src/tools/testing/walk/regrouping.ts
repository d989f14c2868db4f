import { whyNot } from './bot.ts';
import type { Party } from './party.ts';
import { travel } from './travel.ts';

/** Companions who have fallen behind catch up if they can, and join the group again, as they must after a relog. */
export async function regroup({ leader, members }: Party): Promise<void> {
  for (const companion of members.filter((member) => member !== leader)) {
    companion.barred.clear();
    const { room } = leader.player;
    // One who is in the group is let into the same copy of a dungeon.
    if (await whyNot(() => travel(companion, 'its leader', () => [room]))) continue;
    if (companion.player.master !== leader.player) await companion.type(`follow ${leader.actor.name}`);
    if (companion.player.leader !== leader.player) await leader.type(`group ${companion.actor.name}`);
  }
}

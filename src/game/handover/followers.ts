import { z } from 'zod';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';

const followerSchema = z.object({ name: z.string(), master: z.string(), grouped: z.boolean() });

/** Which players follow which, and are in their groups. */
export function recordFollowers(world: World): z.output<typeof followerSchema>[] {
  return [...world.players.values()].flatMap(({ name, master, leader }) =>
    master instanceof Player ? [{ name, master: master.name, grouped: leader === master }] : [],
  );
}

export function restoreFollowers(world: World, inherited: unknown): void {
  for (const record of z.array(followerSchema).parse(inherited)) {
    const follower = world.players.get(record.name);
    const master = world.players.get(record.master);
    if (!follower || !master || follower.master) continue;
    follower.master = master;
    master.followers = [...master.followers, follower];
    if (record.grouped) follower.leader = master;
  }
}

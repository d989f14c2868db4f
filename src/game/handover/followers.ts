import * as z from 'zod';
import { isPet } from '../../rules/groups/pets.ts';
import { nameSeenBy } from '../../rules/narration.ts';
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';

/** A follower with no name is its master's pet, which comes back by itself. */
const followerSchema = z.object({ name: z.string().optional(), master: z.string(), grouped: z.boolean() });

/** Which players and pets follow which players, and are in their groups. */
export function recordFollowers(world: World): z.output<typeof followerSchema>[] {
  return [...world.players.values()].flatMap((master) =>
    master.followers
      .filter((follower) => follower instanceof Player || isPet(follower))
      .map((follower) => ({
        name: follower instanceof Player ? follower.name : undefined,
        master: master.name,
        grouped: follower.leader === master,
      })),
  );
}

/** No mob but a pet outlives a reboot. */
export function tellOfPartings(world: World): void {
  for (const player of world.players.values()) {
    const name = (other: Character) => nameSeenBy(player, other);
    if (player.opponent) player.send(`&YA reboot ends your fight with ${name(player.opponent)}&Y.&D`);
    for (const follower of player.followers.filter((other) => !(other instanceof Player || isPet(other))))
      player.send(`&YA reboot parts you from ${name(follower)}&Y.&D`);
  }
}

export function restoreFollowers(world: World, inherited: unknown): void {
  for (const record of z.array(followerSchema).parse(inherited)) {
    const master = world.players.get(record.master);
    const follower = record.name ? world.players.get(record.name) : master?.followers.find(isPet);
    if (!follower || !master) continue;
    if (!follower.master) {
      follower.master = master;
      master.followers = [...master.followers, follower];
    }
    if (record.grouped && follower.master === master) follower.leader = master;
  }
}

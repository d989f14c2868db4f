/** Making a player, and taking one into and out of the game. */
import { PULSES } from '../world/clock.ts';
import { Player } from '../world/player.ts';
import { profileSchema } from '../world/profile.ts';
import type { Room } from '../world/room.ts';
import { type Sex, STATS } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';
import { wayOut } from './instances/crossing.ts';
import { removeCharacter } from './mobs.ts';
import { relocate } from './movement/relocate.ts';
import { narrate } from './narration.ts';
import { restore } from './regeneration.ts';
import { lookAround } from './room-view.ts';

export interface Origin {
  name: string;
  sex: Sex;
  class: string;
  race: string;
}

export function createPlayer(world: World, origin: Origin): Player {
  const profile = profileSchema.parse({
    class: origin.class,
    race: origin.race,
    createdAt: world.clock.now(),
    // Of all the game's numbers, only items' are never given out twice.
    id: world.nextItemId(),
  });
  const player = new Player(world, origin.name, profile);
  const modifiers = world.rulebook.classes.get(origin.class)?.modifiers;
  player.sex = origin.sex;
  for (const stat of STATS) player.base[stat] += modifiers?.[stat] ?? 0;
  restore(player);
  return player;
}

function startTicking(player: Player): void {
  const { clock, dice, events } = player.world;
  const tick = () => (player.gone ? timer.cancel() : events.emit('ticked', { player }));
  // Players who log in together, as after a reboot, must not all tick on one pulse.
  const timer = clock.every(PULSES.tick, tick, dice.between(PULSES.tick / 2, PULSES.tick));
}

/** Scripts run at each step, and any of them may move the player or make it quit. A `quiet` entry is neither seen nor sees. */
export function enterGame(player: Player, room: Room, { isNew = false, quiet = false } = {}): void {
  const { world } = player;
  world.players.set(player.name, player);
  startTicking(player);
  world.events.emit('player_opened', { player, isNew });
  const wasInInstance = player.profile.wayOut !== undefined && player.room === world.nowhere;
  if (wasInInstance)
    player.send('&YYou were in a private copy of a place, and are now back where you went in.&D');
  if (player.room === world.nowhere)
    relocate(player, wasInInstance ? wayOut(player) : room, {
      arrival: quiet ? undefined : '$n has entered the game.',
      details: { commonplace: true },
      look: false,
    });
  if (player.gone) return;
  world.events.emit('entered_game', { player });
  if (!player.gone && (!quiet || wasInInstance)) lookAround(player);
}

export function leaveGame(player: Player): void {
  const { world } = player;
  if (player.gone || player.leaving) return;
  player.leaving = true;
  world.events.emit('leaving_game', { player });
  world.events.emit('closing_player', { player });
  narrate({ actor: player, commonplace: true }, { room: '$n has left the game.' });
  world.players.delete(player.name);
  removeCharacter(player, 'logout');
}

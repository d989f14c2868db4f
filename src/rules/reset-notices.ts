/** A reset changes doors with nobody's hand on them, so those whom that affects are told. */
import type { DoorState } from '../content/vocabulary.ts';
import { capitalise } from '../text/words.ts';
import type { Player } from '../world/player.ts';
import type { Exit } from '../world/room.ts';
import type { Zone } from '../world/zone.ts';
import { doorName } from './movement/doors.ts';
import { findPath } from './movement/paths.ts';

export type Door = Pick<Exit, 'state' | 'hidden'>;

/** Whoever can reach so many rooms is not shut in. */
const ROOMY = 200;

function movement(before: DoorState, after: DoorState): string | undefined {
  if (before === after) return undefined;
  if (after === 'open') return 'swings open';
  if (before === 'open') return after === 'locked' ? 'swings shut, and its lock clicks' : 'swings shut';
  return after === 'locked' ? 'locks itself with a click' : 'unlocks itself with a click';
}

function describeChange(exit: Exit, before: Door): string | undefined {
  if (before.hidden) return undefined;
  if (exit.hidden) return `The way ${exit.direction} closes up, and is lost to sight.`;
  const moved = movement(before.state, exit.state);
  return moved && `${capitalise(doorName(exit))} leading ${exit.direction} ${moved}.`;
}

function canLeave({ world, room: here }: Player, doorOf: (exit: Exit) => Door): boolean {
  let seen = 0;
  const path = findPath(
    world,
    here,
    (room) => room.zone !== here.zone || room === world.startRoom || ++seen > ROOMY,
    {
      passable: (exit) => doorOf(exit).state !== 'locked',
    },
  );
  return path !== undefined;
}

/** `doors` has each door and hidden exit as it was before the reset. */
export function tellOfDoors(zone: Zone, doors: ReadonlyMap<Exit, Door>): void {
  const asItWas = (exit: Exit) => doors.get(exit) ?? exit;
  const hasLocked = [...doors].some(([exit, { state }]) => exit.state === 'locked' && state !== 'locked');
  for (const player of zone.players) {
    const changes = player.room.exits.flatMap((exit) => describeChange(exit, asItWas(exit)) ?? []);
    if (player.awake) for (const change of changes) player.send(change);
    if (hasLocked && !canLeave(player, (exit) => exit) && canLeave(player, asItWas))
      player.send('&YA lock has turned behind you. Without its key, "recall" may be your only way out.&D');
  }
}

/** A reset changes doors with nobody's hand on them, so those whom that affects are told. */
import type { DoorState } from '../content/vocabulary.ts';
import { capitalise } from '../text/words.ts';
import type { Player } from '../world/player.ts';
import type { Exit } from '../world/room.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';
import { doorName } from './movement/doors.ts';
import { findPath } from './movement/paths.ts';

type Door = Pick<Exit, 'state' | 'hidden'>;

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

export function withDoorNotices(world: World, zone: Zone, reset: () => void): void {
  if (zone.players.size === 0) return reset();
  const doors = new Map<Exit, Door>();
  for (const vnum in zone.area.data.rooms) {
    for (const exit of world.findRoom(Number(vnum), zone)?.exits ?? [])
      if (exit.data.door || exit.data.flags.includes('hidden')) doors.set(exit, { ...exit });
  }
  reset();
  const asItWas = (exit: Exit) => doors.get(exit) ?? exit;
  const hasLocked = [...doors].some(([exit, { state }]) => exit.state === 'locked' && state !== 'locked');
  for (const player of zone.players) {
    const changes = player.room.exits.flatMap((exit) => describeChange(exit, asItWas(exit)) ?? []);
    if (player.awake) for (const change of changes) player.send(change);
    if (hasLocked && !canLeave(player, (exit) => exit) && canLeave(player, asItWas))
      player.send('&YA lock has turned behind you. Without its key, "recall" may be your only way out.&D');
  }
}

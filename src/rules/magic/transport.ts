import type { EffectOf } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { Mob } from '../../world/mob.ts';
import type { Room } from '../../world/room.ts';
import { protectionOf } from '../combat/protection.ts';
import { saves } from '../combat/resistance.ts';
import { areAllies, controllerOf } from '../groups/membership.ts';
import { roomFor } from '../instances/crossing.ts';
import { relocate } from '../movement/relocate.ts';
import { barrier } from '../movement/walking.ts';
import type { AbilityUse } from './targeting.ts';

const TELEPORT_TRIES = 50;
/** A mob more than this many levels above the caster can be neither summoned nor reached. */
const LEVEL_REACH = 3;

/** Magic neither sees nor leads into such a room. */
export function isShrouded(room: Room): boolean {
  return (
    room.is('noastral') ||
    room.is('private') ||
    room.is('solitary') ||
    room.is('immortal') ||
    room.is('death')
  );
}

/** Magic leads out of an instance, but never into one. */
function admits(room: Room, traveller: Character): boolean {
  if (instanceOf(room) && room.zone !== traveller.room.zone) return false;
  return !isShrouded(room) && !barrier(traveller, room);
}

function isAnchored(character: Character): boolean {
  return character.room.is('norecall') || character.affectedBy('curse');
}

/** One with a way out, so that nobody is stranded in a builder's store room. */
function randomRoom(traveller: Character): Room | undefined {
  const { world } = traveller;
  const rooms = [...world.rooms.values()];
  for (let tries = 0; tries < TELEPORT_TRIES; tries++) {
    const room = world.findRoom(world.dice.pick(rooms)?.vnum, traveller.room.zone);
    if (!room || room === traveller.room || room.is('norecall') || !admits(room, traveller)) continue;
    if (room.exits.some((exit) => world.destination(exit))) return room;
  }
  return undefined;
}

/** A player is moved only by an ally or a mob, and a mob only if it could be fought and fails to resist. */
function yields({ actor, victim, level }: AbilityUse): boolean {
  if (areAllies(actor, victim)) return true;
  if (!(victim instanceof Mob)) return controllerOf(actor) instanceof Mob;
  return victim.level <= level + LEVEL_REACH && !protectionOf(victim, actor) && !saves(victim, level);
}

function destination(to: EffectOf<'transport'>['to'], use: AbilityUse): Room | undefined {
  const { actor, victim, level } = use;
  if (to === 'target') {
    const reachable = victim.level <= level + LEVEL_REACH && !isAnchored(actor) && admits(victim.room, actor);
    return reachable ? victim.room : undefined;
  }
  if (isAnchored(victim) || !yields(use)) return undefined;
  if (to === 'start') return actor.world.startRoom;
  if (to === 'anywhere') return randomRoom(victim);
  return victim.room.is('nosummon') || victim.opponent || !admits(actor.room, victim)
    ? undefined
    : actor.room;
}

export function transport({ to }: EffectOf<'transport'>, use: AbilityUse): void {
  const traveller = to === 'target' ? use.actor : use.victim;
  const bound = destination(to, use);
  const room = bound && roomFor(traveller, bound);
  if (!room || room === traveller.room) return use.actor.send('The air shimmers, but nothing comes of it.');
  traveller.send('The world folds around you.');
  relocate(traveller, room, {
    departure: '$n folds out of sight.',
    arrival: '$n unfolds out of the air.',
    cause: 'forced',
  });
}

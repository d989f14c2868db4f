import type { EffectOf } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { Mob } from '../../world/mob.ts';
import { placeItem } from '../../world/placement.ts';
import type { Room } from '../../world/room.ts';
import { protectionOf } from '../combat/protection.ts';
import { saves } from '../combat/saving.ts';
import { areAllies, controllerOf } from '../groups/membership.ts';
import { roomFor } from '../instances/crossing.ts';
import { burden } from '../items/carrying.ts';
import { createItem, improvise, moveItem } from '../items/lifecycle.ts';
import { ignores } from '../sanctions.ts';
import { relocate } from '../movement/relocate.ts';
import { barrier } from '../movement/walking.ts';
import { echo, narrate } from '../narration.ts';
import { fadeAfter, requireSpendable } from './item-effects.ts';
import { type AbilityUse, reckonTicks } from './targeting.ts';

const TELEPORT_TRIES = 50;
const IN_VAIN = 'The air shimmers, but nothing comes of it.';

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
function yields({ actor, victim, level }: AbilityUse, reach: number): boolean {
  if (areAllies(actor, victim)) return true;
  if (!(victim instanceof Mob)) return controllerOf(actor) instanceof Mob;
  return victim.level <= level + reach && !protectionOf(victim, actor) && !saves(victim, level);
}

function isReachable({ actor, victim, level }: AbilityUse, reach: number): boolean {
  return victim.level <= level + reach && !isAnchored(actor) && admits(victim.room, actor);
}

function destination({ to, reach }: EffectOf<'transport'>, use: AbilityUse): Room | undefined {
  const { actor, victim } = use;
  if (to === 'target') return isReachable(use, reach) ? victim.room : undefined;
  if (isAnchored(victim) || !yields(use, reach)) return undefined;
  if (to === 'start') return actor.world.startRoom;
  if (to === 'anywhere') return randomRoom(victim);
  return victim.room.is('nosummon') || victim.opponent || !admits(actor.room, victim)
    ? undefined
    : actor.room;
}

export function transport(effect: EffectOf<'transport'>, use: AbilityUse): void {
  const traveller = effect.to === 'target' ? use.actor : use.victim;
  const bound = destination(effect, use);
  const room = bound && roomFor(traveller, bound);
  if (!room || room === traveller.room) return use.actor.send(IN_VAIN);
  traveller.send('The world folds around you.');
  relocate(traveller, room, {
    departure: '$n folds out of sight.',
    arrival: '$n unfolds out of the air.',
    cause: 'forced',
  });
}

export function openPortal({ ticks, both_ways, reach }: EffectOf<'portal'>, use: AbilityUse): void {
  const { world, room: here } = use.actor;
  const there = use.victim.room;
  const leadsBack = !there.is('norecall') && !isShrouded(here) && !instanceOf(here);
  if (here === there || !isReachable(use, reach)) return use.actor.send(IN_VAIN);
  const open = (from: Room, to: Room) => {
    const looks = {
      keywords: 'portal gate',
      short: 'a rippling portal',
      long: 'A rippling portal hangs here.',
    };
    const portal = createItem(
      world,
      improvise({ ...looks, type: 'portal', flags: ['notake'], to: to.vnum }),
      'spell',
    );
    fadeAfter(world, portal, reckonTicks(ticks, use));
    placeItem(portal, from);
    echo(from, 'A rippling portal opens in the air.');
  };
  open(here, there);
  if (both_ways && leadsBack) open(there, here);
}

/** Sends an item into the hands of someone far away. */
export function deliver({ reach }: EffectOf<'deliver'>, use: AbilityUse): void {
  const { actor, victim } = use;
  const item = requireSpendable(use.item);
  const welcome = victim !== actor && !ignores(victim, actor) && !burden(victim, item);
  if (!welcome || !isReachable(use, reach)) return actor.send(IN_VAIN);
  narrate(
    { actor, victim, item },
    { actor: '$p vanishes, bound for $N.', victim: '$p drops into your hands, sent by $n.' },
  );
  moveItem(item, victim);
  actor.world.events.emit('lost_item', { character: actor, item });
  if (item.holder === victim) actor.world.events.emit('got_item', { character: victim, item });
}

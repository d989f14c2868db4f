/** What a room does to those who are in it. */
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Room, Trap } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { hurt } from '../combat/attack.ts';
import { die } from '../combat/death.ts';
import { roomFor } from '../instances/crossing.ts';
import { narrate } from '../narration.ts';
import { relocate } from './relocate.ts';

function isDrowning(player: Player): boolean {
  return player.room.data.sector === 'underwater' && !player.affectedBy('aqua_breath') && !isImmortal(player);
}

/** The victim is thrown back to die, so that its corpse lies where it can be reached. */
function springDeathTrap(victim: Character, from: Room): void {
  victim.send('&RThis place is death to enter.&D');
  const safety = from.is('death') || from === victim.world.nowhere ? victim.world.startRoom : from;
  if (safety.is('death')) return;
  relocate(victim, safety, { arrival: '$n staggers back, mortally hurt.', look: false });
  die(victim, undefined);
}

function runDeathTraps(world: World): void {
  world.events.on('arrived', ({ character, from }) => {
    if (character instanceof Player && !isImmortal(character) && character.room.is('death'))
      springDeathTrap(character, from);
  });
}

function runDrowning(world: World): void {
  const divers = new Set<Player>();
  world.events.on('entered_room', ({ character }) => {
    if (character instanceof Player && character.room.data.sector === 'underwater') divers.add(character);
  });
  world.clock.every(PULSES.regeneration, () => {
    for (const diver of divers) {
      if (diver.room.data.sector !== 'underwater') divers.delete(diver);
      if (!isDrowning(diver) || !diver.link) continue;
      diver.send('&RYou cannot breathe!&D');
      hurt(diver, Math.ceil(diver.stat('max_hit') / 8), { noun: 'drowning' });
    }
  });
}

function runTeleports(world: World): void {
  const armed = new Set<Room>();
  world.events.on('entered_room', ({ character: { room } }) => {
    const { teleport } = room.data;
    if (!teleport || armed.has(room)) return;
    armed.add(room);
    world.clock.after(teleport.seconds * PULSES.second, () => {
      armed.delete(room);
      const to = world.findRoom(teleport.to, room.zone);
      if (!to || to === room) return;
      for (const character of [...room.characters]) {
        const there = character instanceof Player && character.room === room && roomFor(character, to);
        if (there) relocate(character, there, { arrival: '$n arrives from somewhere.' });
      }
    });
  });
}

export function runRoomHazards(world: World): void {
  runDeathTraps(world);
  runDrowning(world);
  runTeleports(world);
}

function spring(character: Character, { trap }: Room, moment: 'onEntering' | 'onLeaving'): void {
  if (!trap?.[moment] || trap.charges <= 0 || !(character instanceof Player) || isImmortal(character)) return;
  trap.charges--;
  narrate(
    { actor: character, text: trap.noun },
    {
      actor: '&RYou spring a trap, and are caught by $t!&D',
      room: '$n springs a trap, and is caught by $t!',
    },
  );
  hurt(character, character.world.dice.between(trap.level, 2 * trap.level), { noun: 'trap' });
}

/** In place of any that the room has. */
export function setTrap(room: Room, trap: Trap): void {
  room.trap = trap;
}

export function springTraps(world: World): void {
  world.events.on('arrived', ({ character, from }) => {
    const { room } = character;
    spring(character, from, 'onLeaving');
    if (character.room === room) spring(character, room, 'onEntering');
  });
}

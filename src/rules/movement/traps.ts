import type { Character } from '../../world/character.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Room, Trap } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { hurt } from '../combat/attack.ts';
import { narrate } from '../narration.ts';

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
  hurt(character, character.world.dice.between(trap.level, 2 * trap.level));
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

import type { Character } from '../../world/character.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { hurt } from '../combat/attack.ts';
import { narrate } from '../narration.ts';

export interface Trap {
  charges: number;
  /** What springs: "a dart". */
  noun: string;
  level: number;
  onEntering: boolean;
  onLeaving: boolean;
}

/** Hidden traps that wound mortals who walk into or out of a room. A room has at most one. */
export class Traps {
  private readonly byRoom = new WeakMap<Room, Trap>();

  constructor(world: World) {
    world.events.on('arrived', ({ character, from }) => {
      const { room } = character;
      this.spring(character, from, 'onLeaving');
      if (character.room === room) this.spring(character, room, 'onEntering');
    });
  }

  set(room: Room, trap: Trap): void {
    this.byRoom.set(room, trap);
  }

  private spring(character: Character, room: Room, trigger: 'onEntering' | 'onLeaving'): void {
    const trap = this.byRoom.get(room);
    if (!trap?.[trigger] || trap.charges <= 0 || !(character instanceof Player) || isImmortal(character))
      return;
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
}

/** Who is fighting whom. */
import type { Character } from '../../world/character.ts';

/** Sets one side only, and only if it has no opponent yet. */
export function engage(character: Character, opponent: Character): void {
  if (character.opponent || character === opponent) return;
  character.opponent = opponent;
  character.position = 'standing';
  character.furniture = undefined;
  character.world.events.postpone('fight_started', { character, opponent });
}

function disengage(character: Character): void {
  if (!character.opponent) return;
  character.opponent = undefined;
  character.world.events.postpone('fight_ended', { character });
}

/** Stops a character's fight. Those who fought it turn on whoever else is attacking them. */
export function leaveFight(character: Character): void {
  const present = character.room.characters;
  disengage(character);
  for (const other of present) {
    if (other.opponent !== character) continue;
    const attacker = present.find((candidate) => candidate.opponent === other);
    if (attacker) other.opponent = attacker;
    else disengage(other);
  }
}

/** Stops a character's fight, and no grudge on either side starts it again. */
export function makePeace(character: Character): void {
  for (const other of character.room.characters) {
    if (other === character || other.opponent === character)
      character.world.events.emit('soothed', { character: other });
  }
  leaveFight(character);
}

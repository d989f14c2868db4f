import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { obstacle, walk } from '../movement/walking.ts';
import { refuse } from '../refusal.ts';

const ESCAPE_PERCENT = 75;

export function flee(character: Character): void {
  const { dice, clock } = character.world;
  if (!character.opponent) refuse('You are not fighting anyone.');
  const exit =
    dice.pick(character.room.exits.filter((way) => !obstacle(character, way))) ??
    refuse('There is nowhere to run!');
  character.busyUntil = clock.pulse + PULSES.round / 2;
  if (!dice.chance(ESCAPE_PERCENT)) refuse('You cannot break away!');
  if (
    walk(character, exit, { departure: `$n flees ${exit.direction}!`, arrival: '$n runs in, out of breath.' })
  ) {
    character.send(`You flee ${exit.direction}.`);
  }
}

/** Skills that work by themselves outside a fight. A game without one pays nothing for it. */
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { hurt } from '../combat/attack.ts';
import { narrate } from '../narration.ts';
import { lag } from './exertion.ts';
import { exercise, proficiency, succeeds } from './proficiency.ts';
import { mountOf } from './riding.ts';

const FALL_HARM = 5;
/** So that nobody who has fallen into a pit is there for good. */
const UNTRAINED_CLIMBING = 10;
/** At full proficiency. */
const BEST_DISCOUNT = 0.25;

function keepsFooting(climber: Character): boolean {
  if (!(climber instanceof Player) || climber.affectedBy('flying') || mountOf(climber)) return true;
  if (succeeds(climber, 'climb', UNTRAINED_CLIMBING)) return true;
  narrate(
    { actor: climber },
    { actor: 'You lose your grip, and fall.', room: '$n tries to climb, and falls.' },
  );
  lag(climber, 1);
  hurt(climber, FALL_HARM, { noun: 'fall', kind: 'blunt', canKill: false });
  return false;
}

export function useKnacks({ rulebook: { skills }, events }: World): void {
  if (skills.has('climb'))
    events.on('moving', ({ character, direction }) => {
      const isSteep = direction && character.room.exit(direction)?.data.flags.includes('climb');
      return !isSteep || keepsFooting(character);
    });
  if (skills.has('haggle')) {
    events.on('pricing', (deal) => {
      const skill = deal.trade === 'buy' ? proficiency(deal.customer, 'haggle') / 100 : 0;
      deal.price -= Math.floor(deal.price * BEST_DISCOUNT * skill ** 2);
    });
    events.on('bought', ({ character }) => exercise(character, 'haggle'));
  }
}

import { capitalise, counted } from '../../text/words.ts';
import type { Item } from '../../world/item.ts';
import { averageDamage, protection } from '../combat/prowess.ts';
import { SLOT_PHRASES, slotsFor } from './equipment.ts';

function lightLeft({ state: { hours } }: Item): string {
  return hours === undefined || hours < 0 ? 'never burns out' : `burns for ${counted(hours, 'more hour')}`;
}

/** What anyone can tell by handling a thing. Its magic takes `identify`. */
export function appraise(item: Item): string {
  const { data, state } = item;
  const [slot] = slotsFor(item);
  const uses = [
    data.type === 'weapon' &&
      `does ${averageDamage(item)} damage on average${data.damage ? ` (${data.damage})` : ''}`,
    data.type === 'armor' && `gives ${protection(item)} protection`,
    data.type === 'armor' && slot && `is worn ${SLOT_PHRASES[slot].replace('$s', 'your')}`,
    data.type === 'light' && lightLeft(item),
    data.type === 'food' && data.hours && `feeds you for ${counted(data.hours, 'hour')}`,
    data.type === 'container' && data.capacity && `holds a weight of ${data.capacity}`,
    state.level > 1 && `is level ${state.level}`,
    `weighs ${data.weight}`,
  ].filter((fact) => typeof fact === 'string');
  return `${capitalise(item.name)}&D ${new Intl.ListFormat('en-GB').format(uses)}.`;
}

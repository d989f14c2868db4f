import type { Item } from '../../world/item.ts';
import { LID_BITS } from '../api/smaug-numbers.ts';

/** The numbered values that a .are file would give the item as it is now. Those that this game lacks are absent. */
export function numberedValues({ data, state }: Item): (number | undefined)[] {
  const poisoned = Number(state.poisoned ?? false);
  switch (data.type) {
    case 'light':
      return [0, 0, state.hours ?? -1];
    case 'scroll':
    case 'potion':
    case 'pill':
      return [data.spell_level];
    case 'wand':
    case 'staff':
      return [data.spell_level, data.charges, state.charges];
    case 'armor':
      return [data.armor];
    case 'container':
      return [data.capacity, state.lid && LID_BITS[state.lid], data.key];
    case 'drink':
      return [data.capacity, state.sips, undefined, poisoned];
    case 'food':
      return [data.hours, 0, 0, poisoned];
    case 'money':
      return [state.coins];
    default:
      return [];
  }
}

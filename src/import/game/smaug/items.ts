import { clamp } from '../../../base/clamp.ts';
import { BROKEN } from '../../../world/item.ts';
import type { ItemFormat } from '../old-server.ts';

/** The condition of a new weapon. */
const SOUND_WEAPON = 12;

export const SMAUG_ITEMS: ItemFormat = {
  coinVnums: [2, 3],
  weightPerPound: 1,
  savesBackwards: false,
  affectsExpire: false,
  unsavedLevel: () => 0,
  // Armour keeps what it protects by now, and what it would if it were mended.
  values({ type, row }) {
    const now = row.number(0);
    const damage = (whole: number) => clamp(Math.round(BROKEN * (1 - now / whole)), 0, BROKEN - 1);
    if (now <= 0) return {};
    if (type === 'weapon') return { damaged: damage(SOUND_WEAPON) };
    const armor = Math.max(now, row.number(1));
    return type === 'armor' ? { armor, damaged: damage(armor) } : {};
  },
};

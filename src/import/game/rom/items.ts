import type { ItemFormat } from '../old-server.ts';

/** ROM's areas name a liquid, and its player files number it. */
const LIQUIDS = `water, beer, red wine, ale, dark ale, whisky, lemonade, firebreather, local specialty,
  slime mold juice, milk, tea, coffee, blood, salt water, coke, root beer, elvish wine, white wine, champagne, mead,
  rose wine, benedictine wine, vodka, cranberry juice, orange juice, absinthe, brandy, aquavit, schnapps, icewine,
  amontillado, sherry, framboise, rum, cordial`.split(/,\s+/);

export const ROM_ITEMS: ItemFormat = {
  coinVnums: [1, 2, 3, 4, 5],
  weightPerPound: 10,
  savesBackwards: true,
  affectsExpire: true,
  unsavedLevel: ({ level }) => level,
  values({ row, read }, usual) {
    // Its areas give these as words, and its player files as numbers of its own.
    const { attack, skill, key } = usual;
    const liquid = read.liquid && (LIQUIDS[row.number(2)] ?? usual.liquid);
    // It does not save the name of a fourth spell.
    const spells = read.spells && [...read.spells, ...(usual.spells?.slice(3) ?? [])];
    return { attack, skill, key, liquid, spells };
  },
};

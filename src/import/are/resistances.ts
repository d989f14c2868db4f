import type { ObjectData } from '../../content/areas/schema.ts';
import { type Resistance, RESISTANCES } from '../../content/vocabulary.ts';
import type { AreFile } from './are-file.ts';
import { damageKinds } from './meanings.ts';
import { nameOf, namesOfBits } from './tables.ts';

/** ROM says what a set of bits `grants`. SMAUG has a location for each resistance, and the bits in the modifier. */
export interface Ward {
  location: number;
  modifier: number;
  grants?: { so: Resistance; bits: bigint };
}

export const isResistance = (location: string) => RESISTANCES.some((so) => so === location);

/** What an object's modifiers make its wearer immune, resistant and susceptible to. */
export function resistancesIn(file: AreFile, line: number, wards: Ward[]): Pick<ObjectData, Resistance> {
  const { tables } = file.dialect;
  const found: Pick<ObjectData, Resistance> = {};
  for (const so of RESISTANCES) {
    let bits = 0n;
    for (const { location, modifier, grants } of wards) {
      if (grants?.so === so) bits |= grants.bits;
      if (nameOf(location, tables.applies) === so) bits |= BigInt(modifier >>> 0);
    }
    const kinds = damageKinds(file, line, namesOfBits(bits, tables.damageKinds));
    if (kinds.length > 0) found[so] = kinds;
  }
  return found;
}

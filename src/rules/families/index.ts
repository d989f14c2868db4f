import type { FamilyName } from '../../content/vocabulary.ts';
import type { World } from '../../world/world.ts';
import type { Family } from './family.ts';
import { MERC } from './merc.ts';
import { MOONKEEP } from './moonkeep.ts';
import { ROM } from './rom.ts';
import { SMAUG } from './smaug.ts';

export const FAMILY_RULES: Record<FamilyName, Family> = {
  moonkeep: MOONKEEP,
  smaug: SMAUG,
  rom: ROM,
  merc: MERC,
};

/** The rules of the game that something is in. */
export function rulesOf({ world }: { world: World }): Family {
  return FAMILY_RULES[world.rules];
}

import type { AreaData } from '../content/areas/schema.ts';
import { FAMILIES, type FamilyName } from '../content/vocabulary.ts';

export const STARTER_ROOM = 10300;

/**
 * Whose rules a game follows, and why. The start room has no say, so that it can be moved freely, and nor has an
 * area under construction.
 */
export function chooseRules(
  areas: readonly { data: AreaData }[],
  setting: FamilyName | undefined,
): { rules: FamilyName; because: string } {
  if (setting) return { rules: setting, because: 'the setting "rules" says so' };
  const open = areas.map(({ data }) => data).filter(({ closed }) => !closed);
  // Its tasks are made for our rules, and a few old areas would outnumber it.
  if (open.some(({ family, rooms }) => family === 'moonkeep' && STARTER_ROOM in rooms))
    return { rules: 'moonkeep', because: 'it has the starter world' };
  const roomsIn = (some: AreaData[]) => some.reduce((sum, { rooms }) => sum + Object.keys(rooms).length, 0);
  const roomsOf = (name: FamilyName) => roomsIn(open.filter(({ family }) => family === name));
  const rules = FAMILIES.reduce((most, name) => (roomsOf(name) > roomsOf(most) ? name : most));
  return { rules, because: `that family has ${roomsOf(rules)} of its ${roomsIn(open)} open rooms` };
}

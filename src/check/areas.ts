/** What the game plays around, but a builder would want to know. Real worlds have much of it, so it is grouped. */
import { join } from 'node:path';
import type { LoadedArea } from '../areas/load.ts';
import { Warnings } from '../areas/warnings.ts';
import type { CheckedGame } from '../cli/check.ts';
import { SPECIALS } from '../rules/combat/specials.ts';
import type { Problem } from '../text/problem.ts';
import { didYouMean } from '../text/suggest.ts';
import { counted } from '../text/words.ts';
import type { Survey } from './survey.ts';

const MOST_ROOMS_NAMED = 12;

function unknownNames({ data, lineOf }: LoadedArea, spells: Set<string>, warnings: Warnings): void {
  for (const [vnum, { special }] of Object.entries(data.mobs)) {
    if (special === undefined || SPECIALS.has(special)) continue;
    const message = `mob ${vnum}: there is no special function "${special}", so it does nothing.`;
    warnings.add(lineOf(['mobs', Number(vnum), 'special']), `special ${special}`, message + didYouMean(special, SPECIALS.keys()));
  }
  for (const [vnum, object] of Object.entries(data.objects)) {
    for (const spell of (object.spells ?? []).filter((name) => !spells.has(name.toLowerCase()))) {
      const message = `object ${vnum}: there is no spell "${spell}", so it does nothing.${didYouMean(spell, spells)}`;
      warnings.add(lineOf(['objects', Number(vnum), 'spells']), `spell ${spell}`, message);
    }
  }
}

function unreachableRooms({ data, lineOf }: LoadedArea, { world, reachable }: Survey, warnings: Warnings): void {
  // The room after a pet shop holds its stock.
  const isBackstage = (vnum: number) => world.rooms.get(vnum)?.is('immortal') || world.rooms.get(vnum - 1)?.is('petshop');
  const vnums = data.closed ? [] : Object.keys(data.rooms).map(Number);
  const lost = vnums.filter((vnum) => !reachable.has(vnum) && !isBackstage(vnum));
  if (lost[0] === undefined) return;
  const named = lost.slice(0, MOST_ROOMS_NAMED).join(', ') + (lost.length > MOST_ROOMS_NAMED ? ', ...' : '');
  const message = `${counted(lost.length, 'room')} cannot be reached from the start room, ${world.startRoom.vnum}: ${named}`;
  warnings.add(lineOf(['rooms', lost[0]]), message);
}

export function checkAreas({ areas, settings, rulebook }: CheckedGame, survey: Survey): Problem[] {
  const spells = new Set([...rulebook.spells].flatMap(([name, { aliases }]) => [name, ...aliases]));
  return areas.flatMap((area) => {
    const warnings = new Warnings(join(settings.areas.path, area.file));
    unknownNames(area, spells, warnings);
    unreachableRooms(area, survey, warnings);
    return warnings.problems();
  });
}

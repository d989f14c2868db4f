import { join } from 'node:path';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import type { Problem } from '../base/problem.ts';
import { counted } from '../text/words.ts';
import type { Survey } from './survey.ts';

const MOST_ROOMS_NAMED = 12;

/** Real worlds have many such rooms, so each area gets one warning. */
export function checkReach(areas: LoadedArea[], folder: string, { world, reachable }: Survey): Problem[] {
  // The room after a pet shop holds its stock.
  const isBackstage = (vnum: number) =>
    world.rooms.get(vnum)?.is('immortal') || world.rooms.get(vnum - 1)?.is('petshop');

  return areas.flatMap(({ file, data, lineOf }): Problem[] => {
    const vnums = data.closed ? [] : Object.keys(data.rooms).map(Number);
    const lost = vnums.filter((vnum) => !reachable.has(vnum) && !isBackstage(vnum));
    if (lost[0] === undefined) return [];
    const named =
      lost.slice(0, MOST_ROOMS_NAMED).join(', ') + (lost.length > MOST_ROOMS_NAMED ? ', ...' : '');
    const message = `${counted(lost.length, 'room')} cannot be reached from the start room (${world.startRoom.vnum}): ${named}`;
    return [
      {
        severity: 'warning',
        file: join(folder, file),
        line: lineOf(['rooms', lost[0]]),
        message,
      },
    ];
  });
}

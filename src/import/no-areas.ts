/** Says what was found where an area was expected. */
import { readdirSync } from 'node:fs';
import type { Problem } from '../base/problem.ts';
import { LineError } from '../base/text-file.ts';
import { firstFew } from '../text/words.ts';

const SECTION =
  /^[ \t]*#(?:FUSSAREA|AREA|HELPS|SOCIALS|MOBILES|MOBOLD|MOBPROGS|OBJECTS|OBJOLD|ROOMS|ROOMDATA|RESETS|SHOPS|SPECIALS|NEW_?(?:MOB|OBJ|ROOM)|\$)/m;
const NAMES_SHOWN = 5;
/** Where a new game has its areas, of which it may have none yet. */
const USUAL_FOLDER = 'areas';

export function checkIsArea(text: string): string {
  if (/^\s*#PLAYER\b/.test(text))
    throw new LineError(
      1,
      "this is a player's file, not an area. To bring players, import the top folder of their game",
    );
  if (SECTION.test(text)) return text;
  const start = JSON.stringify(text.trimStart().slice(0, 30).split('\n')[0]);
  throw new LineError(
    1,
    `this is not an area file of SMAUG, ROM or Merc: it has none of their sections, and starts ${start}`,
  );
}

/** For a folder from which nothing loaded. `setting` is the value of areas.path. */
export function whyNoAreas(path: string, setting = USUAL_FOLDER): Problem[] {
  const names = readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !/^\.|^readme|\.(?:md|lua)$/i.test(name))
    .map((entry) => entry.name + (entry.isDirectory() ? '/' : ''));
  if (names.length === 0 && setting === USUAL_FOLDER) return [];
  const found = names.length > 0 ? `It holds ${firstFew(names, NAMES_SHOWN)}` : 'It is empty';
  const message = `this folder has no area that can be read. ${found}. areas.path must name the folder that itself has the .are or .yaml files`;
  return [{ severity: 'error', file: '.', line: 1, message }];
}

/** The part of `moonkeep check` that concerns one area, for a builder at work in a running game. */
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { unknownMagic } from './rulebook-names.ts';
import type { Problem } from '../base/problem.ts';
import type { World } from '../world/world.ts';
import { checkLuaCode } from './lua-code.ts';
import { scriptOfArea } from './scripts.ts';
import { checkReach, Survey } from './survey.ts';
import { checkScriptVnums } from './vnums.ts';

/** It runs after every edit, so it reads no script but the area's own. Files are named as within the folder of areas. */
export function checkArea(world: World, areas: LoadedArea[], area: LoadedArea): Problem[] {
  const scripts = scriptOfArea(area, '');
  const survey = new Survey(world, areas, scripts);
  return [
    ...crossCheck(areas).filter(({ file }) => file === area.file),
    ...unknownMagic([area], world.rulebook.spells),
    ...checkReach([area], '', survey),
    ...checkLuaCode(scripts),
    ...scripts.flatMap((script) => checkScriptVnums(script, survey)),
  ];
}

/** The part of `moonkeep check` that concerns one area, for a builder at work in a running game. */
import type { Problem } from '../base/problem.ts';
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { Reading } from '../lint/reading.ts';
import { describeApi } from '../script/reference/api.ts';
import type { World } from '../world/world.ts';
import { checkBalance } from './balance.ts';
import { directoryOf } from './directory.ts';
import { checkLuaCode } from './lua-code.ts';
import { checkOversights } from './oversights.ts';
import { unknownMagic } from './rulebook-names.ts';
import { scriptOfArea } from './scripts.ts';
import { checkReach, Survey } from './survey.ts';

/** It runs after every edit, so it reads no script but the area's own. Files are named as within the folder of areas. */
export function checkArea(world: World, areas: LoadedArea[], area: LoadedArea): Problem[] {
  const scripts = scriptOfArea(area, '').map((script) => {
    const directory = directoryOf(world, { endpoints: {} });
    const setting = {
      api: describeApi(),
      directory,
      states: ['area' as const],
      isPartial: area.data.partial,
    };
    return { ...script, reading: script.tree && new Reading(script.tree, setting) };
  });
  return [
    ...crossCheck(areas).filter(({ file }) => file === area.file),
    ...unknownMagic([area], world.rulebook.spells),
    ...checkOversights(area, world),
    ...checkBalance(area),
    ...checkReach([area], '', new Survey(world, areas, scripts)),
    ...checkLuaCode(scripts),
  ];
}

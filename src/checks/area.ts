/** The part of `moonkeep check` that concerns one area, for a builder at work in a running game. */
import type { Problem } from '../base/problem.ts';
import { ownerOf } from '../building/vnums.ts';
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { forEachReference } from '../content/areas/references.ts';
import type { Api, Directory, VnumKind } from '../lint/api.ts';
import { Reading } from '../lint/reading.ts';
import { describeApi } from '../script/reference/api.ts';
import type { World } from '../world/world.ts';
import { checkBalance } from './balance.ts';
import { directoryOf } from './directory.ts';
import { checkLuaCode } from './lua-code.ts';
import { checkOversights } from './oversights.ts';
import { unknownMagic } from './rulebook-names.ts';
import { scriptOfArea } from './scripts.ts';
import { checkReach, numbersIn, Survey } from './survey.ts';

/** Reading a longer one would hold up the players. The editor's page reads it, and so does a check. */
const LONGEST_SCRIPT_READ = 32 * 1024;

/** The problems of a script, and all that they depend on. */
interface Verdict {
  circumstances: string;
  vnums: [kind: VnumKind, vnum: number, exists: boolean][];
  problems: Problem[];
}

/** The area, and those whose records it names. The rest of a large world would take most of the time. */
function withThoseNamed(world: World, areas: LoadedArea[], { file, data }: LoadedArea): LoadedArea[] {
  const files = new Set<string | undefined>([file]);
  forEachReference(data, (kind, vnum) => files.add(ownerOf(world, kind, vnum)?.file));
  return areas.filter((area) => files.has(area.file));
}

/** It runs after every edit, so it reads no script but the area's own, and that only if something has changed for it. */
export class AreaChecker {
  private api: Api | undefined;
  private readonly verdicts = new Map<string, Verdict>();

  constructor(private readonly world: World) {}

  /** Files are named as within the folder of areas. */
  check(areas: LoadedArea[], area: LoadedArea): Problem[] {
    const { world } = this;
    return [
      ...crossCheck(withThoseNamed(world, areas, area)).filter(({ file }) => file === area.file),
      ...unknownMagic([area], world.rulebook.spells),
      ...checkOversights(area, world),
      ...checkBalance(area),
      ...checkReach([area], '', new Survey(world, areas, numbersIn(area.data.script ?? ''))),
      ...this.checkScript(area),
    ];
  }

  private checkScript(area: LoadedArea): Problem[] {
    const { script = '', partial: isPartial } = area.data;
    if (script === '' || script.length > LONGEST_SCRIPT_READ) return [];
    const { names, nameOf } = directoryOf(this.world, { endpoints: {} });
    const circumstances = JSON.stringify([script, isPartial, area.scriptSource, names]);
    const last = this.verdicts.get(area.file);
    const holds = last?.vnums.every(([kind, vnum, exists]) => (nameOf(kind, vnum) !== undefined) === exists);
    if (holds && last?.circumstances === circumstances) return last.problems;

    const vnums: Verdict['vnums'] = [];
    const directory: Directory = {
      names,
      nameOf(kind, vnum) {
        vnums.push([kind, vnum, nameOf(kind, vnum) !== undefined]);
        return nameOf(kind, vnum);
      },
    };
    const setting = { api: (this.api ??= describeApi()), directory, states: ['area' as const], isPartial };
    const problems = checkLuaCode(
      scriptOfArea(area, '').map((each) => ({
        ...each,
        reading: each.tree && new Reading(each.tree, setting),
      })),
    );
    this.verdicts.set(area.file, { circumstances, vnums, problems });
    return problems;
  }
}

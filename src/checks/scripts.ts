/** Every script of a game, parsed. */
import { join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import type { Problem } from '../base/problem.ts';
import { type LoadedArea, storedName } from '../content/areas/loaded-area.ts';
import type { TextProblem } from '../lint/syntax.ts';
import { Tree, treeOf } from '../lint/tree.ts';
import { AreaFiles } from '../lua-files/area-files.ts';
import { scriptsIn } from '../lua-files/files.ts';
import { FolderSource } from '../vm/index.ts';

/** The game that a plug-in keeps for its tests has a world of its own. */
const PLUGIN_GAME = /^plugins\/[^/]+\/tests\/game\//;

/** The game starts the first three itself, a catalogue reads data, and only `moonkeep test` runs a test. */
export type Role = 'character' | 'mud' | 'area' | 'task' | 'objective' | 'data' | 'test' | 'module';

const ROLES: [RegExp, Role][] = [
  [/^(startup|plugins\/[^/]+(\/init)?)\.lua$/, 'character'],
  [/^(startup_mud|plugins\/[^/]+\/mud)\.lua$/, 'mud'],
  [/^tasks\//, 'task'],
  [/^(plugins\/[^/]+\/)?objectives\//, 'objective'],
  [/^(catalogues\/|places\.lua$)/, 'data'],
  [/^(plugins\/[^/]+\/)?tests\//, 'test'],
];

export interface GameScript {
  /** Within the game folder. */
  file: string;
  /** The line of that file on which the Lua starts. */
  firstLine: number;
  content: Uint8Array;
  /** Nothing if it does not parse. */
  tree: Tree | undefined;
  role: Role;
  /** Whose script, task or test it is. */
  area?: LoadedArea;
}

function parsed(file: string, content: Uint8Array, role: Role, area?: LoadedArea, firstLine = 1): GameScript {
  const tree = treeOf(new TextDecoder().decode(content));
  return { file, firstLine, content, tree: tree instanceof Tree ? tree : undefined, role, area };
}

/** A list of one, or of none. */
export function scriptOfArea(area: LoadedArea, folder: string): GameScript[] {
  const { data, scriptSource: source } = area;
  if (data.script === undefined || !source) return [];
  return [parsed(join(folder, source.file), Buffer.from(data.script), 'area', area, source.line)];
}

export function readScripts(folder: string, areas: LoadedArea[], areasPath: string): GameScript[] {
  const source = new FolderSource(join(folder, 'lua'), packageFile('lua/lib'));
  // A checkout of Moonkeep is a game folder too, and its lua/lib/ is no part of that game.
  const isCheckout = source.list('lib').includes('prog.lua');
  const isForeign = (path: string) => PLUGIN_GAME.test(path) || (isCheckout && path.startsWith('lib/'));
  const ofLuaFolder = scriptsIn(source, '').flatMap((path) => {
    const file = source.read(path);
    const [, role = 'module'] = ROLES.find(([pattern]) => pattern.test(path)) ?? [];
    return file && !isForeign(path) ? [parsed(`lua/${path}`, file.content, role)] : [];
  });
  const areaFiles = new AreaFiles(folder, areasPath);
  const owned = (['task', 'test'] as const).flatMap((role) =>
    areaFiles.all(`${role}s`).map(({ area, file }) => {
      const owner = areas.find((each) => storedName(each.file) === area);
      return parsed(file.name, file.content, role, owner);
    }),
  );
  return [...ofLuaFolder, ...areas.flatMap((area) => scriptOfArea(area, areasPath)), ...owned];
}

export function problemIn(
  { file, firstLine }: GameScript,
  { severity, line, message }: TextProblem,
): Problem {
  return { severity, file, line: firstLine + line - 1, message };
}

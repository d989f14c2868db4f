/** Which state each script runs in: a module, in that of whatever requires it. */
import { posix } from 'node:path';
import type { StateKind } from '../lint/api.ts';
import { argumentsOf, isCall } from '../lint/syntax.ts';
import type { GameScript } from './scripts.ts';

export interface Home {
  kind: StateKind;
  /** The file of the area whose state it is. */
  area?: string;
  /** The folder of the plug-in whose globals it has. */
  plugin?: string;
  /** It comes there by `require`, as opposed to `dofile`. */
  isRequired?: boolean;
}

function ownHome({ role, area, file }: GameScript): Home | undefined {
  const plugin = /^lua\/plugins\/([^/]+)\//.exec(file)?.[1];
  if (role === 'test') return undefined;
  if (area) return { kind: 'area', area: area.file };
  if (role === 'character' || role === 'mud') return { kind: role, plugin };
  return role === 'task' || role === 'objective' ? { kind: 'character' } : undefined;
}

/** A `require` or `dofile` whose name is written out. */
interface Load {
  /** Those that it may mean, in order. */
  files: string[];
  isRequired: boolean;
}

function loadsOf({ tree }: GameScript, { plugin }: Home): Load[] {
  return (tree?.nodes ?? []).filter(isCall).flatMap((call): Load[] => {
    const [loader, name] = [tree?.pathOf(call.base), tree?.stringOf(argumentsOf(call)[0])];
    if (name === undefined) return [];
    if (loader === 'dofile' || loader === 'loadfile')
      return [{ files: [posix.join('areas', name)], isRequired: false }];
    if (loader !== 'require') return [];
    const stems = [...(plugin ? [`lua/plugins/${plugin}`] : []), 'lua'].map(
      (folder) => `${folder}/${name.replaceAll('.', '/')}`,
    );
    return [{ files: stems.flatMap((stem) => [`${stem}.lua`, `${stem}/init.lua`]), isRequired: true }];
  });
}

/** A script that nothing is seen to load has none. */
export function homesOf(scripts: GameScript[]): Map<GameScript, Home[]> {
  const byFile = new Map(scripts.map((script) => [script.file, script]));
  const homes = new Map(scripts.map((script): [GameScript, Home[]] => [script, []]));
  for (const root of scripts) {
    const home = ownHome(root);
    if (!home) continue;
    // A map is iterated in the order of insertion, so it is the queue too.
    const reached = new Map([[root, home]]);
    for (const [script, itsHome] of reached) {
      homes.get(script)?.push(itsHome);
      for (const { files, isRequired } of loadsOf(script, home)) {
        const loaded = files.map((file) => byFile.get(file)).find(Boolean);
        if (loaded && !reached.has(loaded)) reached.set(loaded, { ...home, isRequired });
      }
    }
  }
  return homes;
}

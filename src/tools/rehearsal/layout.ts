import { cpSync, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { areaToYaml } from '../../content/areas/yaml-out.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { type Content, loadContent } from '../../game/content.ts';
import { AreaFolder } from '../../import/folder.ts';
import type { Rehearsal } from '../../studio/rehearsal-protocol.ts';

/** Whatever else the folder of areas holds, such as an old server's logs, is left behind. */
const OF_AN_AREA = /(^|[\\/])[^.]*$|\.(ya?ml|are|lst|lua)$/i;

export interface LaidOutGame extends Content {
  folder: string;
  settings: Settings;
}

/** Makes `folder` the game as it would be if all the work were saved, and reads that. */
export function layOut(rehearsal: Rehearsal, folder: string): LaidOutGame {
  const copy = (from: string, to: string, filter?: (path: string) => boolean) => {
    const source = resolve(rehearsal.folder, from);
    const root = existsSync(source) && realpathSync(source);
    if (!root) return;
    const isWanted = (path: string) =>
      path === root || (existsSync(path) && (filter?.(path.slice(root.length)) ?? true));
    cpSync(root, join(folder, to), { recursive: true, dereference: true, filter: isWanted });
  };
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };

  const { settings } = rehearsal;
  mkdirSync(join(folder, 'areas'), { recursive: true });
  for (const name of ['lua', 'data']) copy(name, name);
  copy(settings.areas.path, 'areas', (path) => OF_AN_AREA.test(path));
  const copied = new AreaFolder(join(folder, 'areas'));
  for (const { file, data } of rehearsal.areas) {
    // In a file of its own, the script has the line numbers that the editor shows.
    write(`areas/${file}`, areaToYaml({ ...data, script: undefined }));
    write(`areas/${copied.sibling(file, 'lua') ?? `${parse(file).name}.lua`}`, data.script ?? '');
  }
  for (const [path, text] of Object.entries(rehearsal.files)) write(path, text);

  const own = { ...settings, areas: { ...settings.areas, path: 'areas' } };
  return { ...loadContent(folder, own), folder, settings: own };
}

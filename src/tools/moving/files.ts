/** The files of a game folder that a move writes: areas, game data and settings. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { packageFile } from '../../base/package-files.ts';
import { UserError } from '../../base/problem.ts';
import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import { parseYaml } from '../../content/yaml/parse.ts';
import type { Topic } from '../../import/game/report.ts';
import { type ConvertedFile, convertedFiles } from '../../import/load.ts';
import type { Ledger, Shelf } from './ledger.ts';

const SETTINGS_FILE = 'moonkeep.yaml';
const UNNAMED_GAME = JSON.stringify('Moonkeep');

const KEPT_FILES: Topic = {
  title: "Files left as they are, since they have been edited or deleted here, or are this game's own",
  advice: "Add --force to overwrite them with the old game's.",
};
const KEPT_SETTINGS: Topic = {
  title: `Settings left as they are in ${SETTINGS_FILE}, though the old game has others`,
  advice: "Add --force to take the old game's.",
};

const readIfThere = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, text);
}

/** What .are files become. Throws a UserError if two would have one name. */
export function areaFiles(areas: LoadedArea[]): ConvertedFile[] {
  const files = areas.flatMap(convertedFiles);
  const seen = new Set<string>();
  for (const { name } of files) {
    if (seen.has(name.toLowerCase()))
      throw new UserError(`Nothing was imported: two files would both become ${name}.`);
    seen.add(name.toLowerCase());
  }
  return files;
}

/** `files` are by their paths from the game folder. Returns those that are now as given. */
export function writeFiles(
  folder: string,
  ledger: Ledger,
  files: Map<string, string>,
  force: boolean,
): Set<string> {
  const shelf: Shelf = {
    get: (path) => readIfThere(resolve(folder, path)),
    set: (path, text = '') => write(resolve(folder, path), text),
  };
  const isAsShipped = (path: string, text: string | undefined) =>
    path.startsWith('data/') && text !== undefined && text === readIfThere(packageFile(path));
  return ledger.sync('files', shelf, files, {
    kept: KEPT_FILES,
    mayReplace: (path, text) => force || isAsShipped(path, text),
  });
}

/** Changes or adds one line, so that the operator's comments stay. Values are JSON, which is also YAML. */
function settingsShelf(path: string): Shelf {
  const valueIn = (text: string, key: string) => JSON.stringify(Reflect.get(Object(parseYaml(text)), key));
  return {
    get: (key) => valueIn(readFileSync(path, 'utf8'), key),
    set(key, value = '') {
      const text = readFileSync(path, 'utf8');
      const end = text.includes('\r\n') ? '\r\n' : '\n';
      const old = new RegExp(`(?<=^\\ufeff?)${key}:.*`, 'm');
      const line = `${key}: ${value.replace(/^"(smaug|rom)"$/, '$1')}`;
      const edited = old.test(text) ? text.replace(old, () => line) : `${text.trimEnd()}${end}${line}${end}`;
      try {
        if (valueIn(edited, key) === value) return write(path, edited.trimStart());
      } catch {
        // A file in flow style has no lines to edit.
      }
      write(path, `${JSON.stringify({ ...Object(parseYaml(text)), [key]: JSON.parse(value) }, null, 2)}\n`);
    },
  };
}

/** Returns the keys that are now as given. */
export function writeSettings(folder: string, ledger: Ledger, settings: object, force: boolean): Set<string> {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const wanted = new Map(given.map(([key, value]) => [key, JSON.stringify(value)]));
  return ledger.sync('settings', settingsShelf(join(folder, SETTINGS_FILE)), wanted, {
    kept: KEPT_SETTINGS,
    mayReplace: (_key, value) => force || value === UNNAMED_GAME,
  });
}

import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import { UserError } from '../base/problem.ts';
import { packagedPlugins } from '../content/settings/plugins.ts';
import { writeTypes } from './types.ts';

const TEMPLATE = ['moonkeep.yaml', 'lua', 'areas', 'data'];
/** Stays in the package, so that upgrading Moonkeep upgrades it. */
const ENGINE_LIBRARY = 'lua/lib';
const CONTENT_FOLDERS = ['areas', 'lua/tasks', 'lua/tests'];
const STARTER_WORLD = [...CONTENT_FOLDERS, 'lua/places.lua', 'lua/plugins/vigil'];
const GIT_IGNORE = '/players/\n/backups/\n/.types/\n*.pem\n';

/** The plug-ins stay on, and lose the settings that tie them to the starter world's mobs and rooms. */
function withoutPlacements(settings: string): string {
  const names = packagedPlugins().map((name) => `  ${name}:\n`);
  return settings.replace(/^plugins:.*\r?\n(?:[ #].*\r?\n)*/m, `plugins:\n${names.join('')}`);
}

/** Returns whether it was a game already. */
export function makeGame(folder: string, { empty }: { empty?: boolean }): boolean {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`${folder} is a file, so it cannot be a game folder.`);
  }
  const settingsFile = join(folder, 'moonkeep.yaml');
  const existed = existsSync(settingsFile);
  const leftOut = [ENGINE_LIBRARY, ...(empty ? STARTER_WORLD : [])].map(packageFile);

  for (const name of CONTENT_FOLDERS) mkdirSync(join(folder, name), { recursive: true });
  // Only the owner may read the password hashes.
  mkdirSync(join(folder, 'players'), { recursive: true, mode: 0o700 });
  for (const name of TEMPLATE) {
    const [source, target] = [packageFile(name), resolve(folder, name)];
    if (source === target) continue;
    cpSync(source, target, { recursive: true, force: false, filter: (path) => !leftOut.includes(path) });
  }
  if (empty && !existed) writeFileSync(settingsFile, withoutPlacements(readFileSync(settingsFile, 'utf8')));
  if (!existsSync(join(folder, '.gitignore'))) writeFileSync(join(folder, '.gitignore'), GIT_IGNORE);
  if (!existed) writeTypes(folder);
  return existed;
}

export function init(folder: string, options: { empty?: boolean }): void {
  const existed = makeGame(folder, options);
  console.log(
    existed ? `${folder} was already a game. Only missing files were added.` : `Made a game in ${folder}.`,
  );
  if (existed && options.empty)
    console.log('It keeps the areas that it had. For an empty game, name a new folder.');
  console.log(`Start it with: moonkeep serve ${folder}`);
}

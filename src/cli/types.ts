import { cpSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../package-files.ts';
import { luaDefinitions } from '../script/reference/definitions.ts';
import { UserError } from '../text/problem.ts';

const TYPES_FOLDER = '.types';
const SETTINGS_FILE = '.luarc.json';

const EDITOR_SETTINGS = {
  'runtime.version': 'Lua 5.3',
  'runtime.path': ['lua/?.lua', 'lua/?/init.lua', '?.lua', '?/init.lua'],
  'workspace.library': [TYPES_FOLDER],
  'workspace.ignoreDir': ['players'],
  // Hooks are global functions, and the names of Lua 5.1 are all there.
  'diagnostics.disable': ['lowercase-global', 'deprecated'],
  'diagnostics.globals': ['bit', 'mt', 'serialize'],
};

/** Sets a game folder up for the Lua language server. Settings that are already there are kept. */
export function writeTypes(folder: string): void {
  const types = join(folder, TYPES_FOLDER);
  mkdirSync(types, { recursive: true });
  writeFileSync(join(types, 'mud.lua'), luaDefinitions());
  cpSync(packageFile('lua/lib'), types, { recursive: true });
  const settings = join(folder, SETTINGS_FILE);
  if (!existsSync(settings)) writeFileSync(settings, `${JSON.stringify(EDITOR_SETTINGS, null, 2)}\n`);
}

export function types(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder.`);
  writeTypes(folder);
  console.log(
    `Wrote ${join(folder, TYPES_FOLDER, 'mud.lua')}. An editor with the Lua language server finds it through ${SETTINGS_FILE}.`,
  );
}

import { cpSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import { luaDefinitions } from '../tools/reference/definitions.ts';
import { UserError } from '../base/problem.ts';
import { toJsonSchema, YAML_FILES } from './json-schemas.ts';

const TYPES_FOLDER = '.types';
const SETTINGS_FILE = '.luarc.json';

const EDITOR_SETTINGS = {
  'runtime.version': 'Lua 5.3',
  'runtime.path': ['lua/?.lua', 'lua/?/init.lua', '?.lua', '?/init.lua'],
  // Otherwise a plug-in's `require "part"` is taken for any part.lua, in another plug-in or deep in the engine.
  'runtime.pathStrict': true,
  'workspace.library': [TYPES_FOLDER],
  'workspace.ignoreDir': ['players'],
  // Hooks are global functions, and the names of Lua 5.1 are all there.
  'diagnostics.disable': ['lowercase-global', 'deprecated'],
  'diagnostics.globals': ['bit', 'mt', 'serialize'],
};

/** How the YAML language server, as VS Code sets it up, learns which schema is for which file. */
const YAML_SETTINGS = {
  'yaml.schemas': Object.fromEntries(
    YAML_FILES.map(({ name, files }) => [`./${TYPES_FOLDER}/${name}.schema.json`, files]),
  ),
};

function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** Sets a game folder up for the Lua and YAML language servers. Settings that are already there are kept. */
export function writeTypes(folder: string): void {
  const types = join(folder, TYPES_FOLDER);
  for (const { name, schema } of YAML_FILES)
    writeJson(join(types, `${name}.schema.json`), toJsonSchema(schema));
  writeFileSync(join(types, 'mud.lua'), luaDefinitions());
  cpSync(packageFile('lua/lib'), types, { recursive: true });
  for (const [file, settings] of Object.entries({
    [SETTINGS_FILE]: EDITOR_SETTINGS,
    '.vscode/settings.json': YAML_SETTINGS,
  })) {
    if (!existsSync(join(folder, file))) writeJson(join(folder, file), settings);
  }
}

export function types(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${folder} is not a folder.`);
  writeTypes(folder);
  console.log(`Wrote Lua definitions and JSON Schemas to ${join(folder, TYPES_FOLDER)}.`);
  console.log(`Editors find them through ${SETTINGS_FILE} and .vscode/settings.json.`);
}

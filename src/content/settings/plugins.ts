/** The setting `plugins`, held against the plug-ins that there are and the settings that each takes. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { packageFile } from '../../base/package-files.ts';
import type { Problem } from '../../base/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
import { RULEBOOK_SCHEMAS } from '../rulebook.ts';
import { checkValue, type Fault } from '../schema-faults.ts';
import { readYamlFile } from '../yaml/file.ts';
import type { Settings } from './schema.ts';

export const PACKAGED_PLUGINS = 'lua/lib/plugins';

/** The files of data that a plug-in's folder may hold. */
export const PLUGIN_DEFAULTS = {
  file: 'settings.yaml',
  schema: z
    .object({ _vnums: z.record(z.string(), z.enum(['mob', 'object', 'room'])).default({}) })
    .catchall(z.json())
    .transform(({ _vnums: vnums, ...defaults }) => ({ vnums, defaults })),
};
export const PLUGIN_HELP = { file: 'help.yaml', schema: z.record(z.string(), RULEBOOK_SCHEMAS.help) };

type Values = Record<string, unknown>;

/** Editors' hidden files and backups are passed over. */
function namesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder) : [];
  return entries.filter((entry) => !/^[.#]/.test(entry)).map((entry) => entry.replace(/\.lua$/i, ''));
}

export const packagedPlugins = () => namesIn(packageFile(PACKAGED_PLUGINS));
export const ownPlugins = (gameFolder: string) => namesIn(join(gameFolder, 'lua/plugins'));

/** A setting takes values of the same kind as its default. One value will do for a list. */
function schemaLike(usual: unknown): z.ZodType {
  if (usual === null) return z.json();
  if (Array.isArray(usual)) {
    const entry = usual.length > 0 ? schemaLike(usual[0]) : z.json();
    return z.preprocess((given) => (given === null ? [] : [given].flat()), z.array(entry));
  }
  if (typeof usual === 'object') return z.record(z.string(), z.json());
  return typeof usual === 'number' ? z.number() : typeof usual === 'boolean' ? z.boolean() : z.string();
}

/** What a game has chosen for a plug-in, laid over its defaults. */
export function configure(defaults: Values, chosen: Settings['plugins'][string] | undefined) {
  const shape = Object.entries(defaults).map(([key, usual]) => [key, schemaLike(usual)] as const);
  const values = { ...defaults, ...(typeof chosen === 'object' && chosen) };
  return checkValue(z.strictObject(Object.fromEntries(shape)), values);
}

function readPluginFile<Schema extends z.ZodType>(
  gameFolder: string,
  name: string,
  { file, schema }: { file: string; schema: Schema },
): { data?: z.output<Schema>; problems: Problem[] } {
  const isOwn = ownPlugins(gameFolder).includes(name);
  const shownAs = `${isOwn ? 'lua/plugins' : PACKAGED_PLUGINS}/${name}/${file}`;
  const path = isOwn ? join(gameFolder, shownAs) : packageFile(shownAs);
  return existsSync(path) ? readYamlFile(path, schema, shownAs) : { problems: [] };
}

/** Their paths begin at the top of the settings. */
export function faultsInPluginSettings(gameFolder: string, { plugins }: Settings): Fault[] {
  return Object.entries(plugins).flatMap(([name, chosen]): Fault[] => {
    const known = [...packagedPlugins(), ...ownPlugins(gameFolder)];
    if (!known.includes(name)) {
      const advice = didYouMean(name, known) || ` Moonkeep comes with: ${packagedPlugins().join(', ')}.`;
      return [{ path: ['plugins', name], message: `there is no such plug-in.${advice}` }];
    }
    const { data, problems } = readPluginFile(gameFolder, name, PLUGIN_DEFAULTS);
    // A plug-in whose own file is faulty fails to load, which does not stop the game.
    const faults = problems.length > 0 ? [] : configure(data?.defaults ?? {}, chosen).faults;
    return faults.map(({ path, message }) => ({ path: ['plugins', name, ...path], message }));
  });
}

/** The vnums that a game has chosen, in the settings that their plug-ins say hold some. */
export function vnumsInPluginSettings(gameFolder: string, { plugins }: Settings) {
  return Object.entries(plugins).flatMap(([name, chosen]) => {
    const { vnums = {} } = readPluginFile(gameFolder, name, PLUGIN_DEFAULTS).data ?? {};
    return Object.entries(vnums).flatMap(([key, kind]) =>
      [chosen && chosen[key]]
        .flat()
        .flatMap((vnum) => (typeof vnum === 'number' ? { path: ['plugins', name, key], kind, vnum } : [])),
    );
  });
}

/** In the files of data of the game's own plug-ins. */
export function problemsInPluginFiles(gameFolder: string): Problem[] {
  return ownPlugins(gameFolder).flatMap((name) => [
    ...readPluginFile(gameFolder, name, PLUGIN_DEFAULTS).problems,
    ...readPluginFile(gameFolder, name, PLUGIN_HELP).problems,
  ]);
}

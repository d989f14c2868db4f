/** What a plug-in carries besides code: its settings and its help pages. */
import type { z } from 'zod';
import { formatProblem } from '../../base/problem.ts';
import type { HelpData } from '../../content/areas/schema.ts';
import { formatFault } from '../../content/schema-faults.ts';
import { configure, PLUGIN_DEFAULTS, PLUGIN_HELP } from '../../content/settings/plugins.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { readYamlText, type YamlFile } from '../../content/yaml/file.ts';
import type { ScriptFiles } from '../../lua-files/files.ts';
import type { HostValue, ScriptFile } from '../../vm/index.ts';
import { raise } from '../door/call.ts';

/** Parsing costs more than a login does, and a ScriptFile is the same object until its file changes. */
const PARSED = new WeakMap<ScriptFile, YamlFile<unknown>>();

function readData<Schema extends z.ZodType>(
  files: ScriptFiles,
  plugin: string,
  { file, schema }: { file: string; schema: Schema },
) {
  const found = files.read(`plugins/${plugin}/${file}`);
  if (!found) return undefined;
  if (!PARSED.has(found))
    PARSED.set(found, readYamlText(new TextDecoder().decode(found.content), schema, found.name));
  return PARSED.get(found) as YamlFile<z.output<Schema>>;
}

/** YAML's keys are text even when they are written as numbers, as vnums are. */
function withNumericKeys(value: unknown): HostValue {
  if (typeof value !== 'object' || value === null) return (value ?? undefined) as HostValue;
  if (Array.isArray(value)) return value.map(withNumericKeys);
  const asKey = (key: string) => (/^\d{1,15}$/.test(key) ? Number(key) : key);
  return new Map(Object.entries(value).map(([key, field]) => [asKey(key), withNumericKeys(field)]));
}

export function settingsOf(files: ScriptFiles, plugin: string, { plugins }: Settings): HostValue {
  const { data: own, problems: [problem] = [] } = readData(files, plugin, PLUGIN_DEFAULTS) ?? {};
  if (problem) raise(formatProblem(problem));
  const { data, faults } = configure(own?.defaults ?? {}, plugins[plugin]);
  return data
    ? withNumericKeys(data)
    : raise(`in the settings of ${plugin}: ${faults.map(formatFault).join('\n')}`);
}

/** Leaves out a faulty page, which `moonkeep check` reports. */
export function helpOf(files: ScriptFiles, plugin: string): HelpData[] {
  return Object.entries(readData(files, plugin, PLUGIN_HELP)?.data ?? {}).map(
    ([name, { aliases, ...page }]) => ({ ...page, keywords: [name, ...aliases] }),
  );
}

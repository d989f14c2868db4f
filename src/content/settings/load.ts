import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { formatProblem, type Problem, UsageError, UserError } from '../../base/problem.ts';
import { checkValue, formatFault } from '../schema-faults.ts';
import { readYamlFile } from '../yaml/file.ts';
import { parseYaml } from '../yaml/parse.ts';
import { faultsInPluginSettings } from './plugins.ts';
import { type Settings, settingsSchema } from './schema.ts';

const SETTINGS_FILE = 'moonkeep.yaml';

/** The settings of a game folder, with each `KEY=VALUE` of `overrides` laid over them. Throws a UserError. */
export function loadSettings(folder: string, overrides: string[] = []): Settings {
  const { settings, problems } = readSettings(folder, overrides);
  if (problems.length > 0) throw new UserError(problems.map(formatProblem).join('\n'));
  return settings;
}

/** As `loadSettings`, but a faulty setting is reported and takes its default. */
export function readSettings(
  folder: string,
  overrides: string[],
): { settings: Settings; problems: Problem[] } {
  requireGameFolder(folder);
  const path = join(folder, SETTINGS_FILE);
  const file = SETTINGS_FILE;
  const { data = settingsSchema.parse({}), problems, lineOf } = readYamlFile(path, settingsSchema, file);
  const settings = applyOverrides(data, overrides);
  const { fork } = settings.areas;
  // A fork's name has no dot. Its file, like every path in the settings, is found from the game folder.
  if (fork?.includes('.')) settings.areas.fork = resolve(folder, fork);
  const written = new Set(faultsInPluginSettings(folder, data).map(formatFault));
  for (const fault of faultsInPluginSettings(folder, settings)) {
    const message = formatFault(fault);
    if (!written.has(message)) throw new UsageError(`The setting ${message}`);
    problems.push({ severity: 'error', file, line: lineOf(fault.path), message });
  }
  return { settings, problems };
}

export function requireGameFolder(folder: string): void {
  if (existsSync(join(folder, SETTINGS_FILE))) return;
  throw new UserError(
    `${resolve(folder)} is not a game folder: it has no ${SETTINGS_FILE}. "moonkeep init" makes one.`,
  );
}

function applyOverrides(settings: Settings, overrides: string[]): Settings {
  let values: unknown = settings;
  for (const override of overrides) {
    const [, key, text] = /^([^=]+)=(.*)$/s.exec(override) ?? [];
    if (key === undefined || text === undefined) {
      throw new UsageError(`--set takes KEY=VALUE, such as web.port=8080, not "${override}".`);
    }
    const path = key.split('.');
    // A setting that takes text takes it as typed, even if it looks like a number.
    const asText = withValue(values, path, text);
    const takesText =
      path[0] !== 'plugins' &&
      !checkValue(settingsSchema, asText).faults.some((fault) => fault.path.join('.') === key);
    values = takesText ? asText : withValue(values, path, readValue(text));
  }
  const { data, faults } = checkValue(settingsSchema, values);
  if (!data) throw new UsageError(faults.map((fault) => `The setting ${formatFault(fault)}`).join('\n'));
  return data;
}

function readValue(text: string): unknown {
  try {
    return text.trim() === '' ? null : parseYaml(text);
  } catch {
    return text;
  }
}

function withValue(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const entries = new Map(typeof tree === 'object' && tree !== null ? Object.entries(tree) : []);
  return Object.fromEntries(entries.set(key, withValue(entries.get(key), rest, value)));
}

import { escapeMarkup } from '../../text/markup.ts';
import { capitalise } from '../../text/words.ts';
import { findPlugins, hasCode, ownerName, type Plugin } from './finding.ts';
import { INFO_FIELDS, type Plugins } from './plugins.ts';

function statusOf(plugins: Plugins, plugin: Plugin): string {
  if (!hasCode(plugin, plugins.files)) return 'no code';
  if (!plugins.isWanted(plugin)) return 'unloaded';
  if (plugins.reportOn(plugin).fault) return 'failed';
  return plugins.states.all.some(({ owners }) => owners.has(ownerName(plugin.name))) ? 'loaded' : 'new';
}

/** Over all the states that are open. */
function figuresOf({ states }: Plugins, { name }: Plugin) {
  const total = { calls: 0, milliseconds: 0, errors: 0 };
  for (const { owners } of states.all) {
    for (const { calls, milliseconds, errors } of owners.get(ownerName(name))?.routines.values() ?? []) {
      total.calls += calls;
      total.milliseconds += milliseconds;
      total.errors += errors;
    }
  }
  return [String(total.calls), total.milliseconds.toFixed(1), String(total.errors)];
}

function row(name: string, version: string, status: string, figures: string[]): string {
  const numbers = figures.map((figure) => figure.padStart(9)).join('');
  return escapeMarkup(`${name.padEnd(17)} ${version.padEnd(9)} ${status.padEnd(9)}${numbers}`);
}

const HEADING = `&W${row('Plug-in', 'Version', 'Status', ['Calls', 'Time ms', 'Errors'])}&D`;

function summary(plugins: Plugins, plugin: Plugin): string {
  const version = plugins.reportOn(plugin).info?.version ?? '';
  return row(plugin.name, version, statusOf(plugins, plugin), figuresOf(plugins, plugin));
}

export function listPlugins(plugins: Plugins): string {
  const lines = findPlugins(plugins.files).flatMap((plugin) => {
    const description = plugins.reportOn(plugin).info?.description;
    return [summary(plugins, plugin), ...(description ? [`  ${escapeMarkup(description)}`] : [])];
  });
  return lines.length > 0 ? [HEADING, ...lines].join('\n') : 'There are no plug-ins in lua/plugins/.';
}

export function describePlugin(plugins: Plugins, plugin: Plugin): string {
  const { info = {}, fault } = plugins.reportOn(plugin);
  const facts = INFO_FIELDS.flatMap((field) => (info[field] ? `${capitalise(field)}: ${info[field]}` : []));
  const details = fault ? [...facts, fault.replaceAll('\t', '  ')] : facts;
  return [HEADING, summary(plugins, plugin), ...details.map(escapeMarkup)].join('\n');
}

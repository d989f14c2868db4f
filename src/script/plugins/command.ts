import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Command, forPlayers } from '../../commands/command.ts';
import { packagedPlugins } from '../../content/settings/plugins.ts';
import { refuse } from '../../rules/refusal.ts';
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import { didYouMean } from '../../text/suggest.ts';
import { capitalise, counted } from '../../text/words.ts';
import type { Player } from '../../world/player.ts';
import { FIGURE_HEADINGS, figureColumns, totals } from '../commands/luastat.ts';
import { requireAdministrator, SCRIPTING_COMMAND } from '../commands/scope.ts';
import { showFault } from '../states/reports.ts';
import type { Script } from '../states/script.ts';
import { findPlugins, hasCode, ownerName, type Plugin } from './finding.ts';
import { INFO_FIELDS, type Plugins } from './plugins.ts';

function statusOf(plugins: Plugins, plugin: Plugin): string {
  if (!hasCode(plugin, plugins.files)) return 'no code';
  if (!plugins.isWanted(plugin)) return 'unloaded';
  if (plugins.reportOn(plugin).fault) return 'failed';
  return plugins.ownersOf(plugin.name).length > 0 ? 'loaded' : 'new';
}

const row = (name: string, version: string, status: string, figures: string) =>
  escapeMarkup(`${name.padEnd(17)} ${version.padEnd(9)} ${status.padEnd(9)}${figures}`);

const HEADING = `&W${row('Plug-in', 'Version', 'Status', FIGURE_HEADINGS)}&D`;

function summary(plugins: Plugins, plugin: Plugin): string {
  const version = plugins.reportOn(plugin).info?.version ?? '';
  const routines = plugins.ownersOf(plugin.name).flatMap((owner) => [...owner.routines.values()]);
  return row(plugin.name, version, statusOf(plugins, plugin), figureColumns(totals(routines)));
}

const HOW_TO_SWITCH_ON = 'Name one under "plugins" in moonkeep.yaml, and reboot.';

function switchedOff({ files }: Plugins): string[] {
  const present = findPlugins(files).map(({ name }) => name);
  return packagedPlugins().filter((name) => !present.includes(name));
}

function listPlugins(plugins: Plugins): string {
  const lines = findPlugins(plugins.files).flatMap((plugin) => {
    const description = plugins.reportOn(plugin).info?.description;
    return [summary(plugins, plugin), ...(description ? [`  ${escapeMarkup(description)}`] : [])];
  });
  const off = switchedOff(plugins);
  return [
    ...(lines.length > 0 ? [HEADING, ...lines] : ['There are no plug-ins in lua/plugins/.']),
    ...(off.length > 0
      ? [`These come with Moonkeep, and are off: ${off.join(', ')}. ${HOW_TO_SWITCH_ON}`]
      : []),
  ].join('\n');
}

function describePlugin(plugins: Plugins, plugin: Plugin): string {
  const { info = {}, fault } = plugins.reportOn(plugin);
  const facts = INFO_FIELDS.flatMap((field) => (info[field] ? `${capitalise(field)}: ${info[field]}` : []));
  if (plugins.files.isInPackagedPlugin(`plugins/${plugin.name}`))
    facts.push(`It comes with Moonkeep. To change it: moonkeep copy-plugin ${plugin.name}`);
  const details = fault ? [...facts, fault.replaceAll('\t', '  ')] : facts;
  return [HEADING, summary(plugins, plugin), ...details.map(escapeMarkup)].join('\n');
}

/** States in which a plug-in is started in one turn of the event loop. */
const SLICE = 50;

function requirePlugin(plugins: Plugins, typed: string): Plugin {
  const all = findPlugins(plugins.files);
  const wanted = typed.replace(/(\.lua|\/)$/i, '');
  const names = all.map(({ name }) => name);
  if (plugins.files.isSwitchedOff(wanted)) refuse('The setting "plugins" switches that one off.');
  if (switchedOff(plugins).includes(wanted.toLowerCase()))
    refuse(`That plug-in comes with Moonkeep, and is off. ${HOW_TO_SWITCH_ON}`);
  return (
    all.find(({ name }) => name === wanted) ??
    all.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ??
    refuse(escapeMarkup(`There is no plug-in '${typed}' in lua/plugins/.${didYouMean(wanted, names)}`))
  );
}

/** One whose files have been deleted may still be running, and must be within reach. */
function findDeleted(plugins: Plugins, name: string): Plugin | undefined {
  if (findPlugins(plugins.files).some((plugin) => plugin.name === name)) return undefined;
  const isRunning = plugins.ownersOf(name).some(({ registrations }) => registrations.size > 0);
  return isRunning ? { name, folder: undefined, entries: {} } : undefined;
}

/** In a state that is open already, so the plug-in is told what it has missed. */
function startLate(plugins: Plugins, script: Script, plugin: Plugin): string | undefined {
  const fault = plugins.start(script, plugin);
  const owner = script.owners.get(ownerName(plugin.name));
  if (fault || !owner) return fault;
  const options = { owner, loadOrSave: true };
  const { player } = script;
  if (player) for (const hook of ['reconnected', 'entered_game']) script.fire(hook, [player.name], options);
  else script.fire('starting_up', [], options);
  plugins.states.announceLoad(script);
  return undefined;
}

async function startInEach(plugins: Plugins, scripts: Script[], plugin: Plugin, actor: Player) {
  const faults: string[] = [];
  for (const [index, script] of scripts.entries()) {
    if (index > 0 && index % SLICE === 0) await nextTurn();
    if (!plugins.isWanted(plugin)) return;
    const fault = !script.state.closed && startLate(plugins, script, plugin);
    if (fault) faults.push(fault);
  }
  if (faults[0]) showFault(actor, faults[0]);
  const but = faults.length > 0 ? `, but it failed for ${counted(faults.length, 'player')}` : '';
  actor.send(`Loaded ${escapeMarkup(plugin.name)} for the whole game${but}.`);
}

function load(plugins: Plugins, plugin: Plugin, actor: Player, onFault: (error: unknown) => void): void {
  const { states } = plugins;
  plugins.reports.forgetNotices();
  const own = states.of(actor);
  const trials = [own, states.mud].filter((script) => script !== undefined);
  for (const script of trials) {
    script.runner.unbar(script.subject);
    const fault = startLate(plugins, script, plugin);
    if (!fault) continue;
    if (!plugins.isWanted(plugin)) for (const tried of trials) plugins.stop(tried, plugin);
    showFault(actor, fault);
    return actor.send("It was not loaded. Other players' states are as they were.");
  }
  plugins.setWanted(plugin, true);
  const others = states.all.filter((script) => script.player && script !== own);
  const work = startInEach(plugins, others, plugin, actor).catch(onFault);
  if (others.length > SLICE) actor.link?.holdUntil(work);
}

function unload(plugins: Plugins, plugin: Plugin, actor: Player): void {
  const { states, files } = plugins;
  plugins.setWanted(plugin, false);
  for (const script of states.all) plugins.stop(script, plugin);
  const name = escapeMarkup(plugin.name);
  actor.send(
    `Unloaded ${name} for the whole game. It stays off, reboots included, until: plugins load ${name}`,
  );
  if (plugin.folder && files.list(plugin.folder).includes('objectives/'))
    actor.send('Its kinds of objective remain, so that the tasks which use them go on working.');
}

export function pluginsCommand(plugins: Plugins, onFault: (error: unknown) => void): Command {
  function requireRunnable(name: string): Plugin {
    if (name === '') refuse('Which plug-in? Type plugins for a list.');
    const plugin = requirePlugin(plugins, name);
    if (hasCode(plugin, plugins.files)) return plugin;
    return refuse(
      `${escapeMarkup(plugin.name)} has no init.lua or mud.lua, so there is nothing to load or unload.`,
    );
  }

  return forPlayers({
    ...SCRIPTING_COMMAND,
    name: 'plugins',
    usage: ['', 'NAME', 'load NAME', 'unload NAME', 'reload NAME'],
    help: 'List the plug-ins, or show one. Loading, reloading and unloading are for administrators: they act on the whole game, and last through reboots. New code is tried on you first, and goes no further if it fails.',
    typedOnly: true,
    run({ actor, text }) {
      const typed = unescapeMarkup(text);
      const [, verb = '', name = ''] = /^(\S*)\s*(.*)$/s.exec(typed) ?? [];
      switch (verb.toLowerCase()) {
        case '':
        case 'list':
          return actor.send(listPlugins(plugins));
        case 'load':
        case 'reload':
          requireAdministrator(actor);
          return load(plugins, requireRunnable(name), actor, onFault);
        case 'unload':
          requireAdministrator(actor);
          return unload(plugins, findDeleted(plugins, name) ?? requireRunnable(name), actor);
        default:
          return actor.send(describePlugin(plugins, requirePlugin(plugins, typed)));
      }
    },
  });
}

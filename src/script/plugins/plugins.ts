import { z } from 'zod';
import type { Table } from '../../store/tables.ts';
import { isImmortal } from '../../world/player.ts';
import { isHook } from '../events/index.ts';
import type { ScriptHost } from '../states/runner.ts';
import { describeFailure, showFault } from '../states/reports.ts';
import type { Script } from '../states/script.ts';
import { type Failure, LuaFunction, LuaTable } from '../../vm/index.ts';
import { findPlugins, ownerName, type Plugin } from './finding.ts';
import { newGlobals } from './globals.ts';

export const INFO_FIELDS = ['name', 'version', 'author', 'url', 'description'] as const;
const LONGEST_INFO = 500;

/** What a plug-in says of itself in `myinfo`. */
export type PluginInfo = Partial<Record<(typeof INFO_FIELDS)[number], string>>;

/** How a plug-in fared when it was last started in one kind of state. */
interface Report {
  info?: PluginInfo;
  fault?: string;
}

/** Starts and stops the plug-ins of a game in its states. One that fails to start is left out, and harms nothing else. */
export class Plugins {
  /** By name. Staff have unloaded these, and they stay so through logins and reboots. */
  private readonly unloaded: Table<true>;
  private readonly reports = { character: new Map<string, Report>(), mud: new Map<string, Report>() };

  constructor(readonly host: ScriptHost) {
    this.unloaded = host.storage.table('unloaded_plugins', z.literal(true));
  }

  isWanted({ name }: Plugin): boolean {
    return !this.unloaded.get(name);
  }

  setWanted(plugin: Plugin, wanted: boolean): void {
    if (wanted !== this.isWanted(plugin)) this.unloaded.set(plugin.name, wanted ? undefined : true);
  }

  reportOn({ name }: Plugin): Report {
    const [character, mud] = [this.reports.character.get(name), this.reports.mud.get(name)];
    return { info: character?.info ?? mud?.info, fault: character?.fault ?? mud?.fault };
  }

  /** For a state that is opening. */
  startAll(script: Script): undefined {
    const { reports } = this.host;
    for (const plugin of findPlugins(script.source)) {
      const fault = this.isWanted(plugin) && this.start(script, plugin);
      if (!fault) continue;
      reports.tellStaff(fault, fault, script.player);
      if (script.player && isImmortal(script.player)) showFault(script.player, fault);
    }
  }

  /** Runs it afresh from its files. Returns the report of a failure, after which it is not running in this state. */
  start(script: Script, plugin: Plugin): string | undefined {
    this.stop(script, plugin);
    const path = plugin.entries[script.subject.kind];
    const reports = script.player ? this.reports.character : this.reports.mud;
    if (!path || !script.source.read(path)) return void reports.delete(plugin.name);

    // A new owner, so that nothing of the new code is switched off for the faults of the old.
    script.owners.delete(ownerName(plugin.name));
    const routine = script.ownerNamed(ownerName(plugin.name)).routine('load');
    const globals = newGlobals(script, plugin);
    let failure: Failure | undefined;
    // The failure is kept from `enter`, which would apologise to every player who logs in.
    script.enter({ routine, character: script.player }, () => void (failure = run(script, path, globals)));
    const fault = failure && describeFailure(`The plug-in ${plugin.name} failed to load:`, failure);
    reports.set(plugin.name, { info: readInfo(globals), fault });
    if (!fault) return undefined;
    routine.owner.unload();
    routine.errors++;
    this.host.totals.errors++;
    this.host.reports.logFault(script.name, fault);
    return fault;
  }

  stop(script: Script, { name }: Plugin): void {
    script.owners.get(ownerName(name))?.unload();
  }
}

/** Runs an entry file. A global function that it names after a hook becomes a listener. */
function run(script: Script, path: string, globals: LuaTable): Failure | undefined {
  const outcome = script.state.runFile(`../lua/${path}`, { environment: globals });
  if (!outcome.ok) return outcome.failure;
  for (const [name, value] of globals.entries()) {
    if (typeof name === 'string' && value instanceof LuaFunction && isHook(script.subject.kind, name))
      script.listen(name, value);
  }
  return undefined;
}

function readInfo(globals: LuaTable): PluginInfo | undefined {
  const table = globals.get('myinfo');
  if (!(table instanceof LuaTable)) return undefined;
  const info: PluginInfo = {};
  for (const field of INFO_FIELDS) {
    const value = table.get(field);
    if (typeof value === 'string' || typeof value === 'number')
      info[field] = String(value).slice(0, LONGEST_INFO);
  }
  return info;
}

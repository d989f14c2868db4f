import * as z from 'zod';
import type { HelpData } from '../../content/areas/schema.ts';
import type { GameScripts } from '../../lua-files/game-scripts.ts';
import type { Storage } from '../../store/storage.ts';
import type { Table } from '../../store/tables.ts';
import { LuaFunction, LuaTable, type Outcome } from '../../vm/index.ts';
import { isImmortal } from '../../world/player.ts';
import { OPERATOR } from '../door/authority.ts';
import { isHook } from '../events/index.ts';
import type { Owner } from '../states/owner.ts';
import { describeScriptFailure, type Reports, showFault } from '../states/reports.ts';
import type { Script } from '../states/script.ts';
import type { States } from '../states/states.ts';
import { helpOf } from './data-files.ts';
import { findPlugins, ownerName, type Plugin } from './finding.ts';
import { newGlobals } from './globals.ts';

export const INFO_FIELDS = ['name', 'version', 'author', 'url', 'description'] as const;
const LONGEST_INFO = 500;

/** What a plug-in says of itself in `myinfo`. */
type PluginInfo = Partial<Record<(typeof INFO_FIELDS)[number], string>>;

/** How a plug-in fared when it was last started in one kind of state. */
interface Report {
  info?: PluginInfo;
  fault?: string;
}

/** Starts and stops the plug-ins of a game in its states. One that fails to start is left out, and harms nothing else. */
export class Plugins {
  /** By name. Staff have unloaded these, and they stay so through logins and reboots. */
  private readonly unloaded: Table<true>;
  private readonly outcomes = { character: new Map<string, Report>(), mud: new Map<string, Report>() };

  constructor(
    readonly states: States,
    /** As they are on the disk now. */
    readonly files: GameScripts,
    readonly reports: Reports,
    storage: Storage,
  ) {
    this.unloaded = storage.table('unloaded_plugins', z.literal(true));
  }

  isWanted({ name }: Plugin): boolean {
    return !this.unloaded.get(name);
  }

  setWanted(plugin: Plugin, wanted: boolean): void {
    if (wanted !== this.isWanted(plugin)) this.unloaded.set(plugin.name, wanted ? undefined : true);
  }

  reportOn({ name }: Plugin): Report {
    const [character, mud] = [this.outcomes.character.get(name), this.outcomes.mud.get(name)];
    return { info: character?.info ?? mud?.info, fault: character?.fault ?? mud?.fault };
  }

  /** One for each open state in which it has been started. */
  ownersOf(name: string): Owner[] {
    return this.states.all.flatMap(({ owners }) => owners.get(ownerName(name)) ?? []);
  }

  helpPages(): HelpData[] {
    const running = findPlugins(this.files).filter((plugin) => this.isWanted(plugin));
    return running.flatMap(({ name }) => helpOf(this.files, name));
  }

  /** For a state that is opening. */
  startAll(script: Script): void {
    const { reports } = this;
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
    const kind = script.player ? 'character' : 'mud';
    const path = plugin.entries[kind];
    if (!path || !script.source.read(path)) return void this.outcomes[kind].delete(plugin.name);
    const owner = script.addOwner(ownerName(plugin.name), OPERATOR);
    const routine = owner.routine('load');
    const globals = (owner.globals = newGlobals(script, plugin));
    // A failure that the runner reported would apologise to every player who logs in.
    const outcome = script.attempt({ routine, character: script.player }, () => run(owner, path, globals), {
      loadOrSave: true,
    });
    const fault =
      outcome?.ok === false
        ? describeScriptFailure(`The plug-in ${plugin.name} failed to load:`, outcome.failure)
        : undefined;
    this.outcomes[kind].set(plugin.name, { info: readInfo(globals), fault });
    if (!fault) return undefined;
    owner.unload();
    routine.errors++;
    this.reports.errors++;
    this.reports.logFault(script.name, fault);
    return fault;
  }

  stop(script: Script, { name }: Plugin): void {
    script.owners.get(ownerName(name))?.unload();
  }
}

/** Runs an entry file. A global function that it names after a hook becomes a listener. */
function run(owner: Owner, path: string, globals: LuaTable): Outcome {
  const { script } = owner;
  const outcome = script.state.runFile(`../lua/${path}`, { environment: globals });
  for (const [name, value] of outcome.ok ? globals.entries() : []) {
    if (typeof name === 'string' && value instanceof LuaFunction && isHook(script.subject.hooks, name))
      script.listen(owner, name, value);
  }
  return outcome;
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

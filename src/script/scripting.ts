import { randomInt } from 'node:crypto';
import * as z from 'zod';
import type { Logger } from '../base/log.ts';
import type { Command } from '../commands/command.ts';
import type { Interpreter } from '../commands/interpreter.ts';
import type { Settings } from '../content/settings/schema.ts';
import { AreaFiles } from '../lua-files/area-files.ts';
import { type Catalogue, TASKS } from '../lua-files/catalogue.ts';
import { GameScripts } from '../lua-files/game-scripts.ts';
import { BorrowedBodies } from '../rules/borrowed-bodies.ts';
import type { Outbox } from '../store/outbox.ts';
import { ScriptStore } from '../store/script-store.ts';
import type { Storage } from '../store/storage.ts';
import { type Compiler, LuaRuntime } from '../vm/index.ts';
import type { InboundReply, InboundRequest } from '../web/inbound.ts';
import { SpawnIndex } from '../world/spawn-places.ts';
import type { World } from '../world/world.ts';
import { tellOfDeletions } from './absent/deletions.ts';
import { LeftEvents } from './absent/left-events.ts';
import { consoleCommand } from './commands/console.ts';
import { helpCommand } from './commands/luahelp.ts';
import { reloadCommand, Reloads } from './commands/luareload.ts';
import { statCommand, traceCommand } from './commands/luastat.ts';
import { storeCommand } from './commands/luastore.ts';
import { globalCommands, offerScriptedCommands } from './commands/scripted.ts';
import { vaultsCommand } from './commands/vaults.ts';
import type { Context, Services } from './door/call.ts';
import { Creations } from './door/creations.ts';
import { dispatchEvents } from './events/dispatcher.ts';
import { Triggers } from './events/triggers.ts';
import { answerRequest } from './inbound.ts';
import { GLOBAL_FUNCTIONS, LIBRARIES } from './library/index.ts';
import { ImprovisedVnums } from './objects/improvised-vnums.ts';
import { MEMBERS } from './objects/members.ts';
import { pluginsCommand } from './plugins/command.ts';
import { Plugins } from './plugins/plugins.ts';
import { AreaTasks } from './states/area-tasks.ts';
import { type AreaSources, AreaStates } from './states/areas.ts';
import { Catalogues, guardReferences } from './states/catalogues.ts';
import { LastGoodFiles } from './states/last-good-files.ts';
import { Logins } from './states/logins.ts';
import { Reports } from './states/reports.ts';
import { Runner, type RunnerOptions } from './states/runner.ts';
import { States } from './states/states.ts';
import { mudSubject } from './states/subjects.ts';
import { TaskCallbacks } from './states/task-callbacks.ts';
import { markTaskMobs } from './states/task-markers.ts';
import { watchScripts } from './watch.ts';

export interface ScriptingOptions extends Pick<RunnerOptions, 'watchdog' | 'letOthersIn'> {
  world: World;
  interpreter: Interpreter;
  storage: Storage;
  outbox: Outbox;
  areaSources: AreaSources;
  folder: string;
  settings: Settings;
  log: Logger;
  onFault(error: unknown): void;
  /** For games that run one after another on the same scripts, so that each need not index them afresh. */
  catalogues?: ReadonlyMap<string, Catalogue>;
  /** Likewise, so that each need not compile them. */
  compiler?: Compiler;
}

/** What the rest of a game may know of its scripts. */
export interface Scripting {
  runtime: LuaRuntime<Context>;
  states: States;
  triggers: Triggers;
  catalogues: Catalogues;
  areas: AreaStates;
  areaTasks: AreaTasks;
  reloads: Reloads;
  reports: Reports;
  /** Add them before `load`, since a script may ask which commands there are. */
  commands: Command[];
  /** Runs the MUD-wide scripts and the areas'. */
  load(): void;
  /** Since the game started: the time spent in Lua, and the calls that failed. */
  readonly totals: { seconds: number; errors: number };
  answer(request: InboundRequest): Promise<InboundReply>;
  /** Call it while the players are still there. */
  announceShutdown(): void;
  /** Call it once they have left. */
  stop(): Promise<void>;
}

/** Call it once the game has its other commands, and before the first reset. */
export function startScripting(options: ScriptingOptions): Scripting {
  const { world, interpreter, storage, folder, settings, log, onFault } = options;
  const files = new GameScripts(folder, settings.plugins);
  const runtime = new LuaRuntime({
    now: world.clock.now,
    seed: settings.seed ?? randomInt(2 ** 31),
    compiler: options.compiler,
    libraries: LIBRARIES,
    globals: GLOBAL_FUNCTIONS,
    onHostError: onFault,
  });
  const reports = new Reports(world, log, runtime);
  const runner = new Runner({
    ...options,
    runtime,
    reports,
    barred: storage.table('barred_scripts', z.literal(true)),
  });
  const states: States = new States({
    world,
    runner,
    storage,
    openState: (script) => runtime.open({ ...script.stateOptions, context: { script, services } }),
    startPlugins: (script) => plugins.startAll(script),
  });
  const plugins = new Plugins(states, files, reports, storage);
  const logins = new Logins(world, states, reports, new LastGoodFiles(files, storage));
  const areas = new AreaStates(world, states, reports, files, options.areaSources);
  const bodies = new BorrowedBodies(world);
  const areaFiles = new AreaFiles(folder, settings.areas.path);
  const catalogues = new Catalogues(folder, files.withLibrary, areaFiles, reports, options);
  const areaTasks = new AreaTasks(world, states, runner, () => catalogues.get(TASKS));
  const services: Services = {
    world,
    interpreter,
    settings,
    states,
    bodies,
    triggers: new Triggers(world, bodies, reports),
    store: new ScriptStore(storage),
    vaults: storage.vaults,
    catalogues,
    areaTasks,
    taskCallbacks: new TaskCallbacks(areaTasks, areas),
    creations: new Creations(world, runner),
    roster: storage.roster,
    outbox: options.outbox,
    leftEvents: new LeftEvents(world, states, runner, storage),
    vnums: new ImprovisedVnums(world),
    spawns: new SpawnIndex(),
    members: MEMBERS,
  };
  const { triggers, store, vnums } = services;
  const reloads = new Reloads({
    world,
    states,
    logins,
    areas,
    files,
    reports,
    catalogues,
    areaTasks,
    runtime,
    onFault,
  });

  markTaskMobs(services);
  dispatchEvents(world, { states, triggers, vnums, reports });
  guardReferences(world, catalogues);
  tellOfDeletions(world, states, runner, storage);
  world.events.on('gathering_help', ({ pages }) => pages.push(...plugins.helpPages()));
  offerScriptedCommands(world, interpreter, states, runner);
  const commands = [
    ...globalCommands(states),
    consoleCommand(world, states, reloads),
    reloadCommand(reloads),
    statCommand(states),
    traceCommand(states, reports),
    storeCommand(store),
    vaultsCommand(storage.vaults),
    helpCommand,
    pluginsCommand(plugins, onFault),
  ];
  const watcher = settings.watch ? watchScripts(reloads, folder, settings, reports, onFault) : undefined;

  return {
    runtime,
    states,
    triggers,
    catalogues,
    areas,
    areaTasks,
    reloads,
    reports,
    commands,
    load() {
      const fault = states.load(mudSubject(world), files, 'open');
      if (fault) reports.logFault('the MUD', fault);
      for (const area of world.areas.values()) areas.open(area, 'open');
    },
    get totals() {
      return { seconds: runner.seconds, errors: reports.errors };
    },
    answer: (request) => answerRequest(states.mud, storage, request),
    announceShutdown: () => void states.mud?.fire('shutting_down', [], { loadOrSave: true }),
    async stop() {
      for (const key of [...world.areas.values(), world]) states.close(key);
      catalogues.release();
      await watcher?.close();
    },
  };
}

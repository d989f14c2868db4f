import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import type { Logger } from '../../base/log.ts';
import { packageFile } from '../../base/package-files.ts';
import type { Interpreter } from '../../commands/interpreter.ts';
import type { Settings } from '../../content/settings/schema.ts';
import type { Storage } from '../../store/storage.ts';
import { FolderSource, LuaRuntime } from '../../vm/index.ts';
import type { Area } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { SpawnIndex } from '../../world/spawn-index.ts';
import type { World } from '../../world/world.ts';
import { GLOBAL_FUNCTIONS, LIBRARIES } from '../api/libraries.ts';
import { BOUND_METHODS } from '../objects/methods/index.ts';
import { Stage } from '../areas/stage.ts';
import { TriggerBoard } from '../events/dispatcher.ts';
import type { Catalogue } from '../catalogues/catalogue.ts';
import { Catalogues } from '../catalogues/catalogues.ts';
import { Invocations } from '../door/creations.ts';
import { Reports } from './reports.ts';
import { Scheduler } from './waits.ts';
import type { Script } from './script.ts';
import { SharedStore } from './shared-store.ts';
import { StandIns } from '../objects/improvised-vnums.ts';

export interface HostOptions {
  world: World;
  interpreter: Interpreter;
  storage: Storage;
  folder: string;
  settings: Settings;
  log: Logger;
  onFault(error: unknown): void;
  /** For games that run one after another on the same scripts, so that each need not index them afresh. */
  catalogues?: ReadonlyMap<string, Catalogue>;
}

/** The Lua states of one game, and the services that they share. */
export class ScriptHost {
  readonly world: World;
  readonly interpreter: Interpreter;
  readonly storage: Storage;
  readonly settings: Settings;
  readonly onFault: (error: unknown) => void;
  readonly runtime: LuaRuntime<Script>;
  /** The scripts as they are on the disk now. */
  readonly files: FolderSource;
  readonly reports: Reports;
  readonly store: SharedStore;
  readonly catalogues: Catalogues;
  readonly standIns: StandIns;
  readonly spawns = new SpawnIndex();
  readonly scheduler = new Scheduler();
  readonly invocations = new Invocations();
  readonly triggers = new TriggerBoard(this);
  readonly stage: Stage;
  /** Of characters, objects and rooms. Handles find them here, since the methods themselves make handles. */
  readonly methods = BOUND_METHODS;

  /** A player whose scripts failed to load has no state. Nor has a mob. */
  readonly characters = new Map<Character, Script>();
  readonly areas = new Map<Area, Script>();
  mud: Script | undefined;

  /** Since the game started: the time spent in Lua, and the calls that failed. */
  readonly totals = { seconds: 0, errors: 0 };

  private depth = 0;
  private deferred: (() => void)[] = [];

  constructor({ world, interpreter, storage, folder, settings, log, onFault, catalogues }: HostOptions) {
    this.world = world;
    this.interpreter = interpreter;
    this.storage = storage;
    this.settings = settings;
    this.onFault = onFault;
    this.files = new FolderSource(join(folder, 'lua'), packageFile('lua/lib'));
    this.reports = new Reports(world, log);
    this.standIns = new StandIns(world);
    this.catalogues = new Catalogues(folder, this.reports, catalogues);
    this.stage = new Stage(world);
    this.store = new SharedStore(storage.shared);
    this.runtime = new LuaRuntime({
      now: world.clock.now,
      seed: settings.seed ?? randomInt(2 ** 31),
      libraries: LIBRARIES,
      globals: GLOBAL_FUNCTIONS,
      onHostError: onFault,
    });
  }

  get scripts(): Script[] {
    return [...(this.mud ? [this.mud] : []), ...this.areas.values(), ...this.characters.values()];
  }

  /** Whether Lua is running, in any state. */
  get busy(): boolean {
    return this.depth > 0;
  }

  /** For what must not happen in the middle of a script, such as the save of a character who quits. */
  whenIdle(action: () => void): void {
    if (this.busy) this.deferred.push(action);
    else action();
  }

  beginCall(): void {
    this.depth++;
  }

  endCall(): void {
    if (--this.depth > 0) return;
    this.invocations.endCall();
    if (this.deferred.length > 0) for (const action of this.deferred.splice(0)) action();
  }
}

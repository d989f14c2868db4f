import type { Command } from '../../commands/command.ts';
import type { ScriptFiles } from '../../lua-files/files.ts';
import {
  type CallOptions,
  type Failure,
  type HostValue,
  type LuaFunction,
  type LuaReference,
  type LuaState,
  type LuaTable,
  type LuaValue,
  type Outcome,
  ScriptError,
  type SpawnOptions,
  type StateOptions,
} from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import type { Noted } from '../../world/journal.ts';
import type { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { Authority } from '../door/authority.ts';
import { type Context, Departed } from '../door/call.ts';
import type { StateDocument, Versioning } from './document.ts';
import { type FireOptions, Firing } from './firing.ts';
import { Owner, Registration, type Routine } from './owner.ts';
import type { Runner } from './runner.ts';
import type { Subject } from './subjects.ts';

/** The circumstances of a call. A timer or a coroutine carries on in those in which it began. */
export interface Activity {
  routine: Routine;
  /** The current character of `mud.*` calls. */
  character: Character | undefined;
  /** Where its trigger fired. */
  room?: Room;
  /** The mob, object or room whose trigger it is. */
  self?: { readonly gone: boolean };
  /** A cap on the trust of the commands that it runs, besides the state's own. */
  trust?: number;
}

interface Listener {
  registration: Registration;
  callback: LuaFunction;
  routine?: Routine;
}

const NO_LISTENERS: readonly Listener[] = [];

/** One Lua state, with all that its scripts have set up in the game. */
export class Script {
  readonly state: LuaState<Context>;
  readonly player: Player | undefined;
  readonly main: Owner;
  readonly owners = new Map<string, Owner>();
  readonly commands = new Map<string, Command>();
  /** What the journal is given when its saved data changes. A console saves nothing. */
  saveable: Noted | undefined;
  /** The state of its character's console, for one who may not reach into this one. */
  console: Script | undefined;
  /** Of the call in progress. */
  activity: Activity;
  /** It has changed the world. */
  hasActed = false;
  /** Until this is cleared, whoever is loading the state reports the failures of its main script. */
  loading = true;
  // Lists are replaced, never changed, so a listener may come or go while its hook is firing.
  private readonly listeners = new Map<string, readonly Listener[]>();
  private readonly addedCommands = new Set<Command>();
  private inheritedBlame = false;

  constructor(
    readonly runner: Runner,
    readonly subject: Subject,
    readonly source: ScriptFiles,
    /** Its state file, or what stands for one. */
    readonly document: StateDocument,
    openState: (script: Script) => LuaState<Context>,
  ) {
    this.player = subject.player;
    this.main = this.addOwner('main', subject.authority);
    this.activity = { routine: this.main.routine('startup'), character: this.player };
    this.state = openState(this);
  }

  /** What staff and logs know it by. */
  get name(): string {
    return this.subject.name;
  }

  /** What `mud.saved` gives. */
  savedTable = (name: string, versioning?: Versioning): LuaTable =>
    this.document.table(this, name, versioning);

  /** In place of any of that name, so that new code is not switched off for the faults of the old. */
  addOwner(name: string, authority: Authority): Owner {
    const owner = new Owner(this, name, authority);
    this.owners.set(name, owner);
    return owner;
  }

  enter(activity: Activity, call: () => Outcome | undefined, options?: CallOptions): Outcome | undefined {
    return this.runner.run(this, activity, call, options?.loadOrSave);
  }

  /** Like `enter`, but a failure is the caller's to report. */
  attempt(activity: Activity, call: () => Outcome | undefined, options?: CallOptions): Outcome | undefined {
    let outcome: Outcome | undefined;
    return this.enter(activity, () => void (outcome = call()), options) ?? outcome;
  }

  /** Runs a function as a coroutine, so that it can wait. */
  start(activity: Activity, callback: LuaFunction, args: readonly HostValue[] = [], options?: SpawnOptions) {
    return this.enter(activity, () => void this.state.spawn(callback, args, options));
  }

  /** For a function of the API that has called back into Lua: makes that call's failure, and any blame, the script's own. */
  resultsOf(outcome: Outcome | undefined, reword = (message: string) => message): readonly LuaValue[] {
    if (outcome?.ok !== false) return outcome?.values ?? [];
    const { message, blamed, cause } = outcome.failure;
    this.inheritedBlame ||= blamed === true;
    throw cause instanceof Departed ? cause : new ScriptError(reword(message));
  }

  /** A limit ends every call in progress, and only the one at fault is reported. */
  report(routine: Routine, failure: Failure): void {
    const atFault = !failure.limit || failure.blamed || this.inheritedBlame;
    this.inheritedBlame = false;
    if (atFault) this.runner.reports.failed(this, routine, failure);
  }

  listen(owner: Owner, name: string, callback: LuaFunction): Registration {
    const remove = () => {
      const others = this.listeners.get(name)?.filter((other) => other.registration !== registration);
      if (others?.length) this.listeners.set(name, others);
      else this.listeners.delete(name);
    };
    const registration = new Registration(owner, remove, callback);
    this.listeners.set(name, (this.listeners.get(name) ?? NO_LISTENERS).concat({ registration, callback }));
    return registration;
  }

  get commandCount(): number {
    return this.addedCommands.size;
  }

  /** When it is cancelled, an earlier command of the same name comes back. */
  addCommand(owner: Owner, command: Command, handler?: LuaFunction): Registration {
    const remove = () => {
      this.addedCommands.delete(command);
      const latest = [...this.addedCommands].findLast(({ name }) => name === command.name);
      if (latest) this.commands.set(command.name, latest);
      else this.commands.delete(command.name);
    };
    this.addedCommands.add(command);
    this.commands.set(command.name, command);
    return new Registration(owner, remove, handler);
  }

  /** Whether firing the hook would call anything. */
  hears(name: string): boolean {
    return this.listeners.has(name) || this.state.defines(name);
  }

  /** The owners of what firing it would call, but for what is switched off. */
  hearersOf(name: string): Owner[] {
    const listeners = this.listeners.get(name) ?? NO_LISTENERS;
    const routines = listeners.map(({ registration, callback }) =>
      registration.owner.routine(name, callback),
    );
    if (this.state.defines(name)) routines.push(this.main.routine(name));
    return [...new Set(routines.filter((routine) => !this.runner.isOff(routine)).map(({ owner }) => owner))];
  }

  /** Calls the global function of that name, then the listeners in order. One that fails does not stop the rest. */
  fire(name: string, args: readonly HostValue[] = [], options: FireOptions = {}): Firing {
    const { state, runner, main } = this;
    const { owner } = options;
    const firing = new Firing(this, args, options);
    runner.together(() => {
      if ((owner ?? main) === main && state.defines(name))
        firing.deliver(main.routine(name), () => state.callGlobal(name, firing.args, options));
      for (const listener of this.listeners.get(name) ?? NO_LISTENERS) {
        const { registration, callback } = listener;
        if (!registration.active || (owner && registration.owner !== owner)) continue;
        listener.routine ??= registration.owner.routine(name, callback);
        firing.deliver(listener.routine, () =>
          registration.active ? state.call(callback, firing.args, options) : undefined,
        );
      }
    });
    return firing;
  }

  /** Cancels its timers, coroutines, commands and listeners. If it is running, it goes no further. */
  close(): void {
    this.console?.close();
    this.state.close();
    for (const owner of this.owners.values()) owner.unload();
  }

  get stateOptions(): Omit<StateOptions<Context>, 'context'> {
    return {
      source: this.source,
      stateFile: this.document.file,
      log: (text, stream) => this.runner.reports.printed(this, text, stream),
      onFailure: (failure) => this.report(this.activity.routine, failure),
      held: () => this.held(),
    };
  }

  /** What the host keeps for it, which counts against its quota. */
  private *held(): Iterable<LuaReference> {
    yield* this.document.tables;
    for (const { globals, registrations } of this.owners.values()) {
      if (globals) yield globals;
      for (const { callback } of registrations) if (callback) yield callback;
    }
  }
}

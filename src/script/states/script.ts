import type { Command } from '../../commands/command.ts';
import type { Area } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import type { Player } from '../../world/player.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import type { ScriptHost } from './runner.ts';
import type { ScriptFiles } from './last-good-files.ts';
import { Owner, Registration, type Routine } from './owner.ts';
import type { StateDocument } from './document.ts';
import {
  type CallOptions,
  type Failure,
  type HostValue,
  type LuaFunction,
  type LuaState,
  type LuaValue,
  type Outcome,
  ScriptError,
} from '../../vm/index.ts';

/** Whom a state is for. */
export type Subject = { kind: 'character'; player: Player } | { kind: 'mud' } | { kind: 'area'; area: Area };

/** The circumstances of a call. A timer or a coroutine carries on in those in which it began. */
export interface Activity {
  routine: Routine;
  /** The current character of `mud.*` calls. */
  character: Character | undefined;
  /** A cap on trust, besides the state's own. */
  authority?: number;
}

export interface FireOptions extends CallOptions {
  /** The current character, in a state that has none of its own. */
  character?: Character;
  /** Calls only the listeners of this owner. The global function is the main script's. */
  owner?: Owner;
}

/** What came of calling a hook's global function and listeners. */
export interface Firing {
  /** The first result of each that gave one. */
  results: LuaValue[];
  /** The first failure in the main script. Those of plug-ins are only reported. */
  failure?: Failure;
}

interface Listener {
  registration: Registration;
  callback: LuaFunction;
  routine?: Routine;
}

const NO_LISTENERS: readonly Listener[] = [];
/** What a script that sets off a hook pays for entering a state. */
const WORK_PER_ENTRY = 50;

/** One Lua state, with all that its scripts have set up in the game. */
export class Script {
  readonly state: LuaState<Script>;
  readonly player: Player | undefined;
  readonly main = new Owner('main');
  readonly owners = new Map([[this.main.name, this.main]]);
  readonly commands = new Map<string, Command>();
  /** Of the call in progress. */
  activity: Activity;
  /** Until this is cleared, whoever is loading the state reports the failures of its main script. */
  loading = true;
  // Lists are replaced, never changed, so a listener may come or go while its hook is firing.
  private readonly listeners = new Map<string, readonly Listener[]>();
  private readonly addedCommands = new Set<Command>();
  private inheritedBlame = false;

  constructor(
    readonly host: ScriptHost,
    readonly subject: Subject,
    readonly source: ScriptFiles,
    /** Its state file, or what stands for one. */
    readonly document: StateDocument,
  ) {
    this.player = subject.kind === 'character' ? subject.player : undefined;
    this.activity = { routine: this.main.routine('startup'), character: this.player };
    this.state = host.runtime.open({
      context: this,
      source,
      stateFile: document.file,
      log: (text, stream) => host.reports.printed(this, text, stream),
      onFailure: (failure) => this.report(this.activity.routine, failure),
      held: () => this.held(),
    });
  }

  /** What staff and logs know it by. */
  get name(): string {
    const { subject } = this;
    if (subject.kind === 'mud') return 'the MUD';
    return subject.kind === 'area' ? subject.area.file : subject.player.name;
  }

  /** The most that anything it sets off may do. */
  get trust(): number {
    return this.player?.trust ?? LEVEL.avatar;
  }

  /** Of the call in progress, and so of whatever that call sets up. */
  get owner(): Owner {
    return this.activity.routine.owner;
  }

  ownerNamed(name: string): Owner {
    const owner = this.owners.get(name) ?? new Owner(name);
    this.owners.set(name, owner);
    return owner;
  }

  /** The one way into Lua. It sets the circumstances, keeps the routine's record, and reports a failure. */
  enter(activity: Activity, action: () => Outcome | undefined): Outcome | undefined {
    const { host, activity: outer } = this;
    const { routine } = activity;
    if (routine.off || this.state.closed) return undefined;
    const authority = Math.min(this.trust, activity.authority ?? Infinity);
    const started = performance.now();
    const secondsBefore = host.totals.seconds;
    this.activity = activity;
    host.runtime.charge(WORK_PER_ENTRY);
    host.beginCall();
    try {
      const outcome = host.interpreter.withAuthority(authority, action);
      if (outcome?.ok === false) this.report(routine, outcome.failure);
      return outcome;
    } finally {
      const elapsed = performance.now() - started;
      routine.calls++;
      // The calls inside it, in any state, have added their time to the total and to their own routines.
      routine.milliseconds += elapsed - (host.totals.seconds - secondsBefore) * 1000;
      host.totals.seconds = secondsBefore + elapsed / 1000;
      this.activity = outer;
      host.endCall();
    }
  }

  /** For a `mud.*` function that has called back into Lua: makes that call's failure, and any blame, the script's own. */
  raiseFrom({ message, blamed }: Failure, prefix = ''): never {
    this.inheritedBlame ||= blamed === true;
    throw new ScriptError(prefix + message);
  }

  /** A limit ends every call in progress, and only the one at fault is reported. */
  report(routine: Routine, failure: Failure): void {
    const atFault = !failure.limit || failure.blamed || this.inheritedBlame;
    this.inheritedBlame = false;
    if (atFault) this.host.reports.failed(this, routine, failure);
  }

  /** Runs a function as a coroutine, so that it can wait. */
  start(activity: Activity, callback: LuaFunction, args: readonly HostValue[] = []): void {
    this.enter(activity, () => void this.state.spawn(callback, args));
  }

  /** The circumstances of the call in progress, for something that will carry on from it later. */
  continuation(routine = this.activity.routine): Activity {
    const authority = this.player && this.host.interpreter.trustOf(this.player);
    return { routine, character: this.activity.character, authority };
  }

  listen(name: string, callback: LuaFunction): Registration {
    const remove = () => {
      const others = this.listeners.get(name)?.filter((other) => other.registration !== registration);
      if (others?.length) this.listeners.set(name, others);
      else this.listeners.delete(name);
    };
    const registration = new Registration(this.owner, remove, callback);
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), { registration, callback }]);
    return registration;
  }

  get commandCount(): number {
    return this.addedCommands.size;
  }

  /** When it is cancelled, an earlier command of the same name comes back. */
  addCommand(command: Command, handler: LuaFunction): Registration {
    const remove = () => {
      this.addedCommands.delete(command);
      const latest = [...this.addedCommands].findLast(({ name }) => name === command.name);
      if (latest) this.commands.set(command.name, latest);
      else this.commands.delete(command.name);
    };
    this.addedCommands.add(command);
    this.commands.set(command.name, command);
    return new Registration(this.owner, remove, handler);
  }

  /** Whether firing the hook would call anything. */
  hears(name: string): boolean {
    return this.listeners.has(name) || this.state.defines(name);
  }

  /** Calls the global function of that name, then the listeners in order. One that fails does not stop the rest. */
  fire(name: string, args: readonly HostValue[] = [], options: FireOptions = {}): Firing {
    const { state, host } = this;
    const character = this.player ?? options.character;
    const { owner } = options;
    const firing: Firing = { results: [] };
    // Whatever is deferred waits until every listener has had its turn.
    host.beginCall();
    try {
      if ((owner ?? this.main) === this.main && state.defines(name)) {
        const activity = { routine: this.main.routine(name), character };
        this.deliver(activity, args, firing, () => state.callGlobal(name, args, options));
      }
      for (const listener of this.listeners.get(name) ?? NO_LISTENERS) {
        const { registration, callback } = listener;
        if (!registration.active || (owner && registration.owner !== owner)) continue;
        const routine = (listener.routine ??= registration.owner.routine(name, callback));
        this.deliver({ routine, character }, args, firing, () => state.call(callback, args, options));
      }
    } finally {
      host.endCall();
    }
    return firing;
  }

  private deliver(
    activity: Activity,
    args: readonly HostValue[],
    firing: Firing,
    call: () => Outcome | undefined,
  ): void {
    this.host.reports.trace(this, activity.routine, args);
    const outcome = this.enter(activity, call);
    if (outcome?.ok && outcome.values[0] !== undefined) firing.results.push(outcome.values[0]);
    if (outcome?.ok === false && activity.routine.owner === this.main) firing.failure ??= outcome.failure;
  }

  /** Cancels its timers, coroutines, commands and listeners. If it is running, it goes no further. */
  close(): void {
    this.state.close();
    for (const owner of this.owners.values()) owner.unload();
  }

  private *held() {
    yield* this.document.tables;
    for (const owner of this.owners.values()) {
      for (const { callback } of owner.registrations) if (callback) yield callback;
    }
  }
}

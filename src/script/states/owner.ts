import type { LuaFunction, LuaTable } from '../../vm/index.ts';
import type { Authority } from '../door/authority.ts';
import { Spending } from './budget.ts';
import type { Script } from './script.ts';

/** `load` can make functions from ever new places, and their records are outside the state's quota. */
const MOST_ROUTINES = 2000;
const LONGEST_FILE_NAME = 200;

/** The record of one hook, command, trigger or timer, for `luastat` and for switching off one that keeps running away. */
export class Routine {
  calls = 0;
  milliseconds = 0;
  errors = 0;
  /** The pulses at which it lately hit a limit. */
  strikes: number[] | undefined;
  off = false;
  /** What the watchdog knows it by. */
  number: number | undefined;

  constructor(
    readonly owner: Owner,
    readonly name: string,
    /** `file:line` of its function, unless that is the global of its name. */
    readonly place?: string,
  ) {}

  get title(): string {
    return `'${this.name}'${this.place ? ` at ${this.place}` : ''}`;
  }

  /** The same in every state that runs the same code, and after a restart. */
  get label(): string {
    const { owner } = this;
    return `${this.title}${owner.isMain ? '' : ` of ${owner.name}`} in ${owner.script.subject.code}`;
  }
}

/** A listener, command, timer, question or job: something that a script has asked for and that can be undone. */
export class Registration {
  handle: unknown;

  constructor(
    readonly owner: Owner,
    private readonly undo: () => void,
    /** Counts towards the state's memory. */
    readonly callback?: LuaFunction,
  ) {
    owner.registrations.add(this);
  }

  get active(): boolean {
    return this.owner.registrations.has(this);
  }

  cancel(): void {
    if (this.owner.registrations.delete(this)) this.undo();
  }
}

/** Who answers for a piece of Lua: a state's main script, a plug-in or a console. What it sets up belongs to it as well. */
export class Owner {
  readonly registrations = new Set<Registration>();
  readonly routines = new Map<string, Routine>();
  readonly spending = new Spending();
  /** A plug-in's own. */
  globals: LuaTable | undefined;
  /** Its timers, waits and jobs. */
  waits = 0;
  triggers = 0;
  /** It has stayed over its budget. */
  off = false;

  constructor(
    readonly script: Script,
    readonly name: string,
    readonly authority: Authority,
  ) {}

  get isMain(): boolean {
    return this === this.script.main;
  }

  routine(name: string, callback?: LuaFunction): Routine {
    const source = callback?.source;
    const place = source && `${source.file.slice(-LONGEST_FILE_NAME)}:${source.line}`;
    const key = place ? `${name} ${place}` : name;
    if (this.routines.size >= MOST_ROUTINES && callback && !this.routines.has(key))
      return this.routine('others');
    let routine = this.routines.get(key);
    if (!routine) this.routines.set(key, (routine = new Routine(this, name, place)));
    return routine;
  }

  /** Cancels all that it has set up, and what it has put off. */
  unload(): void {
    this.globals = this.spending.backlog = undefined;
    for (const registration of this.registrations) registration.cancel();
  }
}

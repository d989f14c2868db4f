import type { Native } from './fengari-types.ts';
import type { HostCall, HostResult } from './host-call.ts';
import type { LuaValue } from './values.ts';

export interface HandleBehaviour<Target, Context> {
  /** Gives `handle.key`. Without it, indexing the handle is an error. May return a host function as a method. */
  get?(target: Target, key: string, call: HostCall<Context>): HostResult;
  /** Does `handle.key = value`. Without it, assigning is an error. */
  set?(target: Target, key: string, value: LuaValue, call: HostCall<Context>): void;
  /** @internal Methods that work on the Lua stack. */
  natives?: ReadonlyMap<string, Native>;
  /** Memory that the target holds on a script's behalf, to count against its quota. */
  bytesHeld?(target: Target): number;
}

/** A host object as Lua sees it: userdata that scripts can hold and compare, but not forge or look into. */
export class Handle<Target extends object = object> {
  constructor(
    readonly name: string,
    readonly target: Target,
    readonly behaviour: HandleBehaviour<Target, never>,
  ) {}

  get bytesHeld(): number {
    return this.behaviour.bytesHeld?.(this.target) ?? 0;
  }
}

/** A target keeps its own handle. A WeakMap of tens of thousands would slow every garbage collection. */
export interface HandleKeeper {
  handle: unknown;
}

/** One kind of handle. A target is of one kind and has one handle, so `==` and table keys work as expected. */
export class HandleType<Target extends HandleKeeper, Context = unknown> {
  /** @param name What `tostring` gives, such as `mud_character`. */
  constructor(
    readonly name: string,
    private readonly behaviour: HandleBehaviour<Target, Context> = {},
  ) {}

  wrap(target: Target): Handle<Target> {
    if (this.isOwn(target.handle)) return target.handle;
    return (target.handle = new Handle(this.name, target, this.behaviour));
  }

  /** Nothing unless the value is a handle of this kind. */
  unwrap(value: unknown): Target | undefined {
    return this.isOwn(value) ? value.target : undefined;
  }

  private isOwn(value: unknown): value is Handle<Target> {
    return value instanceof Handle && value.behaviour === this.behaviour;
  }
}

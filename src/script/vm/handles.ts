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

/** One kind of handle. A target has one handle of each kind, so `==` and table keys work as expected. */
export class HandleType<Target extends object, Context = unknown> {
  private readonly handles = new WeakMap<object, Handle<Target>>();

  /** @param name What `tostring` gives, such as `mud_character`. */
  constructor(
    readonly name: string,
    private readonly behaviour: HandleBehaviour<Target, Context> = {},
  ) {}

  wrap(target: Target): Handle<Target> {
    const handle = this.handles.get(target) ?? new Handle(this.name, target, this.behaviour);
    this.handles.set(target, handle);
    return handle;
  }

  /** Nothing unless the value is a handle of this kind. */
  unwrap(value: unknown): Target | undefined {
    if (!(value instanceof Handle)) return undefined;
    const own = this.handles.get(value.target);
    return own === value ? own.target : undefined;
  }
}

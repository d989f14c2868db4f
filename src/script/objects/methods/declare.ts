import type { HostCall, HostResult, LuaFunction } from '../../../vm/index.ts';
import { Character } from '../../../world/character.ts';
import { instanceOf } from '../../../world/instance.ts';
import { type Holder, Item } from '../../../world/item.ts';
import type { Room } from '../../../world/room.ts';
import type { Zone } from '../../../world/zone.ts';
import * as act from '../../door/actions.ts';
import { Call, type Context, raise } from '../../door/call.ts';
import { type ApiFunction, type Declaration, declareWith, type ParameterList } from '../../door/declare.ts';
import { handleOf, thingOf } from '../handles.ts';

/** A call of a method: `self` and the room that it acts in, and whom and where its arguments mean. */
export class MethodCall extends Call {
  constructor(
    lua: HostCall<Context>,
    readonly self: Holder,
    readonly room: Room,
  ) {
    super(lua);
  }

  /** A trigger in an instance goes on seeing that, whomever it acts on. Other code sees from where `self` is. */
  override get zone(): Zone {
    const { room } = this.activity;
    return (room && instanceOf(room)) ?? this.room.zone;
  }

  /** Holds what `self` loads. An object's or a room's is in the room only within `embodied`. */
  get body(): Character | undefined {
    return this.self instanceof Character ? this.self : act.borrowBody(this, this.room, this.self);
  }

  embodied(use: (body: Character) => unknown): void {
    if (this.self instanceof Character) use(this.self);
    else act.borrowBody(this, this.room, this.self, use);
  }

  /** A vnum that no area has is an error, except in an area that says it is part of a larger world. */
  missing(what: string): undefined {
    return this.script.subject.area?.data.partial ? undefined : raise(`there is no ${what}`);
  }

  /** Calls a function with one argument, and passes its error on. */
  callWith(callback: LuaFunction, thing: Holder): void {
    this.script.resultsOf(this.script.state.call(callback, [handleOf(thing)]));
  }
}

export const METHOD_PREFIX = 'self:';

/** A method of every character, object and room. It is documented as a function named `self:NAME`. */
export function method<Params extends ParameterList>({
  whenGone = null,
  needsNoRoom = false,
  ...declaration
}: Declaration<Params, MethodCall> & {
  /** The result when `self` has left the world, and nothing is run. */
  whenGone?: HostResult;
  /** It runs for an item in a vault or that is gone, and for a player who is logging in. */
  needsNoRoom?: boolean;
}): ApiFunction {
  const name = METHOD_PREFIX + declaration.name;
  return declareWith({ ...declaration, name, global: true }, (perform) => (lua, [first, ...values]) => {
    const self = thingOf(first) ?? raise(`write ${name}(), with a colon`);
    const { script, services } = lua.context;
    // What has just been eaten or sacrificed still has its say, where that happened.
    const witness = self instanceof Item ? script.activity.character : undefined;
    const room = services.bodies.roomOf(self) ?? (witness && services.bodies.roomOf(witness));
    const runs = room ?? (needsNoRoom && !(self instanceof Character && self.gone));
    return runs ? perform(new MethodCall(lua, self, room ?? services.world.nowhere), values) : whenGone;
  });
}

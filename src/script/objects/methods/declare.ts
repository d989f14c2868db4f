import type { Character } from '../../../world/character.ts';
import { Item } from '../../../world/item.ts';
import type { Room } from '../../../world/room.ts';
import {
  type ApiFunction,
  Arguments,
  Call,
  declare,
  type Parameters,
  raise,
  type Values,
} from '../../door/declare.ts';
import { requireReach } from '../../door/authority.ts';
import type { Script } from '../../states/script.ts';
import type { HostCall, HostResult } from '../../../vm/index.ts';
import { doerOf } from '../handles.ts';
import type { Doer } from '../../areas/scripted.ts';

/** What the body of a method is given. */
export class Deed extends Call {
  constructor(
    lua: HostCall<Script>,
    readonly self: Doer,
    readonly room: Room,
  ) {
    super(lua);
  }

  /** Holds what `self` loads. It is in the room only within `embodied`. */
  get body(): Character {
    return this.host.stage.bodyOf(this.self);
  }

  embodied(action: (body: Character) => void): void {
    this.host.stage.embody(this.self, this.room, action);
  }

  /** A vnum that no area has is an error, except in an area that says it is part of a larger world. */
  missing(what: string): undefined {
    const { subject } = this.script;
    return subject.kind === 'area' && subject.area.data.partial ? undefined : raise(`there is no ${what}`);
  }
}

interface Declaration<Params extends Parameters> extends Pick<ApiFunction, 'name' | 'returns' | 'doc'> {
  params?: Params;
  /** The result when `self` has left the world, and nothing is run. */
  whenGone?: HostResult;
  run(deed: Deed, args: Values<Params>): HostResult | void; // eslint-disable-line @typescript-eslint/no-invalid-void-type
}

export const METHOD_PREFIX = 'self:';

/** A method of every character, object and room. It is documented as a function named `self:NAME`. */
export function method<Params extends Parameters>({
  run,
  whenGone = null,
  ...declaration
}: Declaration<Params>): ApiFunction {
  const { name } = declaration;
  const documented = declare({ ...declaration, name: METHOD_PREFIX + name, global: true, run() {} });
  const params = Object.entries(documented.params);
  return {
    ...documented,
    bound(lua, [first, ...values]) {
      const self = doerOf(first) ?? raise(`write self:${name}(), with a colon`);
      const { host, activity } = lua.context;
      // What has just been eaten or sacrificed still has its say, where that happened.
      const witness = self instanceof Item ? activity.character : undefined;
      const room = host.stage.roomOf(self) ?? (witness && host.stage.roomOf(witness));
      if (!room) return whenGone;
      requireReach(lua.context, self);
      requireReach(lua.context, room);
      const deed = new Deed(lua, self, room);
      const args = new Arguments(deed, values, documented);
      const read = Object.fromEntries(params.map(([key, parameter]) => [key, parameter.read(args)]));
      return run(deed, read as Values<Params>) as HostResult;
    },
  };
}

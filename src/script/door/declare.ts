import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import type { ScriptHost } from '../states/runner.ts';
import type { Script } from '../states/script.ts';
import {
  type HostCall,
  type HostFunction,
  type HostResult,
  type LuaValue,
  ScriptError,
  typeName,
} from '../../vm/index.ts';

/** Ends a `mud.*` call with an ordinary Lua error. */
export function raise(message: string): never {
  throw new ScriptError(message);
}

/** What the body of a `mud.*` function is given. Asking for a character or a room where there is none raises. */
export class Call {
  readonly script: Script;

  constructor(readonly lua: HostCall<Script>) {
    this.script = lua.context;
  }

  get host(): ScriptHost {
    return this.script.host;
  }

  get world(): World {
    return this.script.host.world;
  }

  get me(): Character {
    const character = this.script.activity.character ?? raise('No current character');
    return character.gone ? raise(`${character.name} is no longer in the game`) : character;
  }

  get player(): Player {
    const { me } = this;
    return me instanceof Player ? me : raise(`${me.name} is not a player`);
  }

  /** Before a character is placed, this is a room with nothing in it. */
  get here(): Room {
    return this.me.room;
  }
}

/** The arguments of one call, which its parameters take in turn. */
export class Arguments {
  private taken = 0;

  constructor(
    readonly call: Call,
    private readonly values: readonly LuaValue[],
    private readonly declared: ApiFunction,
  ) {}

  get remaining(): number {
    return Math.max(0, this.values.length - this.taken);
  }

  peek(): LuaValue {
    return this.values[this.taken];
  }

  take(): LuaValue {
    return this.values[this.taken++];
  }

  /** Refuses the argument last taken. */
  reject(complaint: string): never {
    const { name } = this.declared;
    return raise(`bad argument #${this.taken} to '${name}' (${complaint}); usage: ${usage(this.declared)}`);
  }

  /** Refuses the argument last taken as being of the wrong type. */
  expected(what: string): never {
    const got = this.taken > this.values.length ? 'no value' : typeName(this.values[this.taken - 1]);
    return this.reject(`${what} expected, got ${got}`);
  }
}

export interface Parameter<Value = unknown> {
  /** As the Lua language server writes it. */
  type: string;
  optional?: boolean;
  read(args: Arguments): Value;
}

export type Parameters = Record<string, Parameter>;

/** Everything about a function. Its binding, its errors, `luahelp`, the reference and the editor's types all read this. */
export interface ApiFunction {
  name: string;
  /** A global, such as `send`, rather than a member of `mud`. */
  global?: boolean;
  /** By name and in order. One named `rest` is written `...`. */
  params: Parameters;
  /** The Lua type of each result, with commas between. */
  returns?: string;
  doc: string;
  bound: HostFunction<Script>;
}

interface Declaration<Params extends Parameters> extends Omit<ApiFunction, 'params' | 'bound'> {
  params?: Params;
  /** `undefined` is no result at all, `null` is one nil, and `results` gives several. */
  run(call: Call, args: Values<Params>): HostResult | void; // eslint-disable-line @typescript-eslint/no-invalid-void-type
}

export type Values<Params extends Parameters> = { [Name in keyof Params]: ReturnType<Params[Name]['read']> };

/** The functions of one heading of the reference. */
export interface Topic {
  title: string;
  functions: ApiFunction[];
}

export function declare<Params extends Parameters>({
  run,
  ...declaration
}: Declaration<Params>): ApiFunction {
  const params: Parameters = declaration.params ?? {};
  const inOrder = Object.entries(params);
  const declared: ApiFunction = {
    ...declaration,
    params,
    bound(lua, values) {
      const call = new Call(lua);
      const args = new Arguments(call, values, declared);
      const read: Record<string, unknown> = {};
      for (const [name, parameter] of inOrder) read[name] = parameter.read(args);
      return run(call, read as Values<Params>) as HostResult;
    },
  };
  return declared;
}

export const fullName = ({ name, global }: ApiFunction) => (global ? name : `mud.${name}`);
export const parameterName = (name: string) => (name === 'rest' ? '...' : name);

/** Such as `mud.oinvoke(vnum, [level])`. */
export function usage(declared: ApiFunction): string {
  const names = Object.entries(declared.params).map(([name, { optional }]) =>
    optional ? `[${name}]` : parameterName(name),
  );
  return `${fullName(declared)}(${names.join(', ')})`;
}

import type { Expectation, StateKind } from '../../lint/api.ts';
import { type HostFunction, type HostResult, type LuaValue, typeName } from '../../vm/index.ts';
import { Call, type Context, raise } from './call.ts';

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
  /** For `moonkeep check` and the editor. See `expecting`. */
  expects?(): Expectation;
}

export type ParameterList = Record<string, Parameter>;

/** Everything about a function. Its binding, its errors, `luahelp`, the reference and the editor's types all read this. */
export interface ApiFunction {
  name: string;
  /** A global, such as `send`, rather than a member of `mud`. */
  global?: boolean;
  /** The table that it is a member of, if that is not `mud`. */
  library?: 'json';
  /** By name and in order. One named `rest` is written `...`. */
  params: ParameterList;
  /** The Lua type of each result, with commas between. */
  returns?: string;
  doc: string;
  /** The kinds of state in which it can work, if not all. */
  states?: readonly StateKind[];
  bound: HostFunction<Context>;
}

export interface Declaration<Params extends ParameterList, Given extends Call = Call> extends Omit<
  ApiFunction,
  'params' | 'bound'
> {
  params?: Params;
  /** `undefined` is no result at all, `null` is one nil, and `results` gives several. */
  run(call: Given, args: Values<Params>): HostResult | void; // eslint-disable-line @typescript-eslint/no-invalid-void-type
}

export type Values<Params extends ParameterList> = {
  [Name in keyof Params]: ReturnType<Params[Name]['read']>;
};

/** The functions of one heading of the reference. */
export interface Topic {
  title: string;
  functions: ApiFunction[];
}

/** `bind` makes the host function, given the way to read a call's arguments and run the body on them. */
export function declareWith<Params extends ParameterList, Given extends Call>(
  { run, ...declaration }: Declaration<Params, Given>,
  bind: (perform: (call: Given, values: readonly LuaValue[]) => HostResult) => HostFunction<Context>,
): ApiFunction {
  const params: ParameterList = declaration.params ?? {};
  const inOrder = Object.entries(params);
  const bound = bind((call, values) => {
    const args = new Arguments(call, values, declared);
    const read: Record<string, unknown> = {};
    for (const [name, parameter] of inOrder) read[name] = parameter.read(args);
    return run(call, read as Values<Params>) as HostResult;
  });
  const declared: ApiFunction = { ...declaration, params, bound };
  return declared;
}

export function declare<Params extends ParameterList>(declaration: Declaration<Params>): ApiFunction {
  return declareWith(declaration, (perform) => (lua, values) => perform(new Call(lua), values));
}

export const fullName = ({ name, global, library }: ApiFunction) =>
  global ? name : `${library ?? 'mud'}.${name}`;
export const parameterName = (name: string) => (name === 'rest' ? '...' : name);

/** Such as `mud.oinvoke(vnum, [level])`. */
export function usage(declared: ApiFunction): string {
  const names = Object.entries(declared.params).map(([name, { optional }]) =>
    optional ? `[${name}]` : parameterName(name),
  );
  return `${fullName(declared)}(${names.join(', ')})`;
}

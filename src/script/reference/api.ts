/** The declarations as plain data, for the checks of `lint/` and the editor's help. */
import type { Api, Callable, Class, Field } from '../../lint/api.ts';
import { LuaRuntime, LuaTable, type LuaValue } from '../../vm/index.ts';
import { type ApiFunction, fullName, parameterName, usage } from '../door/declare.ts';
import { handlerType } from '../events/declare.ts';
import { HOOKS } from '../events/index.ts';
import { API_FUNCTIONS, GLOBAL_FUNCTIONS, LIBRARIES } from '../library/index.ts';
import { INSTANCE_METHODS, INSTANCE_PROPERTIES } from '../objects/instances.ts';
import { METHODS } from '../objects/members.ts';
import { PROPERTIES, type Property } from '../objects/properties.ts';
import { VAULT_METHODS, VAULT_PROPERTIES } from '../objects/vaults.ts';
import { GLOBAL_VALUES } from './entries.ts';
import { SHAPES, type Shape } from './shapes.ts';

/** Of files, whose metatable no script can read. */
const FILE_METHODS = ['close', 'flush', 'lines', 'read', 'seek', 'setvbuf', 'write'];

function callableOf(declared: ApiFunction, title = fullName(declared)): [string, Callable] {
  const { doc, returns, states } = declared;
  const params = Object.entries(declared.params).map(([name, { type, optional, expects }]) => ({
    ...expects?.(),
    type,
    optional: optional || name === 'rest',
    label: parameterName(name),
  }));
  return [title, { title, signature: usage(declared), doc, params, returns, states }];
}

const methodsOf = (methods: readonly ApiFunction[]) =>
  Object.fromEntries(methods.map((method) => callableOf(method, method.name.replace(/.*:/, ''))));

function classOf(noun: string, methods: string, ...lists: ReadonlyMap<string, Property<never>>[]): Class {
  const fields: Record<string, Field> = {};
  for (const [name, { type, doc, set }] of lists.flatMap((properties) => [...properties])) {
    const other = fields[name];
    fields[name] = {
      type: !other || other.type === type ? type : 'any',
      doc: other?.doc ?? doc,
      isSettable: other?.isSettable || set !== undefined,
    };
  }
  return { noun, fields, methods };
}

function tableOf({ name, fields }: Shape): [string, Class] {
  const entries = Object.entries(fields).flatMap(([type, names]) =>
    names.split(' ').map((field) => [field, { type, doc: `A field of mud.${name}.` }]),
  );
  return [`mud.${name}`, { fields: Object.fromEntries(entries) }];
}

const keysOf = (value: LuaValue) =>
  value instanceof LuaTable ? value.entries().map(([key]) => String(key)) : [];

/** A real state is asked, so that nothing is missed. */
function globalsOfState(): Api['globals'] {
  const runtime = new LuaRuntime<never>({
    now: Date.now,
    seed: 1,
    libraries: LIBRARIES,
    globals: GLOBAL_FUNCTIONS,
    onHostError() {},
  });
  const state = runtime.open({
    context: undefined as never,
    source: { read: () => undefined },
    log() {},
    onFailure() {},
  });
  const entries = state.globals.entries().map(([name, value]) => [name, name === '_G' ? [] : keysOf(value)]);
  return Object.fromEntries(entries);
}

export function describeApi(): Api {
  const { character, item, room } = PROPERTIES;
  const globals = globalsOfState();
  const typeOfValue = (name: string) => (name === 'me' || name === 'self' ? 'mud.Character' : 'table');
  const values = GLOBAL_VALUES.map(({ name, signature, doc }) => [
    signature,
    { type: typeOfValue(name), doc },
  ]);
  return {
    functions: Object.fromEntries(API_FUNCTIONS.map((declared) => callableOf(declared))),
    methods: {
      'mud.Thing': methodsOf(METHODS),
      'mud.Vault': methodsOf(VAULT_METHODS),
      'mud.Instance': methodsOf(INSTANCE_METHODS),
    },
    classes: {
      ...Object.fromEntries(SHAPES.map(tableOf)),
      'mud.Thing': classOf('a character, an item or a room', 'mud.Thing', character, item, room),
      'mud.Character': classOf('a character', 'mud.Thing', character),
      'mud.Item': classOf('an item', 'mud.Thing', item),
      'mud.Room': classOf('a room', 'mud.Thing', room),
      'mud.Vault': classOf('a vault', 'mud.Vault', VAULT_PROPERTIES),
      'mud.Instance': classOf('an instance', 'mud.Instance', INSTANCE_PROPERTIES),
    },
    values: Object.fromEntries(values),
    globals,
    luaMethods: [...(globals.string ?? []), ...FILE_METHODS],
    hooks: HOOKS.map((hook) => ({
      name: hook.name,
      signature: `function ${hook.name}(${Object.keys(hook.params).join(', ')})`,
      type: handlerType(hook),
      doc: hook.doc,
      states: [hook.kind],
    })),
  };
}

/** What the Lua language server needs to complete and check scripts. */
import type { RecordKind } from '../../content/areas/schema.ts';
import { type ApiFunction, fullName, parameterName } from '../../script/door/declare.ts';
import { handlerType, type Hook, SELF_TYPES } from '../../script/events/declare.ts';
import { HOOKS, TRIGGERS } from '../../script/events/index.ts';
import { API_FUNCTIONS, LIBRARIES } from '../../script/library/index.ts';
import { INSTANCE_METHODS, INSTANCE_PROPERTIES } from '../../script/objects/instances.ts';
import { METHODS } from '../../script/objects/members.ts';
import { PROPERTIES, type Property } from '../../script/objects/properties.ts';
import { VAULT_METHODS, VAULT_PROPERTIES } from '../../script/objects/vaults.ts';
import { FILTERS } from '../../script/reference/entries.ts';
import { type Shape, SHAPES } from '../../script/reference/shapes.ts';

const PREAMBLE = `---@meta
-- Written by "moonkeep types", for editors. The game never runs it.

---@alias mud.Target string|integer|mud.Character
---@alias mud.Who mud.Target

---@class mud
---@field self mud.Character The current character.
mud = {}

---The character whose state this is.
---@type mud.Character
me = nil

---A character, an object or a room.
---@class mud.Thing
local self = {}`;

/** The editor's types for `forwards`, which is written in Lua and so has no declarations to make them from. */
const FORWARDS_DEFINITIONS = `---An event that one plug-in defines for others.
---@class mud.Forward
---@operator len: integer
---@field add_function fun(self: mud.Forward, fn: function): mud.Registration
---@field remove_function fun(self: mud.Forward, fn: function): boolean
---@field fire fun(self: mud.Forward, ...: any): number?

---@class mud.Forwards
---@field create fun(name: string, processor: function?, kind: string, ...: type): mud.Forward
---@field register fun(name: string, fn: function): mud.Registration
---@field ET_Ignore string Firing returns nil.
---@field ET_Event string Firing returns the highest result.
---@field ET_LowEvent string Firing returns the lowest result.
---@field ET_Hook string Firing returns the highest result, and stops at Plugin_Stop.
---@field Plugin_Continue 0
---@field Plugin_Handled 1
---@field Plugin_Stop 2
forwards = {}`;

/** Splits at the commas that are not inside angle brackets. */
const resultsOf = (returns: string | undefined) => returns?.split(/, (?![^<]*>)/) ?? [];

const listOf = (types: Record<string, string>) =>
  Object.entries(types)
    .map(([name, type]) => `${name}: ${type}`)
    .join(', ');

/** With a filter, and without. */
function triggerForms(kind: RecordKind): Record<string, string>[] {
  return TRIGGERS.filter(({ on }) => on.includes(kind)).flatMap((trigger) => {
    const start = { vnum: 'integer', trigger: `"${trigger.name}"` };
    const callback = handlerType(trigger, { self: SELF_TYPES[kind] });
    return [
      { ...start, callback },
      { ...start, filter: 'mud.Filter?', callback },
    ];
  });
}

/** The ways to call a function that its own list of parameters cannot express. */
function otherForms(declared: ApiFunction): Record<string, string>[] {
  const name = fullName(declared);
  const kind = (Object.keys(SELF_TYPES) as RecordKind[]).find((each) => name === `mud.on_${each}`);
  if (kind) return triggerForms(kind);
  if (name === 'mud.on')
    return HOOKS.map((hook) => ({ hook: `"${hook.name}"`, listener: handlerType(hook) }));
  // A mob may be followed by where to look for it.
  return declared.params.who?.type === 'mud.Who'
    ? [{ who: 'mud.Who', where: 'true|integer', '...': 'any' }]
    : [];
}

function defineFunction(declared: ApiFunction): string {
  const params = Object.entries(declared.params);
  return [
    `---${declared.doc}`,
    ...params.map(
      ([name, { type, optional }]) => `---@param ${parameterName(name)}${optional ? '?' : ''} ${type}`,
    ),
    ...resultsOf(declared.returns).map((type) => `---@return ${type}`),
    ...otherForms(declared).map((form) => `---@overload fun(${listOf(form)}): ${declared.returns ?? 'nil'}`),
    `function ${fullName(declared)}(${params.map(([name]) => parameterName(name)).join(', ')}) end`,
  ].join('\n');
}

function defineShape({ name, doc, fields }: Shape): string {
  const lines = Object.entries(fields).flatMap(([type, names]) =>
    names.split(' ').map((field) => `---@field ${field} ${type}`),
  );
  return [`---${doc}`, `---@class mud.${name}`, ...lines].join('\n');
}

function defineClass(
  name: string,
  about: string,
  properties: ReadonlyMap<string, Property<never>>,
  parent = ': mud.Thing',
): string {
  const fields = Array.from(properties, ([field, { type, doc }]) => `---@field ${field} ${type} ${doc}`);
  return [`---${about}`, `---@class mud.${name}${parent}`, ...fields].join('\n');
}

function defineHookNames(): string {
  const line = ({ name, params, kind, doc }: Hook) =>
    `---| "${name}" # (${Object.keys(params).join(', ')}) In the ${kind} state. ${doc}`;
  return ['---@alias mud.HookName', ...HOOKS.map(line)].join('\n');
}

function defineConstants(): string[] {
  return Object.entries(LIBRARIES)
    .filter(([name]) => !['mud', 'forwards', 'json'].includes(name))
    .map(([name, { members }]) => {
      const fields = Object.entries(members).map(([key, value]) => `  ${key} = ${JSON.stringify(value)},`);
      return [`${name} = {`, ...fields, '}'].join('\n');
    });
}

export function luaDefinitions(): string {
  const parts = [
    PREAMBLE,
    defineClass('Character', 'A live player or mob.', PROPERTIES.character),
    defineClass('Item', 'A live object.', PROPERTIES.item),
    defineClass('Room', 'A live room.', PROPERTIES.room),
    [
      '---@class mud.Filter',
      ...FILTERS.map(({ name, type, doc }) => `---@field ${name}? ${type} ${doc}`),
    ].join('\n'),
    ...METHODS.map(defineFunction),
    `${defineClass('Vault', 'A saved place outside the world.', VAULT_PROPERTIES, '')}\nlocal vault = {}`,
    ...VAULT_METHODS.map(defineFunction),
    `${defineClass('Instance', 'A private copy of an area.', INSTANCE_PROPERTIES, '')}\nlocal instance = {}`,
    ...INSTANCE_METHODS.map(defineFunction),
    ...SHAPES.map(defineShape),
    defineHookNames(),
    'json = { null = {} }',
    ...API_FUNCTIONS.map(defineFunction),
    ...defineConstants(),
    FORWARDS_DEFINITIONS,
  ];
  return `${parts.join('\n\n')}\n`;
}

/** What the Lua language server needs to complete and check scripts. */
import { PROPERTIES } from '../objects/properties.ts';
import { type ApiFunction, fullName, parameterName } from '../door/declare.ts';
import { API_FUNCTIONS } from '../library/index.ts';
import { LIBRARIES } from '../api/libraries.ts';
import { METHODS } from '../objects/methods/index.ts';
import { areaClasses } from '../areas/reference.ts';
import type { Hook } from '../events/declare.ts';
import { HOOKS } from '../events/index.ts';
import { FORWARDS_DEFINITIONS } from '../plugins/definitions.ts';
import { type Shape, SHAPES } from './shapes.ts';

const PREAMBLE = `---@meta
-- Written by "moonkeep types", for editors. The game never runs it.

---@alias mud.Target string|integer|mud.Character
---@alias mud.Who mud.Target

---@class mud
---@field self mud.Character The current character.
mud = {}

---The character whose state this is.
---@type mud.Character
me = nil`;

/** Splits at the commas that are not inside angle brackets. */
const resultsOf = (returns: string | undefined) => returns?.split(/, (?![^<]*>)/) ?? [];

function defineFunction(declared: ApiFunction): string {
  const params = Object.entries(declared.params);
  return [
    `---${declared.doc}`,
    ...params.map(
      ([name, { type, optional }]) => `---@param ${parameterName(name)}${optional ? '?' : ''} ${type}`,
    ),
    ...resultsOf(declared.returns).map((type) => `---@return ${type}`),
    // A mob may be followed by where to look for it.
    ...(declared.params.who?.type === 'mud.Who'
      ? [`---@overload fun(who: mud.Who, where: true|integer, ...): ${declared.returns ?? 'nil'}`]
      : []),
    `function ${fullName(declared)}(${params.map(([name]) => parameterName(name)).join(', ')}) end`,
  ].join('\n');
}

function defineShape({ name, doc, fields }: Shape): string {
  const lines = Object.entries(fields).flatMap(([type, names]) =>
    names.split(' ').map((field) => `---@field ${field} ${type}`),
  );
  return [`---${doc}`, `---@class mud.${name}`, ...lines].join('\n');
}

function defineCharacter(): string {
  const fields = Array.from(PROPERTIES, ([name, { type, doc }]) => `---@field ${name} ${type} ${doc}`);
  return ['---A live player or mob.', '---@class mud.Character: mud.Thing', ...fields].join('\n');
}

function defineHookNames(): string {
  const line = ({ name, params, state, doc }: Hook) =>
    `---| "${name}" # (${Object.keys(params).join(', ')}) In the ${state} state. ${doc}`;
  return ['---@alias mud.HookName', ...HOOKS.map(line)].join('\n');
}

function defineConstants(): string[] {
  return Object.entries(LIBRARIES)
    .filter(([name]) => name !== 'mud' && name !== 'forwards')
    .map(([name, { members }]) => {
      const fields = Object.entries(members).map(([key, value]) => `  ${key} = ${JSON.stringify(value)},`);
      return [`${name} = {`, ...fields, '}'].join('\n');
    });
}

export function luaDefinitions(): string {
  const parts = [
    PREAMBLE,
    ...areaClasses(),
    ...METHODS.map(defineFunction),
    defineCharacter(),
    ...SHAPES.map(defineShape),
    defineHookNames(),
    ...API_FUNCTIONS.map(defineFunction),
    ...defineConstants(),
    FORWARDS_DEFINITIONS,
  ];
  return `${parts.join('\n\n')}\n`;
}

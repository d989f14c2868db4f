/** Triggers, filters, methods and properties, for `luahelp`, the reference page and the editor's types. */
import { usage } from '../door/declare.ts';
import type { Section } from '../reference/entries.ts';
import { filterSchema } from '../events/filters.ts';
import { ITEM_PROPERTIES, type Properties, ROOM_PROPERTIES } from '../objects/handles.ts';
import { methodName, METHODS } from '../objects/methods/index.ts';
import { filtersOf } from '../library/triggers.ts';
import { TRIGGERS } from './triggers/index.ts';

const FILTERS = Object.entries(filterSchema.shape).map(([name, schema]) => {
  const { type, description = '' } = schema.unwrap();
  return {
    name,
    doc: description,
    type: type === 'union' ? 'integer|string' : type.replace('enum', 'string'),
  };
});

const propertyEntries = (owner: string, properties: Properties<never>) =>
  Array.from(properties, ([name, [returns, doc]]) => ({ name, signature: `${owner}.${name}`, returns, doc }));

export function areaSections(): Section[] {
  const triggers = TRIGGERS.map((trigger) => ({
    name: trigger.name,
    signature: `"${trigger.name}": function(${['self', ...trigger.params].join(', ')})`,
    doc: `${trigger.doc} For: ${trigger.on.join(', ')}. Filters: ${filtersOf(trigger).join(', ')}.`,
  }));
  const filters = FILTERS.map(({ name, type, doc }) => ({ name, signature: `{ ${name} = ${type} }`, doc }));
  const methods = METHODS.map((method) => ({
    ...method,
    name: methodName(method),
    signature: usage(method),
  }));
  return [
    { title: 'Triggers', entries: triggers },
    { title: 'Filters of triggers', entries: filters },
    { title: 'Methods of characters, objects and rooms', entries: methods },
    {
      title: 'Properties of objects and rooms',
      entries: [...propertyEntries('item', ITEM_PROPERTIES), ...propertyEntries('room', ROOM_PROPERTIES)],
    },
  ];
}

function defineClass(name: string, properties: Properties<never>): string {
  const fields = Array.from(properties, ([field, [type, doc]]) => `---@field ${field} ${type} ${doc}`);
  return [`---@class mud.${name}: mud.Thing`, ...fields].join('\n');
}

/** The methods are defined after these, on `self`. */
export function areaClasses(): string[] {
  return [
    '---A character, an object or a room.\n---@class mud.Thing\nlocal self = {}',
    defineClass('Item', ITEM_PROPERTIES),
    defineClass('Room', ROOM_PROPERTIES),
    [
      '---@class mud.Filter',
      ...FILTERS.map(({ name, type, doc }) => `---@field ${name}? ${type} ${doc}`),
    ].join('\n'),
  ];
}

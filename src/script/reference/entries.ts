import { usage } from '../door/declare.ts';
import type { HookKind } from '../events/declare.ts';
import { filterSchema } from '../events/filters.ts';
import { HOOKS, TRIGGERS } from '../events/index.ts';
import { TOPICS } from '../library/index.ts';
import { filtersOf } from '../library/triggers.ts';
import { INSTANCE_METHODS, INSTANCE_PREFIX, INSTANCE_PROPERTIES } from '../objects/instances.ts';
import { methodName, METHODS } from '../objects/members.ts';
import { PROPERTIES, type Property } from '../objects/properties.ts';
import { VAULT_METHODS, VAULT_PREFIX, VAULT_PROPERTIES } from '../objects/vaults.ts';
import { SHAPES } from './shapes.ts';

/** One thing that `luahelp` and the reference page describe. */
export interface ReferenceEntry {
  name: string;
  signature: string;
  returns?: string;
  doc: string;
}

export interface Section {
  title: string;
  entries: ReferenceEntry[];
}

/** The global values that are not functions of the API. */
export const GLOBAL_VALUES: ReferenceEntry[] = [
  ['me', "The state's own live character. Its properties, such as `me.level`, have entries of their own."],
  ['mud.self', 'The current character, or nil if there is none.'],
  ['systeminfo', 'What `mud.system_info()` gives.'],
  ['at', 'Colour numbers by name, such as `at.red`, for `mud.set_char_color` and the `msg_` functions.'],
  ['itype', 'Numbers of item types by name, such as `itype.weapon`, to compare with `item_type`.'],
  ['bit', '`band`, `bor`, `xor`, `neg`, `shl`, `shr`, `ashr`, `mod` and `tonumber(text, [base])`.'],
  ['mt', 'A Mersenne Twister: `mt.srand(seed)`, and `mt.rand()` from 0 up to 1.'],
  [
    'serialize',
    'After `require "serialize"`: `serialize.save(name, [value], [seen])` writes plain data as assignments, and `serialize.save_simple(value)` as one constructor.',
  ],
  ['tprint', 'After `require "tprint"`: `tprint(table)` sends a table to the character.'],
  ['wait', 'After `require "wait"`: `wait.make(f)` runs a function that may call `wait.pause([seconds])`.'],
].map(([signature = '', doc = '']) => ({ name: signature.replace('mud.', ''), signature, doc }));

export const FILTERS = Object.entries(filterSchema.shape).map(([name, schema]) => {
  const { type, description = '' } = schema.unwrap();
  return {
    name,
    doc: description,
    type: type === 'union' ? 'integer|string' : type.replace('enum', 'string'),
  };
});

const hookEntries = (wanted: HookKind) =>
  HOOKS.filter(({ kind }) => kind === wanted).map(({ name, params, returns, doc }) => ({
    name,
    signature: `${name}(${Object.keys(params).join(', ')})`,
    returns,
    doc,
  }));

const propertyEntries = (owner: string, properties: ReadonlyMap<string, Property<never>>) =>
  Array.from(properties, ([name, { type, doc, set }]) => ({
    name,
    signature: `${owner}.${name}`,
    returns: type,
    doc: set ? `${doc} Can be set.` : doc,
  }));

export function referenceSections(): Section[] {
  const functions = TOPICS.map(({ title, functions }) => ({
    title,
    entries: functions.map((declared) => ({ ...declared, signature: usage(declared) })),
  }));
  const triggers = TRIGGERS.map((trigger) => ({
    name: trigger.name,
    signature: `"${trigger.name}": function(${['self', ...Object.keys(trigger.params)].join(', ')})`,
    doc: `${trigger.doc} For: ${trigger.on.join(', ')}. Filters: ${filtersOf(trigger).join(', ')}.`,
  }));
  const shapes = SHAPES.map(({ name, doc, fields }) => ({
    name,
    signature: `mud.${name}`,
    doc: `${doc} Fields: ${Object.values(fields).join(' ').replaceAll(' ', ', ')}.`,
  }));
  return [
    ...functions,
    { title: 'Global values', entries: GLOBAL_VALUES },
    { title: 'Hooks', entries: hookEntries('character') },
    { title: 'MUD-wide hooks', entries: hookEntries('mud') },
    { title: 'Properties of a character', entries: propertyEntries('me', PROPERTIES.character) },
    { title: 'Triggers', entries: triggers },
    {
      title: 'Filters of triggers',
      entries: FILTERS.map(({ name, type, doc }) => ({ name, signature: `{ ${name} = ${type} }`, doc })),
    },
    {
      title: 'Methods of characters, objects and rooms',
      entries: METHODS.map((method) => ({ ...method, name: methodName(method), signature: usage(method) })),
    },
    {
      title: 'Properties of objects and rooms',
      entries: [...propertyEntries('item', PROPERTIES.item), ...propertyEntries('room', PROPERTIES.room)],
    },
    {
      title: 'Methods and properties of a vault',
      entries: [
        ...VAULT_METHODS.map((method) => ({
          ...method,
          name: method.name.slice(VAULT_PREFIX.length),
          signature: usage(method),
        })),
        ...propertyEntries('vault', VAULT_PROPERTIES),
      ],
    },
    {
      title: 'Methods and properties of an instance',
      entries: [
        ...INSTANCE_METHODS.map((method) => ({
          ...method,
          name: method.name.slice(INSTANCE_PREFIX.length),
          signature: usage(method),
        })),
        ...propertyEntries('instance', INSTANCE_PROPERTIES),
      ],
    },
    { title: 'Tables', entries: shapes },
  ];
}

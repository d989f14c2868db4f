import { PROPERTIES } from '../objects/properties.ts';
import { usage } from '../door/declare.ts';
import { TOPICS } from '../library/index.ts';
import { areaSections } from '../areas/reference.ts';
import { HOOKS } from '../events/index.ts';
import { GLOBAL_VALUES } from './globals.ts';
import { SHAPES } from './shapes.ts';

/** One thing that `luahelp` and the reference page describe. */
export interface Entry {
  name: string;
  signature: string;
  returns?: string;
  doc: string;
}

export interface Section {
  title: string;
  entries: Entry[];
}

const HOOK_TITLES = { character: 'Hooks', mud: 'MUD-wide hooks' };

function hookSections(): Section[] {
  return Object.entries(HOOK_TITLES).map(([state, title]) => ({
    title,
    entries: HOOKS.filter((hook) => hook.state === state).map(({ name, params, returns, doc }) => ({
      name,
      signature: `${name}(${Object.keys(params).join(', ')})`,
      returns,
      doc,
    })),
  }));
}

export function referenceSections(): Section[] {
  const functions = TOPICS.map(({ title, functions }) => ({
    title,
    entries: functions.map((declared) => ({ ...declared, signature: usage(declared) })),
  }));
  const properties = Array.from(PROPERTIES, ([name, { type, doc, set }]) => ({
    name,
    signature: `me.${name}`,
    returns: type,
    doc: set ? `${doc} Can be set.` : doc,
  }));
  const shapes = SHAPES.map(({ name, doc, fields }) => ({
    name,
    signature: `mud.${name}`,
    doc: `${doc} Fields: ${Object.values(fields).join(' ').replaceAll(' ', ', ')}.`,
  }));
  return [
    ...functions,
    { title: 'Global values', entries: GLOBAL_VALUES },
    ...hookSections(),
    { title: 'Properties of a character', entries: properties },
    ...areaSections(),
    { title: 'Tables', entries: shapes },
  ];
}

/** The API's declarations and a world's names as plain data, which can be sent to a browser. */

export type StateKind = 'character' | 'mud' | 'area';
export type VnumKind = 'room' | 'mob' | 'object';
export type NameKind = 'spell' | 'ability' | 'area' | 'endpoint' | 'social';

/** What a value that is written out in a script must be. */
export interface Expectation {
  /** As the Lua language server writes it. */
  type?: string;
  doc?: string;
  /** What a number names. */
  vnum?: VnumKind;
  /** What a string names. */
  name?: NameKind;
  /** The strings that it may be, in any case. */
  words?: readonly string[];
  /** What one of `words` or `choices` is called. */
  noun?: string;
  /** It may hold several, with spaces between. */
  isList?: boolean;
  /** The beginnings of its words will do. */
  abbreviated?: boolean;
  /** Like `words`, where the word decides what the later arguments must be. */
  choices?: Record<string, ApiChoice>;
  range?: readonly [low: number, high: number];
  /** With `choices`, what a string that is none of them may look like. */
  pattern?: { source: string; complaint: string };
  /** A wrong value raises no error, and merely matches nothing. */
  isLookup?: boolean;
  /** The call makes the thing that it names, or takes someone there. */
  brings?: boolean;
  /** A table will do whose values are each like this. */
  orMany?: boolean;
  /** For the values of a table that has no `fields`, and for its keys. */
  each?: Expectation;
  keys?: Expectation;
  fields?: Record<string, Expectation>;
  required?: readonly string[];
  /** It may have other fields too. */
  isLoose?: boolean;
  /** More fields, by the one field that tells which sort of table it is. */
  variants?: Record<string, Record<string, Expectation>>;
  /** What becomes of its place when a call has fewer arguments than parameters, or more. */
  place?: 'may be skipped' | 'may be two';
}

export interface ApiChoice {
  signature: string;
  doc: string;
  /** Where it can be chosen, if not everywhere. */
  states?: readonly StateKind[];
  /** By the names of the parameters. */
  params: Record<string, Expectation>;
}

export interface Param extends Expectation {
  label: string;
  optional?: boolean;
}

export interface Callable {
  /** As errors name it, such as `mud.oinvoke`. */
  title: string;
  signature: string;
  doc: string;
  params: Param[];
  returns?: string;
  states?: readonly StateKind[];
}

export interface Field {
  type: string;
  doc: string;
  isSettable?: boolean;
}

export interface Class {
  /** Such as "a character". A plain table has none, and may be asked for any field. */
  noun?: string;
  fields: Record<string, Field>;
  /** Names an entry of `methods`. */
  methods?: string;
}

export interface Api {
  /** By title. */
  functions: Record<string, Callable>;
  /** By the class that has them, and then by name. */
  methods: Record<string, Record<string, Callable>>;
  classes: Record<string, Class>;
  /** Such as `me` and `mud.self`. */
  values: Record<string, Field>;
  /** Every global of a new state, Lua's own among them, with its members if it is a table. */
  globals: Record<string, string[]>;
  /** The functions of strings and of files. */
  luaMethods: string[];
  /** A name that two kinds of state have is here twice. */
  hooks: { name: string; signature: string; type: string; doc: string; states: readonly StateKind[] }[];
}

/** What a game has. */
export interface Directory {
  nameOf(kind: VnumKind, vnum: number): string | undefined;
  names: Record<NameKind, readonly string[]>;
}

/** A script can name anything, `constructor` included. */
export function entryOf<Entry>(entries: Record<string, Entry> | undefined, name = ''): Entry | undefined {
  return entries && Object.hasOwn(entries, name) ? entries[name] : undefined;
}

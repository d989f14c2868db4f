import type { HostValue } from '../../vm/index.ts';
import type { Services } from './call.ts';

/** A table that functions take or give, as the reference and the editor's types describe it. */
export interface Shape {
  name: string;
  doc: string;
  /** For each Lua type, the names of its fields, with spaces between. */
  fields: Record<string, string>;
}

export type Readers<Source, Value> = Record<string, (source: Source, services: Services) => Value>;

/** For each Lua type, its fields and how each is read. */
interface Fields<Source> {
  string?: Readers<Source, string>;
  'string?'?: Readers<Source, string | undefined>;
  integer?: Readers<Source, number>;
  'integer?'?: Readers<Source, number | undefined>;
  [type: string]: Readers<Source, HostValue> | undefined;
}

interface MadeShape<Source> extends Shape {
  of: (source: Source, services: Services) => Record<string, HostValue>;
}

/** Declares a table that is given to scripts. The same fields describe it and fill it in. */
export function shape<Source>(name: string, doc: string, byType: Fields<Source>): MadeShape<Source> {
  const groups = Object.entries(byType).map(([type, readers = {}]) => ({ type, readers }));
  const all = groups.flatMap(({ readers }) => Object.entries(readers));
  const blank: Record<string, HostValue> = Object.fromEntries(all.map(([field]) => [field, undefined]));
  return {
    name,
    doc,
    fields: Object.fromEntries(groups.map(({ type, readers }) => [type, Object.keys(readers).join(' ')])),
    of(source, services) {
      // A copy keeps V8's fast layout, which an object loses if it is grown key by key.
      const table = { ...blank };
      for (const [field, read] of all) table[field] = read(source, services);
      return table;
    },
  };
}

/** What a task's file returns, for the editor: from the declaration of tasks, and from the game's kinds of objective. */
import { posix } from 'node:path';
import type * as z from 'zod';
import { TASK_TABLES, writtenAs } from '../content/tasks.ts';
import { entryOf, type Expectation, type VnumKind } from '../lint/api.ts';
import type { ScriptFiles } from '../lua-files/files.ts';
import { openState } from '../lua-files/indexer.ts';
import { findPlugins } from '../script/plugins/finding.ts';
import { LuaTable } from '../vm/index.ts';

/** Choices hold choices without end. Deeper ones are left to the reader of tasks. */
const DEEPEST_TABLE = 7;

const PLAIN_TYPES: Record<string, string> = {
  text: 'string',
  id: 'string',
  command: 'string',
  count: 'integer',
  percent: 'number',
  minutes: 'number',
  flag: 'boolean',
  callback: 'fun(task: table)',
};

/** The name of each field's reader, by kind. A field that has a reader of its own goes by its own name. */
function kindsIn(files: ScriptFiles): Map<string, [field: string, reader: string][]> {
  const state = openState(files);
  const folders = [
    ...findPlugins(files).flatMap(({ folder }) => (folder ? `${folder}/objectives` : [])),
    'objectives',
  ];
  const paths = folders.flatMap((folder) => files.list(folder).map((name) => `${folder}/${name}`));
  const kinds = paths
    .filter((path) => path.endsWith('.lua'))
    .map((path) => {
      const outcome = state.runFile(`../lua/${path}`);
      const [kind] = outcome.ok ? outcome.values : [];
      const fields = kind instanceof LuaTable ? kind.get('fields') : undefined;
      const readers = (fields instanceof LuaTable ? fields.entries() : []).map(
        ([name, reader]): [string, string] => [
          String(name),
          String(typeof reader === 'string' ? reader : name),
        ],
      );
      return [posix.basename(path, '.lua'), readers] as const;
    });
  return new Map(kinds);
}

/** `files` should list the library's too. */
export function describeTasks(files: ScriptFiles): Expectation {
  const kinds = kindsIn(files);

  function variantsAt(depth: number): Expectation['variants'] {
    const variants = Array.from(kinds, ([kind, readers]) => {
      const others = readers.map(([name]) => name).filter((name) => name !== kind);
      const doc = `A kind of objective.${others.length > 0 ? ` It also takes \`${others.sort().join('`, `')}\`.` : ''}`;
      const fields = readers.map(([name, reader]) => [
        name,
        { ...readBy(reader, depth), doc: name === kind ? doc : `Of an objective of the kind \`${kind}\`.` },
      ]);
      return [kind, Object.fromEntries(fields)];
    });
    return Object.fromEntries(variants);
  }

  function tableOf(name: string, depth: number): Expectation | undefined {
    const schema = entryOf<z.ZodObject>(TASK_TABLES, name);
    if (!schema || depth > DEEPEST_TABLE) return undefined;
    const fields = Object.entries(schema.shape).flatMap(([key, field]: [string, z.ZodType]) => {
      const reader = writtenAs.get(field)?.type;
      return reader ? [[key, { ...readBy(reader, depth + 1), doc: field.description }]] : [];
    });
    return {
      type: 'table',
      fields: Object.fromEntries(fields),
      variants: name === 'objective' ? variantsAt(depth + 1) : undefined,
    };
  }

  function readBy(reader: string, depth: number): Expectation {
    const [, vnum, many] = /^(?:made_)?(mob|object|room)(s?)$/.exec(reader) ?? [];
    if (vnum) return { type: 'integer', vnum: vnum as VnumKind, orMany: many !== '' };
    const each = reader.endsWith('s') && tableOf(reader.slice(0, -1), depth);
    return each
      ? { type: 'table', each }
      : (tableOf(reader, depth) ?? { type: entryOf(PLAIN_TYPES, reader) });
  }

  return readBy('task', 0);
}

import { STORE_LIMITS } from '../states/shared-store.ts';
import { stateFilePath } from '../states/document.ts';
import { isIdentifier, LuaTable } from '../../vm/index.ts';
import { declare, raise, type Topic } from '../door/declare.ts';
import { anything, optional, refine, table, text } from '../door/parameters.ts';

const LONGEST_NAME = 60;
const WORK_PER_STORE_BYTE = 1;
const WORK_PER_STORE_CHANGE = 1000;

const tableName = refine(text, (name, args) =>
  name.length <= LONGEST_NAME && isIdentifier(name)
    ? name
    : args.reject('a name fit for a Lua variable expected'),
);

export const keeping: Topic = {
  title: 'Saved data',
  functions: [
    declare({
      name: 'saved',
      params: { name: tableName, defaults: optional(table) },
      returns: 'table',
      doc: 'A table that is saved with the character, or with the MUD-wide state, as it was last saved. Fields that it lacks are filled in from `defaults`. Change it in place.',
      run({ script, lua }, { name, defaults }) {
        lua.charge(200);
        const saved = script.document.table(script, name);
        for (const [key, value] of defaults?.entries() ?? []) {
          if (typeof key !== 'string' && typeof key !== 'number')
            raise('the keys of defaults must be strings or numbers');
          if (saved.get(key) === undefined) saved.set(key, value);
        }
        return saved;
      },
    }),
    declare({
      name: 'store_get',
      params: { key: text },
      returns: 'any',
      doc: 'A copy of a value in the store that all states share, or nil.',
      run({ host, script, lua }, { key }) {
        const stored = host.store.get(key);
        if (!stored) return null;
        lua.charge(stored.length * WORK_PER_STORE_BYTE);
        const outcome = script.state.loadData(stored, `(store) ${key}`);
        if (!outcome.ok) return script.raiseFrom(outcome.failure);
        const [environment] = outcome.values;
        return environment instanceof LuaTable ? environment.get('value') : null;
      },
    }),
    declare({
      name: 'store_set',
      params: { key: text, value: anything },
      doc: `Stores a copy of plain data, of at most ${STORE_LIMITS.value / 1024} KiB, or with nil deletes it. Every state sees the change at once, and it is committed with the current character.`,
      run({ host, script, lua }, { key, value }) {
        lua.charge(WORK_PER_STORE_CHANGE);
        const written = value === undefined ? undefined : script.state.serialize('value', value);
        if (written?.ok === false) return script.raiseFrom(written.failure);
        const { character } = script.activity;
        host.store.set(key, written?.text, character?.gone ? undefined : character);
      },
    }),
    declare({
      name: 'store_count',
      params: { key: text },
      returns: 'integer',
      doc: 'Adds one to a number in the shared store, which starts at 0, and returns it. It is for statistics: it is tied to no character, so a crash may leave it a little out.',
      run({ host, lua }, { key }) {
        lua.charge(WORK_PER_STORE_CHANGE);
        return host.store.increment(key);
      },
    }),
    declare({
      name: 'store_keys',
      params: { prefix: optional(text) },
      returns: 'string[]',
      doc: 'The keys of the shared store that begin with a prefix, in order.',
      run({ host, lua }, { prefix = '' }) {
        lua.charge(host.store.count * 4);
        return host.store.keys(prefix);
      },
    }),
    declare({
      name: 'get_file_name',
      global: true,
      returns: 'string',
      doc: "The path of the character's state file, which is the one file that a script may write.",
      run: ({ player }) => stateFilePath(player.name),
    }),
  ],
};

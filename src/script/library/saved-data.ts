import { isIdentifier, type LuaFunction, LuaTable, typeName } from '../../vm/index.ts';
import * as act from '../door/actions.ts';
import { raise } from '../door/call.ts';
import { declare, type Parameter, type Topic } from '../door/declare.ts';
import { anything, callback, optional, refine, table, text, within } from '../door/parameters.ts';
import { anyArea } from '../smaug/targets.ts';
import { stateFilePath, type Versioning } from '../states/document.ts';
import type { Script } from '../states/script.ts';
import { STORE_LIMITS, type StorePart } from '../../store/script-store.ts';

const LONGEST_NAME = 60;
const LATEST_VERSION = 999_999_999;
const WORK_PER_STORE_KEY = 4;
/** What `serialize` makes of a whole number. */
const STORED_COUNT = /^value = (-?\d{1,15})$/;

const tableName = refine(text, (name, args) =>
  name.length <= LONGEST_NAME && isIdentifier(name)
    ? name
    : args.reject('a name fit for a Lua variable expected'),
);

/** The caller's own part of the store or, for the operator, that of the area named. */
const part: Parameter<StorePart> = refine(optional(anyArea), (file, { call: { authority, services } }) => {
  if (file !== undefined && !authority.isFull)
    raise("only the scripts in lua/ may read another area's part of the store");
  return services.store.partOf(file === undefined ? authority.area : { file });
});

function upgrader(script: Script, name: string, upgrade: LuaFunction): Versioning['upgrade'] {
  return (data, from) => {
    const failed = (reason: string) =>
      `cannot upgrade the saved table ${name} from version ${from}, so it is left as it is: ${reason}`;
    const [result = data] = script.resultsOf(
      script.state.call(upgrade, [data, from], { loadOrSave: true }),
      failed,
    );
    return result instanceof LuaTable ? result : raise(failed(`the function returned a ${typeName(result)}`));
  };
}

export const savedData: Topic = {
  title: 'Saved data',
  functions: [
    declare({
      name: 'saved',
      params: {
        name: tableName,
        defaults: optional(table),
        version: optional(within(1, LATEST_VERSION)),
        upgrade: optional({ ...callback, type: 'fun(data: table, from: integer): table?' }),
      },
      returns: 'table',
      doc: 'A table that is saved with the character, the area or the MUD-wide state, as it was last saved. Fields that it lacks are filled in from `defaults`. Change it in place. Data of an older `version`, which is 1 unless given, first goes through `upgrade`, to be changed in place or replaced by the result. If that fails, or the data is newer, this is an error and the data stays as it was.',
      run({ script, lua }, { name, defaults, version, upgrade }) {
        lua.charge(200);
        const onlyLooks = !defaults && version === undefined;
        const saved = script.savedTable(
          name,
          onlyLooks
            ? undefined
            : { version: version ?? 1, upgrade: upgrade && upgrader(script, name, upgrade) },
        );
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
      params: { key: text, area: part },
      returns: 'any',
      doc: "A copy of a value in the store, or nil. An area's script sees its own keys, and behind them the common ones. The scripts in lua/ can name an area's file to see what that does.",
      run({ script, lua }, { key, area }) {
        const stored = area.get(key);
        if (!stored) return null;
        lua.charge(stored.length);
        const [environment] = script.resultsOf(
          script.state.loadData(Buffer.from(stored, 'latin1'), `(store) ${key}`),
        );
        return environment instanceof LuaTable ? environment.get('value') : null;
      },
    }),
    declare({
      name: 'store_set',
      params: { key: text, value: anything },
      doc: `Stores a copy of plain data, of at most ${STORE_LIMITS.value / 1024} KiB, or with nil deletes it. It is saved together with whatever else the call changes. An area's script writes only that area's part.`,
      run(call, { key, value }) {
        const written = value === undefined ? undefined : call.script.state.serialize('value', value);
        if (written?.ok === false) call.script.resultsOf(written);
        else act.changeStore(call, key, written && Buffer.from(written.text).toString('latin1'));
      },
    }),
    declare({
      name: 'store_count',
      params: { key: text },
      returns: 'integer',
      doc: 'Adds one to a number in the store, which starts at 0, and returns it.',
      run(call, { key }) {
        const stored = call.services.store.partOf(call.authority.area).get(key);
        const count =
          1 +
          Number(stored ? (STORED_COUNT.exec(stored)?.[1] ?? raise(`'${key}' does not hold a count`)) : 0);
        act.changeStore(call, key, `value = ${count}`);
        return count;
      },
    }),
    declare({
      name: 'store_keys',
      params: { prefix: optional(text), area: part },
      returns: 'string[]',
      doc: 'The keys that `mud.store_get` finds and that begin with a prefix, in order.',
      run({ lua }, { prefix = '', area }) {
        lua.charge(area.extent * WORK_PER_STORE_KEY);
        return area.keys(prefix);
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

import { didYouMean } from '../../text/suggest.ts';
import { type HostValue, LuaTable, type LuaValue, results, typeName, Handle } from '../../vm/index.ts';
import { tie } from '../objects/properties.ts';
import { declare, raise, type Topic } from '../door/declare.ts';
import { requireOwnEvent } from './listening.ts';
import { anything, callback, integer, optional, repeated, table, text } from '../door/parameters.ts';
import { who } from '../smaug/targets.ts';
import { describeFailure, headingFor } from '../states/reports.ts';

const WORK_PER_COMPARISON = 20;

/** A value that can go into another state. */
function portable(value: LuaValue): HostValue {
  if (value instanceof LuaTable) return value.toData();
  const isPlain = typeof value !== 'object' || value instanceof Handle;
  return isPlain ? value : raise(`a ${typeName(value)} cannot be passed to another state`);
}

export const sharing: Topic = {
  title: 'Building libraries',
  functions: [
    declare({
      name: 'catalogue',
      params: { name: text, key: text, index: optional(integer) },
      returns: 'any',
      doc: 'A copy of the list of values that a catalogue has under a key, or with `index` of that one value. `lua/catalogues/NAME.lua` returns `{ source = "folder/", index = function (path) }`. The function reads each file once for the whole game, with no character, and returns a table of keys and plain data. A state keeps the edition that it first saw.',
      run({ host, script }, { name, key, index }) {
        const editions = host.catalogues.editionsFor(script);
        const edition =
          editions.get(name) ?? raise(`there is no catalogue '${name}'.${didYouMean(name, editions.keys())}`);
        const values = edition.entries.get(key);
        return index === undefined ? (values ?? []) : (values?.[index - 1] ?? null);
      },
    }),
    declare({
      name: 'signal',
      params: { who: { ...who, optional: false }, event: text, rest: repeated(anything) },
      returns: 'any[]',
      doc: "Like `mud.emit`, in a player's state. Arguments and results are copied, so they must be plain data or characters.",
      run({ host, script }, { who, event, rest }) {
        requireOwnEvent(event);
        const other = who && host.characters.get(who);
        if (!other) return [];
        tie(script, who);
        return other.fire(event, rest.map(portable)).results.map(portable);
      },
    }),
    declare({
      name: 'try',
      params: { action: callback, rest: repeated(anything) },
      returns: 'boolean, any',
      doc: 'Like `pcall`, but an error is logged and shown to staff, and the result is then only false.',
      run({ host, script }, { action, rest }) {
        const routine = script.owner.routine('callback', action);
        const outcome = script.enter(script.continuation(routine), () => script.state.call(action, rest));
        if (outcome?.ok) return results(true, ...outcome.values);
        if (outcome && script.player) {
          const report = describeFailure(headingFor(routine, script), outcome.failure);
          host.reports.tellStaff(
            `In the scripts of ${script.name}:\n${report}`,
            outcome.failure.message,
            script.player,
          );
        }
        return false;
      },
    }),
    declare({
      name: 'did_you_mean',
      params: { word: text, known: table },
      returns: 'string',
      doc: 'A sentence to add to a complaint, such as ` Did you mean "north"?`, or "" if nothing in the list is near.',
      run({ lua }, { word, known }) {
        const words = known.list().filter((each) => typeof each === 'string');
        lua.charge(words.length * (WORK_PER_COMPARISON + word.length ** 2 / 100));
        return didYouMean(word, words);
      },
    }),
  ],
};

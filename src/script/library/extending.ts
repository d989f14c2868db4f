import { didYouMean } from '../../text/suggest.ts';
import { results } from '../../vm/index.ts';
import { Mob } from '../../world/mob.ts';
import * as act from '../door/actions.ts';
import { raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { seeking } from '../door/expectations.ts';
import { anything, callback, integer, optional, repeated, table, text } from '../door/parameters.ts';
import { handleOf, portable, REGISTRATIONS } from '../objects/handles.ts';
import { settingsOf } from '../plugins/data-files.ts';
import { pluginName } from '../plugins/finding.ts';
import { who } from '../smaug/targets.ts';
import { catalogueValues } from '../states/catalogues.ts';
import { Registration } from '../states/owner.ts';
import { describeScriptFailure, headingFor } from '../states/reports.ts';
import { ownEvent, requireOwnEvent } from './listening.ts';

const WORK_PER_COMPARISON = 20;
const WORK_PER_SETTINGS = 10_000;

export const extending: Topic = {
  title: 'Libraries and plug-ins',
  functions: [
    declare({
      name: 'catalogue',
      params: { name: text, key: text, index: optional(integer) },
      returns: 'any',
      doc: 'A copy of the list of values that a catalogue has under a key, or with `index` of that one value. `lua/catalogues/NAME.lua` returns `{ source = "folder/", index = function (path) }`. The function reads each file once for the whole game, with no character, and returns a table of keys and plain data. A state keeps the edition that it first saw.',
      run({ services, script }, { name, key, index }) {
        const editions = services.catalogues.editionsFor(script);
        if (!editions.has(name))
          raise(`there is no catalogue '${name}'.${didYouMean(name, editions.keys())}`);
        const values = catalogueValues(services, script, name, key);
        return index === undefined ? (values ?? []) : (values?.[index - 1] ?? null);
      },
    }),
    declare({
      name: 'signal',
      params: { who: { ...who, optional: false }, event: ownEvent, rest: repeated(anything) },
      returns: 'any[]',
      doc: "Like `mud.emit`, in a player's state. Arguments and results are copied, so they must be plain data or characters.",
      run(call, { who, event, rest }) {
        requireOwnEvent(event);
        return (who && act.signal(call, who, event, rest.map(portable))?.results.map(portable)) ?? [];
      },
    }),
    declare({
      name: 'try',
      params: { action: callback, rest: repeated(anything) },
      returns: 'boolean, any',
      doc: 'Like `pcall`, but an error is logged and shown to staff, and the result is then only false.',
      run(call, { action, rest }) {
        const { script } = call;
        const routine = call.owner.routine('callback', action);
        const outcome = script.enter(call.continuation(routine), () => script.state.call(action, rest));
        if (outcome?.ok) return results(true, ...outcome.values);
        if (outcome && script.player) {
          const report = `In the scripts of ${script.name}:\n${describeScriptFailure(headingFor(routine), outcome.failure)}`;
          script.runner.reports.tellStaff(report, outcome.failure.message, script.player);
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
    declare({
      name: 'plugin',
      returns: 'string?',
      doc: 'The name of the plug-in that answers for the call in progress, or nil for the main script.',
      run: ({ owner }) => pluginName(owner.name) ?? null,
    }),
    declare({
      name: 'plugin_settings',
      returns: 'table',
      doc: "A copy of the calling plug-in's settings: what its `settings.yaml` holds, with what `moonkeep.yaml` has for it laid over that.",
      run({ owner, script, services, lua }) {
        lua.charge(WORK_PER_SETTINGS);
        const plugin = pluginName(owner.name) ?? raise('only a plug-in has settings');
        return settingsOf(script.source, plugin, services.settings);
      },
    }),
    declare({
      name: 'on_mstat',
      params: {
        vnum: seeking('mob', integer),
        label: text,
        describe: { ...callback, type: 'fun(mob: mud.Character): string?' },
      },
      returns: 'mud.Registration',
      doc: 'Adds a line to what `mstat` shows of every mob of a vnum: the label, and what the function returns.',
      run({ script, owner, world, lua }, { vnum, label, describe }) {
        lua.charge(100 + owner.registrations.size);
        const routine = owner.routine(`mstat of mob ${vnum}`, describe);
        const unsubscribe = world.events.on('inspecting', ({ subject, facts }) => {
          if (!(subject instanceof Mob) || subject.vnum !== vnum) return;
          const outcome = script.enter({ routine, character: script.player ?? subject }, () =>
            script.state.call(describe, [handleOf(subject)]),
          );
          const value = outcome?.ok && outcome.values[0];
          if (typeof value === 'string') facts.push([label, value]);
        });
        return REGISTRATIONS.wrap(new Registration(owner, unsubscribe, describe));
      },
    }),
  ],
};

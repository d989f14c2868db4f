/** What the libraries of plug-ins, forwards and state machines need from the host. */
import { Mob } from '../../world/mob.ts';
import { characterHandle } from '../objects/properties.ts';
import { declare, type Topic } from '../door/declare.ts';
import { callback, integer, text } from '../door/parameters.ts';
import { REGISTRATIONS } from '../api/registration-handle.ts';
import { Registration } from '../states/owner.ts';
import type { Script } from '../states/script.ts';
import { type HostLibrary, LuaTable } from '../../vm/index.ts';
import { pluginName } from './finding.ts';

/** The global `forwards`. It stands for a module in Lua, which a state loads only when it is first used. */
export const FORWARDS: HostLibrary<Script> = {
  members: {},
  lookup(name, { context: script }) {
    const outcome = script.state.callGlobal('require', ['forwards.api']);
    if (outcome?.ok === false) return script.raiseFrom(outcome.failure);
    const module = outcome?.values[0];
    return module instanceof LuaTable ? module.get(name) : undefined;
  },
};

export const extending: Topic = {
  title: 'Plug-ins and state machines',
  functions: [
    declare({
      name: 'plugin',
      returns: 'string?',
      doc: 'The name of the plug-in that answers for the call in progress, or nil for the main script.',
      run: ({ script }) => pluginName(script.owner.name) ?? null,
    }),
    declare({
      name: 'on_mstat',
      params: {
        vnum: integer,
        label: text,
        describe: { ...callback, type: 'fun(mob: mud.Character): string?' },
      },
      returns: 'mud.Registration',
      doc: 'Adds a line to what `mstat` shows of every mob of a vnum: the label, and what the function returns.',
      run({ script, world, lua }, { vnum, label, describe }) {
        lua.charge(100 + script.owner.registrations.size);
        const routine = script.owner.routine(`mstat of mob ${vnum}`, describe);
        const unsubscribe = world.events.on('inspecting', ({ subject, facts }) => {
          if (!(subject instanceof Mob) || subject.vnum !== vnum) return;
          const outcome = script.enter({ routine, character: script.player ?? subject }, () =>
            script.state.call(describe, [characterHandle(subject)]),
          );
          const value = outcome?.ok && outcome.values[0];
          if (typeof value === 'string') facts.push([label, value]);
        });
        return REGISTRATIONS.wrap(new Registration(script.owner, unsubscribe, describe));
      },
    }),
  ],
};

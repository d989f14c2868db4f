/**
 * Where typed Lua runs. An administrator's runs in their character's state. Anyone else's has a state of its own, since
 * whatever it could change in that one would later run as the operator's. From there it can look at the character's
 * globals and saved tables, as copies, and call its functions, with no more than its own authority.
 */

import { isAdministrator } from '../../building/permissions.ts';
import {
  type HostFunction,
  type HostValue,
  LuaFunction,
  LuaTable,
  type LuaValue,
  results,
} from '../../vm/index.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import { ConsoleAuthority } from '../door/authority.ts';
import { Call, type Context, raise } from '../door/call.ts';
import { portable, thingOf } from '../objects/handles.ts';
import type { Owner } from './owner.ts';
import type { Script } from './script.ts';
import type { States } from './states.ts';
import { consoleSubject } from './subjects.ts';

const CONSOLE = 'console';

function openView(states: States, viewed: Script, player: Player): Script {
  const script = states.create(consoleSubject(player), viewed.source);
  const { state } = script;
  const copyOf = (table: LuaTable) => {
    const { text } = viewed.state.serializeLeniently('copy', table);
    const [environment] = script.resultsOf(state.loadData(text, '(copy)', { loadOrSave: true }));
    const copy = environment instanceof LuaTable ? environment.get('copy') : undefined;
    if (!(copy instanceof LuaTable)) raise('that table is too large to look at');
    state.watch(copy);
    return copy;
  };
  const view = (value: LuaValue): HostValue => {
    if (value instanceof LuaTable) return copyOf(value);
    if (!(value instanceof LuaFunction))
      return typeof value === 'object' && !thingOf(value) ? undefined : value;
    // A function that is not written in Lua may be one that loads code or writes the state file.
    return value.source && forward(value);
  };
  const forward =
    (callee: LuaFunction): HostFunction<Context> =>
    (lua, args) => {
      const outcome = viewed.attempt(new Call(lua).continuation(), () =>
        viewed.state.call(callee, args.map(portable)),
      );
      return results(...script.resultsOf(outcome).map(view));
    };
  const lookUp: HostFunction<Context> = (_lua, [, name]) =>
    view(typeof name === 'string' ? viewed.state.globals.get(name) : undefined) ?? null;
  state.globals.setMetatable({ __index: lookUp });
  script.savedTable = (name) => copyOf(viewed.savedTable(name));
  script.loading = false;
  return script;
}

/** The owner of what a player types, whose script is the state to run it in. */
export function consoleOf(states: States, script: Script, player: Player): Owner {
  if (!isAdministrator(player)) return (script.console ??= openView(states, script, player)).main;
  return script.owners.get(CONSOLE) ?? script.addOwner(CONSOLE, new ConsoleAuthority(player));
}

/** Whether a console has left something behind that its typist's rank no longer allows. */
export function outlastsRank(script: Script, player: Player): boolean {
  return script.owners.has(CONSOLE)
    ? !isAdministrator(player)
    : script.console !== undefined && !isImmortal(player);
}

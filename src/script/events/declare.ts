import type { GameEvents } from '../../world/events.ts';
import type { Character } from '../../world/character.ts';
import type { Emitter } from '../../world/emitter.ts';
import type { ScriptHost } from '../states/runner.ts';
import type { Subject } from '../states/script.ts';
import type { HostValue, LuaValue } from '../../vm/index.ts';

/** Everything about a hook. Its wiring, `mud.on`, `luahelp`, the reference and the editor's types all read this. */
export interface Hook {
  name: string;
  /** The kind of state in which it fires. */
  state: Subject['kind'];
  /** The Lua type of each argument, by name and in order. */
  params: Record<string, string>;
  /** The type of a result that means something. */
  returns?: string;
  doc: string;
  wire(host: ScriptHost): void;
}

interface Declaration<Fire> extends Pick<Hook, 'name' | 'returns' | 'doc'> {
  params?: Hook['params'];
  /** Subscribes to the events that fire it. Left out for a hook that the host fires itself. */
  when?(events: Emitter<GameEvents>, fire: Fire, host: ScriptHost): void;
}

/** Gives the results of the global function and the listeners. */
type Fire<Leading extends unknown[]> = (...args: [...Leading, ...HostValue[]]) => readonly LuaValue[];

const NO_RESULTS: readonly LuaValue[] = [];

/** Fires in the state of one character. For a mob, or a state that does not use the hook, that costs two lookups. */
export function characterHook({ when, ...hook }: Declaration<Fire<[Character | undefined]>>): Hook {
  return {
    params: {},
    ...hook,
    state: 'character',
    wire: (host) =>
      when?.(
        host.world.events,
        (character, ...args) => {
          const script = character && host.characters.get(character);
          return script?.hears(hook.name) ? script.fire(hook.name, args).results : NO_RESULTS;
        },
        host,
      ),
  };
}

/** Fires in the MUD-wide state. */
export function mudHook({ when, ...hook }: Declaration<Fire<[]>>): Hook {
  return {
    params: {},
    ...hook,
    state: 'mud',
    wire: (host) =>
      when?.(
        host.world.events,
        (...args) => (host.mud?.hears(hook.name) ? host.mud.fire(hook.name, args).results : NO_RESULTS),
        host,
      ),
  };
}

/** Only an explicit `false` refuses, so a hook that fails or says nothing lets the action go ahead. */
export function allowed(results: readonly LuaValue[]): boolean {
  return !results.includes(false);
}

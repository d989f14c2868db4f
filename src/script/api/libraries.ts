/** What every state finds among its globals, besides Lua's own. */
import { didYouMean } from '../../text/suggest.ts';
import { FORWARDS } from '../plugins/api.ts';
import type { Script } from '../states/script.ts';
import type { HostLibrary } from '../../vm/index.ts';
import { characterHandle } from '../objects/properties.ts';
import { API_FUNCTIONS } from '../library/index.ts';
import { SYSTEM_INFO } from '../smaug/tables.ts';
import { COLOURS, ITEM_TYPE_NUMBERS } from '../smaug/numbers.ts';

function bindings(globals: boolean) {
  const chosen = API_FUNCTIONS.filter(({ global = false }) => global === globals);
  return Object.fromEntries(chosen.map(({ name, bound }) => [name, bound]));
}

const MUD_FUNCTIONS = bindings(false);
export const GLOBAL_FUNCTIONS = bindings(true);

export const LIBRARIES: Record<string, HostLibrary<Script>> = {
  mud: {
    members: MUD_FUNCTIONS,
    lookup(name, { context: { activity } }) {
      return name === 'self' && activity.character ? characterHandle(activity.character) : undefined;
    },
    explainMissing: (name) =>
      `there is no function mud.${name}.${didYouMean(name, Object.keys(MUD_FUNCTIONS))}`,
  },
  forwards: FORWARDS,
  systeminfo: { members: SYSTEM_INFO },
  at: { members: Object.fromEntries(COLOURS.map(([name], number) => [name, number])) },
  itype: { members: { ...ITEM_TYPE_NUMBERS, drink_con: ITEM_TYPE_NUMBERS.drink } },
};

import { SYSTEM_INFO } from '../../lua-files/system-info.ts';
import { didYouMean } from '../../text/suggest.ts';
import { type HostLibrary, LuaTable } from '../../vm/index.ts';
import type { Context } from '../door/call.ts';
import { type ApiFunction, fullName, type Topic } from '../door/declare.ts';
import { handleOf } from '../objects/handles.ts';
import { acting } from '../smaug/acting.ts';
import { characters } from '../smaug/characters.ts';
import { mobs } from '../smaug/mobs.ts';
import * as smaug from '../smaug/numbers.ts';
import { objects } from '../smaug/objects.ts';
import { output } from '../smaug/output.ts';
import { rooms } from '../smaug/rooms.ts';
import { channels } from './channels.ts';
import { absentPlayers } from './absent-players.ts';
import { combat } from './combat.ts';
import { extending } from './extending.ts';
import { game } from './game.ts';
import { instances } from './instances.ts';
import { JSON_NULL } from './json-codec.ts';
import { listening } from './listening.ts';
import { outside } from './outside.ts';
import { quests } from './quests.ts';
import { savedData } from './saved-data.ts';
import { timing } from './timing.ts';
import { registrars } from './triggers.ts';
import { vaults } from './vaults.ts';

export const TOPICS: readonly Topic[] = [
  output,
  characters,
  acting,
  combat,
  objects,
  mobs,
  rooms,
  instances,
  listening,
  channels,
  { title: 'Area scripts', functions: registrars },
  timing,
  savedData,
  absentPlayers,
  vaults,
  quests,
  outside,
  extending,
  game,
];

export const API_FUNCTIONS: readonly ApiFunction[] = TOPICS.flatMap(({ functions }) => functions);

function bindings(prefix: string) {
  const chosen = API_FUNCTIONS.filter((declared) => fullName(declared) === prefix + declared.name);
  return Object.fromEntries(chosen.map(({ name, bound }) => [name, bound]));
}

const MUD_FUNCTIONS = bindings('mud.');
export const GLOBAL_FUNCTIONS = bindings('');

/** What every state finds among its globals, besides Lua's own. */
export const LIBRARIES: Record<string, HostLibrary<Context>> = {
  mud: {
    members: MUD_FUNCTIONS,
    lookup(name, { context: { script } }) {
      const { character } = script.activity;
      return name === 'self' && character ? handleOf(character) : undefined;
    },
    explainMissing: (name) =>
      `there is no function mud.${name}.${didYouMean(name, Object.keys(MUD_FUNCTIONS))}`,
  },
  // It stands for a module in Lua, which a state loads only when it is first used.
  forwards: {
    members: {},
    lookup(name, { context: { script } }) {
      const [module] = script.resultsOf(script.state.callGlobal('require', ['forwards.api']));
      return module instanceof LuaTable ? module.get(name) : undefined;
    },
  },
  json: {
    members: bindings('json.'),
    lookup: (name) => (name === 'null' ? JSON_NULL : undefined),
    yieldsToFile: true,
  },
  systeminfo: { members: SYSTEM_INFO },
  at: { members: Object.fromEntries(smaug.COLOURS.map(([name], number) => [name, number])) },
  itype: { members: { ...smaug.ITEM_TYPE_NUMBERS, drink_con: smaug.ITEM_TYPE_NUMBERS.drink } },
};

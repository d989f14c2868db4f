/** Objects and rooms as Lua sees them. */
import { didYouMean } from '../../text/suggest.ts';
import { Character } from '../../world/character.ts';
import { Item } from '../../world/item.ts';
import { Room } from '../../world/room.ts';
import { CHARACTERS, characterHandle } from './properties.ts';
import { raise } from '../door/declare.ts';
import type { Script } from '../states/script.ts';
import { type Handle, HandleType, type HostValue, type LuaValue } from '../../vm/index.ts';
import type { Doer } from '../areas/scripted.ts';

export type Properties<Target> = ReadonlyMap<
  string,
  [type: string, doc: string, get: (target: Target, script: Script) => HostValue]
>;

const roomVnum = (doer: Doer, { host }: Script) => host.stage.roomOf(doer)?.vnum;

export const ITEM_PROPERTIES: Properties<Item> = new Map([
  ['exists', ['boolean', 'False once it has been destroyed.', ({ gone }) => !gone]],
  ['vnum', ['integer', '0 for coins and corpses.', ({ vnum }) => vnum]],
  ['name', ['string', 'As in a sentence: "a loaf".', ({ name }) => name]],
  ['keywords', ['string', 'What players can call it.', ({ keywords }) => keywords]],
  ['type', ['string', 'Such as "food".', ({ data }) => data.type]],
  ['level', ['integer', 'The level that it suits.', ({ state }) => state.level]],
  ['weight', ['integer', 'With its contents.', ({ weight }) => weight]],
  ['slot', ['string?', 'Where it is worn, if it is.', ({ slot }) => slot]],
  ['room', ['integer?', 'The vnum of the room that it, or its carrier, is in.', roomVnum]],
  [
    'carrier',
    [
      'mud.Character?',
      'Who carries or wears it, outside any bag.',
      ({ holder }) => (holder instanceof Character ? characterHandle(holder) : undefined),
    ],
  ],
]);

export const ROOM_PROPERTIES: Properties<Room> = new Map([
  ['vnum', ['integer', 'Its number.', ({ vnum }) => vnum]],
  ['name', ['string', 'Its title.', ({ data }) => data.name]],
  ['room', ['integer', 'Its vnum again or, within `at`, that of the room visited.', roomVnum]],
  ['area', ['string', 'The file name of its area.', ({ area }) => area.file]],
]);

function handleType<Target extends Doer>(noun: string, properties: Properties<Target>) {
  return new HandleType<Target, Script>(`mud_${noun}`, {
    get(target, name, { context: script }) {
      const [, , get] = properties.get(name) ?? [];
      if (get) return get(target, script) ?? null;
      const { methods } = script.host;
      const hint = () => didYouMean(name, [...properties.keys(), ...methods.keys()]);
      return methods.get(name) ?? raise(`this ${noun} has no property '${name}'.${hint()}`);
    },
  });
}

export const ITEMS = handleType('item', ITEM_PROPERTIES);
const ROOMS = handleType('room', ROOM_PROPERTIES);

export function handleOf(doer: Doer): Handle {
  if (doer instanceof Item) return ITEMS.wrap(doer);
  return doer instanceof Room ? ROOMS.wrap(doer) : characterHandle(doer);
}

export function doerOf(value: LuaValue): Doer | undefined {
  return CHARACTERS.unwrap(value) ?? ITEMS.unwrap(value) ?? ROOMS.unwrap(value);
}

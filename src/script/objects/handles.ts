/** Characters, items and rooms as Lua sees them, and what `mud.on` and the timers return. */

import {
  type Handle,
  HandleType,
  type HostCall,
  type HostFunction,
  type HostResult,
  type HostValue,
  LuaTable,
  type LuaValue,
  typeName,
} from '../../vm/index.ts';
import { Character } from '../../world/character.ts';
import { type Holder, Item } from '../../world/item.ts';
import { Room } from '../../world/room.ts';
import { type Context, raise } from '../door/call.ts';
import type { Registration } from '../states/owner.ts';

/** The properties and methods of characters, items and rooms. */
export interface Members {
  get(lua: HostCall<Context>, thing: Holder, name: string): HostResult;
  set(lua: HostCall<Context>, thing: Holder, name: string, value: LuaValue): void;
}

const handleType = <Thing extends Holder>(name: string) =>
  new HandleType<Thing, Context>(name, {
    get: (thing, key, lua) => lua.context.services.members.get(lua, thing, key),
    set: (thing, key, value, lua) => lua.context.services.members.set(lua, thing, key, value),
  });

const CHARACTERS = handleType<Character>('mud_character');
const ITEMS = handleType<Item>('mud_item');
const ROOMS = handleType<Room>('mud_room');

export function handleOf(thing: Holder): Handle {
  if (thing instanceof Item) return ITEMS.wrap(thing);
  return thing instanceof Room ? ROOMS.wrap(thing) : CHARACTERS.wrap(thing);
}

export const handleIfAny = (thing: Holder | undefined) => thing && handleOf(thing);
export const characterOf = (value: LuaValue) => CHARACTERS.unwrap(value);
export const roomOfHandle = (value: LuaValue) => ROOMS.unwrap(value);
export const thingOf = (value: LuaValue): Holder | undefined =>
  CHARACTERS.unwrap(value) ?? ITEMS.unwrap(value) ?? ROOMS.unwrap(value);

const cancel: HostFunction<Context> = (_call, [handle]) =>
  void (REGISTRATIONS.unwrap(handle) ?? raise('write handle:cancel(), with a colon')).cancel();

export const REGISTRATIONS: HandleType<Registration, Context> = new HandleType('mud_registration', {
  get(registration, name) {
    if (name === 'active') return registration.active;
    return name === 'cancel' ? cancel : raise(`a registration has only 'active' and 'cancel', not '${name}'`);
  },
});

/** A copy that can go into another state. */
export function portable(value: LuaValue): HostValue {
  if (value instanceof LuaTable) return value.toData();
  if (typeof value !== 'object' || thingOf(value)) return value;
  return raise(`a ${typeName(value)} cannot be passed to another state`);
}

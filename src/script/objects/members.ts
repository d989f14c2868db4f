import { didYouMean } from '../../text/suggest.ts';
import { Character } from '../../world/character.ts';
import { type Holder, Item } from '../../world/item.ts';
import { Call, raise, stillHere } from '../door/call.ts';
import type { ApiFunction } from '../door/declare.ts';
import type { Members } from './handles.ts';
import { asking } from './methods/asking.ts';
import { METHOD_PREFIX } from './methods/declare.ts';
import { itemsAndCoins } from './methods/items-and-coins.ts';
import { tags } from './methods/tags.ts';
import { moving } from './methods/moving.ts';
import { people } from './methods/people.ts';
import { telling } from './methods/telling.ts';
import { things } from './methods/things.ts';
import { PROPERTIES, type Property } from './properties.ts';

export const METHODS: readonly ApiFunction[] = [
  ...telling,
  ...moving,
  ...things,
  ...people,
  ...asking,
  ...itemsAndCoins,
  ...tags,
];

export const methodName = ({ name }: ApiFunction) => name.slice(METHOD_PREFIX.length);

const BOUND_METHODS = new Map(METHODS.map((method) => [methodName(method), method.bound]));

const nounOf = (thing: Holder) =>
  thing instanceof Character ? 'character' : thing instanceof Item ? 'item' : 'room';

function propertyOf(thing: Holder, name: string): Property<Holder> {
  const noun = nounOf(thing);
  const properties: ReadonlyMap<string, Property<Holder>> = PROPERTIES[noun];
  const property = properties.get(name);
  if (!property) {
    const hint = didYouMean(name, [...properties.keys(), ...BOUND_METHODS.keys()]);
    raise(`${noun === 'character' ? 'a' : 'this'} ${noun} has no property '${name}'.${hint}`);
  }
  if (thing instanceof Character && name !== 'exists') stillHere(thing);
  return property;
}

export const MEMBERS: Members = {
  get(lua, thing, name) {
    const method = BOUND_METHODS.get(name);
    // `sword.damage` is its dice, and `trap:damage(who, 5)` wounds.
    if (method && (lua.isMethodLookup || !PROPERTIES[nounOf(thing)].has(name))) return method;
    return propertyOf(thing, name).get(thing, lua.context.services) ?? null;
  },
  set(lua, thing, name, value) {
    const { set } = propertyOf(thing, name);
    if (!set) raise(`the property '${name}' cannot be set`);
    if (thing instanceof Item && thing.gone) raise(`${thing.name} no longer exists`);
    set(new Call(lua), thing, value, name);
  },
};

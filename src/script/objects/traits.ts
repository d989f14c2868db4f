/** The setters by which one item or one mob comes to differ from its prototype. */

import { diceSchema } from '../../content/dice-notation.ts';
import { STATS } from '../../content/vocabulary.ts';
import { stripMarkup } from '../../text/markup.ts';
import { didYouMean } from '../../text/suggest.ts';
import { LuaTable, typeName } from '../../vm/index.ts';
import type { Character, Stats } from '../../world/character.ts';
import type { Item, ItemTraits } from '../../world/item.ts';
import { Mob, type MobTraits } from '../../world/mob.ts';
import { type Call, raise } from '../door/call.ts';
import {
  changeItem,
  changeItemLevel,
  changeMob,
  changeMobLevel,
  changeMobStat,
} from '../door/item-actions.ts';
import { between, oneLine, orNil, type Reader, setter, type Setter } from './setters.ts';

const HIGHEST_LEVEL = 1000;
const GREATEST = 1_000_000_000;

export const amount = between(0, GREATEST);
export const signedAmount = between(-GREATEST, GREATEST);

export const dice: Reader<string> = (value, expected) =>
  diceSchema.safeParse(value).data ?? expected('dice such as "2d6" or "1d8+3"');

/** Players' words are matched against them, so colour codes and extra spaces would only be in the way. */
export const keywords: Reader<string> = (value, expected) =>
  oneLine(stripMarkup(oneLine(value, expected)).trim().replace(/\s+/g, ' '), expected);

export const modifiers: Reader<Partial<Stats>> = (value, expected) => {
  const given = value instanceof LuaTable ? value : expected('table');
  for (const [key] of given.entries())
    if (!STATS.some((stat) => stat === key))
      raise(
        `there is no modifier '${typeof key === 'object' ? typeName(key) : key}'.${didYouMean(String(key), STATS)}`,
      );
  const named = STATS.filter((stat) => given.get(stat) !== undefined);
  const number = () => expected('a table of numbers');
  return Object.fromEntries(named.map((stat) => [stat, signedAmount(given.get(stat), number)]));
};

/** Nil makes it follow its prototype again. */
export const itemTrait = <Field extends keyof ItemTraits>(field: Field, read: Reader<ItemTraits[Field]>) =>
  setter(orNil(read), (call, item: Item, value) => changeItem(call, item, { [field]: value }));

export const itemLevel = setter(between(0, HIGHEST_LEVEL), changeItemLevel);

const ofMob =
  <Value>(read: Reader<Value>, change: (call: Call, mob: Mob, value: Value) => unknown): Setter<Character> =>
  (call, who, value, name) =>
    setter(read, change)(
      call,
      who instanceof Mob ? who : raise(`the property '${name}' cannot be set for a player`),
      value,
      name,
    );

export const mobTrait = <Field extends keyof MobTraits>(field: Field, read: Reader<MobTraits[Field]>) =>
  ofMob(orNil(read), (call, mob, value) => changeMob(call, mob, { [field]: value }));

export const mobLevel = ofMob(between(1, HIGHEST_LEVEL), changeMobLevel);

export const mobStat = (stat: 'max_hit' | 'armor' | 'hitroll') =>
  ofMob(stat === 'max_hit' ? between(1, GREATEST) : signedAmount, (call, mob, value) =>
    changeMobStat(call, mob, stat, value),
  );

/** What properties can be set to. Each of these checks the value, and hands it to the function that makes the change. */

import { type LuaValue, typeName } from '../../vm/index.ts';
import { type Call, raise } from '../door/call.ts';

export type Setter<Thing> = (call: Call, thing: Thing, value: LuaValue, name: string) => void;

const LONGEST_NAME = 200;
const LONGEST_DESCRIPTION = 8000;

/** Gives the value to set, or else says what was expected. */
export type Reader<Value> = (value: LuaValue, expected: (what: string) => never) => Value;

export function setter<Thing, Value>(
  read: Reader<Value>,
  change: (call: Call, thing: Thing, value: Value) => unknown,
): Setter<Thing> {
  return (call, thing, value, name) => {
    const shown = typeof value === 'string' && value.length <= 20 ? JSON.stringify(value) : typeName(value);
    const expected = (what: string) => raise(`bad value for '${name}' (${what} expected, got ${shown})`);
    change(call, thing, read(value, expected));
  };
}

/** A fraction is cut off. */
export const wholeNumber: Reader<number> = (value, expected) =>
  typeof value === 'number' && Number.isFinite(value) ? Math.trunc(value) || 0 : expected('finite number');

export const between =
  (low: number, high: number): Reader<number> =>
  (value, expected) => {
    const number = wholeNumber(value, expected);
    return number >= low && number <= high ? number : expected(`a number from ${low} to ${high}`);
  };

export const oneLine: Reader<string> = (value, expected) =>
  typeof value === 'string' && value.length <= LONGEST_NAME && value.trim() !== '' && !/\p{Cc}/u.test(value)
    ? value
    : expected(`one line of 1 to ${LONGEST_NAME} characters`);

export const paragraphs: Reader<string> = (value, expected) =>
  typeof value === 'string' && value.length <= LONGEST_DESCRIPTION
    ? value
    : expected(`text of up to ${LONGEST_DESCRIPTION} characters`);

export const orNil =
  <Value>(read: Reader<Value>): Reader<Value | undefined> =>
  (value, expected) =>
    value === undefined ? undefined : read(value, expected);

import type { Entry } from './entries.ts';

/** The global values that are not functions of the API. */
export const GLOBAL_VALUES: Entry[] = [
  ['me', "The state's own live character. Its properties, such as `me.level`, have entries of their own."],
  ['mud.self', 'The current character, or nil if there is none.'],
  ['systeminfo', 'What `mud.system_info()` gives.'],
  ['at', 'Colour numbers by name, such as `at.red`, for `mud.set_char_color` and the `msg_` functions.'],
  ['itype', 'Numbers of item types by name, such as `itype.weapon`, to compare with `item_type`.'],
  ['bit', '`band`, `bor`, `xor`, `neg`, `shl`, `shr`, `ashr`, `mod` and `tonumber(text, [base])`.'],
  ['mt', 'A Mersenne Twister: `mt.srand(seed)`, and `mt.rand()` from 0 up to 1.'],
  [
    'serialize',
    'After `require "serialize"`: `serialize.save(name, [value], [seen])` writes plain data as assignments, and `serialize.save_simple(value)` as one constructor.',
  ],
  ['tprint', 'After `require "tprint"`: `tprint(table)` sends a table to the character.'],
  ['wait', 'After `require "wait"`: `wait.make(f)` runs a function that may call `wait.pause([seconds])`.'],
].map(([signature = '', doc = '']) => ({ name: signature.replace('mud.', ''), signature, doc }));
